package dev.levelproof.sokoban.board.problem;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.geometry.Flood;
import dev.levelproof.sokoban.tuning.Tuning;
import org.jspecify.annotations.Nullable;

/**
 * A level played in one direction: forward, pushing the boxes to the goals, or backward, pulling them from the goals to
 * where they start. Searches and rules are written against a problem, so that each serves both directions.
 *
 * <p>A problem caches tables and belongs to one thread.
 */
public final class Problem {
    /** Past this many entries, a table of distances to each target costs more than it repays. */
    private static final long LARGEST_DISTANCE_TABLE = 4_000_000;

    private final Board board;
    private final Motion motion;
    private final LoneBox loneBox;
    private final Deadline deadline;
    private final Tuning tuning;
    private final Flood flood;
    private final Mobility mobility;
    private final int[] targetSquares;
    private final long[] live;
    private final long[][] stepsToLive;
    private final int lastPlayer;

    private int @Nullable [] distances;
    private @Nullable Problem reversed;

    private Problem(Board board, Motion motion, LoneBox loneBox, Deadline deadline, Tuning tuning, int lastPlayer) {
        this.lastPlayer = lastPlayer;
        this.board = board;
        this.motion = motion;
        this.loneBox = loneBox;
        this.deadline = deadline;
        this.tuning = tuning;
        this.flood = new Flood(board, deadline);
        this.mobility = new Mobility(board, motion);
        this.targetSquares = Bits.squares(targets());
        this.live = loneBox.squaresLeadingTo(motion, targetSquares);
        this.stepsToLive = new long[Board.DIRECTIONS][board.words()];
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            for (int w = 0; w < board.words(); w++) {
                stepsToLive[direction][w] = Bits.shifted(live, w, board.step(direction));
            }
        }
    }

    public static Problem forward(Board board) {
        return forward(board, Deadline.NONE);
    }

    /** A problem whose floods and other long loops throw {@link Work.Spent} once the deadline has passed. */
    public static Problem forward(Board board, Deadline deadline) {
        return forward(board, deadline, Tuning.STANDARD);
    }

    public static Problem forward(Board board, Deadline deadline, Tuning tuning) {
        return new Problem(board, Motion.PUSH, LoneBox.on(board), deadline, tuning, Bits.NONE);
    }

    /**
     * The forward problem of getting from one position on this floor to another. A search of it proves nothing about
     * the level.
     *
     * @param playerAtLast {@link Bits#NONE} if the player may end anywhere
     */
    public Problem between(long[] first, int firstPlayer, long[] last, int playerAtLast) {
        return new Problem(
                board.withStart(first, firstPlayer).withGoals(last),
                Motion.PUSH,
                loneBox,
                deadline,
                tuning,
                playerAtLast);
    }

    /** The other direction. It may be searched only when {@link #mustFillEveryTarget()}. */
    public Problem reversed() {
        if (reversed == null) {
            reversed = new Problem(board, motion.reversed(), loneBox, deadline, tuning, lastPlayer);
            reversed.reversed = this;
        }
        return reversed;
    }

    public Board board() {
        return board;
    }

    public Motion motion() {
        return motion;
    }

    public boolean isForward() {
        return motion == Motion.PUSH;
    }

    public LoneBox loneBox() {
        return loneBox;
    }

    public Deadline deadline() {
        return deadline;
    }

    /** The parameters of its searches. */
    public Tuning tuning() {
        return tuning;
    }

    public Flood flood() {
        return flood;
    }

    public Mobility mobility() {
        return mobility;
    }

    /** Where the boxes stand at first. */
    public long[] origins() {
        return isForward() ? board.boxes() : board.goals();
    }

    /** Where the boxes must go. */
    public long[] targets() {
        return isForward() ? board.goals() : board.boxes();
    }

    /** A square that the player must be able to walk to at the end, or {@link Bits#NONE}. */
    public int lastPlayer() {
        return isForward() ? lastPlayer : board.player();
    }

    public int[] targetSquares() {
        return targetSquares;
    }

    public boolean mustFillEveryTarget() {
        return Bits.count(origins()) == targetSquares.length;
    }

    /** The squares from which a lone box can reach a target. All others are dead. */
    public long[] live() {
        return live;
    }

    /** A new set of the squares that can lie on a box's way from an origin to a target. */
    public long[] usable() {
        long[] usable = board.newSet();
        Bits.and(live, reversed().live, usable);
        return usable;
    }

    /** For each direction, the squares from which a step leads to a live square. */
    public long[][] stepsToLive() {
        return stepsToLive;
    }

    /** One square of each region in which the player may begin. A solution can end anywhere beside a box. */
    public int[] firstPlayers() {
        if (isForward() || lastPlayer != Bits.NONE) {
            return new int[] {isForward() ? board.player() : lastPlayer};
        }
        return regionsAround(origins());
    }

    /** One square of each region that some boxes leave. */
    public int[] regionsAround(long[] boxes) {
        long[] left = Bits.minus(board.floor(), boxes);
        long[] firsts = board.newSet();
        long[] region = board.newSet();
        for (int square = Bits.first(left); square != Bits.NONE; square = Bits.first(left)) {
            Bits.add(firsts, square);
            flood.fill(square, boxes, region);
            Bits.andNot(left, region, left);
        }
        return Bits.squares(firsts);
    }

    /** The stance of a box after one step. */
    public int stanceAfter(int box, int direction) {
        return loneBox.stance(box + board.step(direction), motion.playerSide(direction));
    }

    public boolean hasDistanceTable() {
        return (long) loneBox.stances() * targetSquares.length <= LARGEST_DISTANCE_TABLE;
    }

    /** The steps of a lone box to each target, at {@code stance * targets + target}; a last row holds zeros. */
    public int[] distanceTable(Work work) {
        if (distances == null) {
            int stances = loneBox.stances();
            int targets = targetSquares.length;
            int[] table = work.grow(new int[0], (stances + 1) * targets);
            int[] column = new int[stances];
            for (int target = 0; target < targets; target++) {
                loneBox.measure(motion, new int[] {targetSquares[target]}, column);
                for (int stance = 0; stance < stances; stance++) {
                    table[stance * targets + target] = column[stance];
                }
                work.spend(Cost.DISTANCE_COLUMN, stances);
            }
            distances = table;
        }
        return distances;
    }
}
