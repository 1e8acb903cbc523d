package dev.levelproof.sokoban.difficulty;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.BucketQueue;
import dev.levelproof.sokoban.board.Flood;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.PositionTable;
import dev.levelproof.sokoban.board.Work;
import java.util.Arrays;

/**
 * Maps the positions that look most promising to a person, within a fixed amount of work. It goes on past the first
 * win, because the wrong turnings beside a solution are what makes it hard.
 *
 * <p>The model is fitted to exactly this search. Any change to its order or bounds needs a new fit.
 */
final class Survey {
    // Work is the positions opened and the pushes made, each times the words in a set of squares.
    private static final int LEAST_WORK = 11_000;
    private static final int MOST_WORK = 300_000;

    /** More than the least work, so that an easy level is rated even if a cold start has used up its time. */
    private static final int WORK_BETWEEN_LOOKS_AT_CLOCK = 2 * LEAST_WORK;

    /** How much more a push still to be made counts than one already made. */
    private static final int GREED = 3;

    /** Only differences of priority matter, so a vast level need not start a vast queue. */
    private static final int HIGHEST_START = 1 << 16;

    private static final int FIRST_CAPACITY = 256;

    private final NaiveHeuristic heuristic;
    private final Board board;
    private final Flood flood;
    private final Position position;
    private final long[] regionAfter;
    /** Keyed by the boxes and a count of the positions before that have the same boxes. */
    private final PositionTable table;

    private final BucketQueue frontier;
    private final PushGraph graph = new PushGraph();
    /** The player's region in each position. */
    private long[] regions;

    private int work;
    private int bound = MOST_WORK;
    private boolean foundWin;

    Survey(NaiveHeuristic heuristic) {
        this.heuristic = heuristic;
        board = heuristic.board();
        flood = heuristic.problem().flood();
        position = new Position(heuristic.problem());
        regionAfter = board.newSet();
        regions = new long[FIRST_CAPACITY * board.words()];
        Work unmetered = Work.unlimited();
        table = new PositionTable(board, unmetered);
        frontier = new BucketQueue(unmetered);
        explore();
    }

    PushGraph graph() {
        return graph;
    }

    boolean foundWin() {
        return foundWin;
    }

    private void explore() {
        position.set(board.boxes(), board.player());
        keepRegion(table.intern(position.boxes, 0, 0), position.region);
        int distance = heuristic.apparentDistance();
        graph.addPosition(distance);
        int offGoal = Bits.count(Bits.minus(board.boxes(), board.goals()));
        frontier.add(GREED * Math.min(distance + offGoal, HIGHEST_START), PushGraph.START);
        int nextLookAtClock = WORK_BETWEEN_LOOKS_AT_CLOCK;
        while (work < bound && !frontier.isEmpty()) {
            if (work >= nextLookAtClock) {
                heuristic.problem().deadline().check();
                nextLookAtClock = work + WORK_BETWEEN_LOOKS_AT_CLOCK;
            }
            int priority = frontier.lowestKey();
            int source = (int) frontier.poll();
            if (!graph.isWon(source)) {
                expand(source, priority);
            } else if (!foundWin) {
                foundWin = true;
                bound = Math.max(LEAST_WORK, Math.min(2 * work, MOST_WORK));
            }
        }
    }

    private void expand(int source, int priority) {
        table.loadBoxes(source, position.boxes);
        Bits.andNot(board.floor(), position.boxes, position.free);
        System.arraycopy(regions, source * board.words(), position.region, 0, board.words());
        position.findMoves();
        graph.open(source);
        work += board.words();
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            long[] movable = position.moves[direction];
            for (int from = Bits.first(movable); from != Bits.NONE; from = Bits.next(movable, from)) {
                if (work > MOST_WORK) {
                    graph.abandon(source);
                    return;
                }
                int to = from + board.step(direction);
                Bits.move(position.free, to, from);
                if (!heuristic.isBlunder(to, position.free)) {
                    graph.addPush(source, arrive(source, priority, from, to), from, to);
                }
                Bits.move(position.free, from, to);
            }
        }
    }

    /** The number of the position after a push, which joins the frontier if it is new. */
    private int arrive(int source, int priority, int from, int to) {
        work += board.words();
        Bits.move(position.boxes, from, to);
        int target = numberWithPlayerAt(from);
        if (target == graph.positions()) {
            floodAfter(from, to);
            keepRegion(target, regionAfter);
            int slope = heuristic.slope(from, to);
            int unpacked = (heuristic.isGoal(from) ? 1 : 0) - (heuristic.isGoal(to) ? 1 : 0);
            graph.addPosition(graph.apparentDistance(source) + slope);
            frontier.add(Math.max(0, priority + 1 + GREED * (slope + unpacked)), target);
        }
        Bits.move(position.boxes, to, from);
        return target;
    }

    /** Most pushes lead to a known position, which this tells by its region, without a flood. */
    private int numberWithPlayerAt(int player) {
        for (int twin = 0; ; twin++) {
            int number = table.intern(position.boxes, twin, 0);
            if (number == graph.positions() || (regions[number * board.words() + (player >>> 6)] & 1L << player) != 0) {
                return number;
            }
        }
    }

    private void floodAfter(int from, int to) {
        if (Bits.has(position.region, to)) {
            flood.fill(from, position.boxes, regionAfter);
        } else {
            // The box has not entered the player's region, so that can only have grown.
            Bits.copy(position.region, regionAfter);
            Bits.add(regionAfter, from);
            flood.grow(position.boxes, regionAfter);
        }
    }

    private void keepRegion(int number, long[] region) {
        if (number * region.length == regions.length) {
            regions = Arrays.copyOf(regions, 2 * regions.length);
        }
        System.arraycopy(region, 0, regions, number * region.length, region.length);
    }
}
