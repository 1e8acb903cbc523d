package dev.levelproof.sokoban.board.problem;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;

/** A position that a search is looking at. It is scratch space: one is filled again for every node. */
public final class Position {
    public final long[] boxes;

    /** The floor without boxes. */
    public final long[] free;

    /** What the player can walk to. */
    public final long[] region;

    /** For each direction, the boxes that may step that way. Pruning rules take moves out. */
    public final long[][] moves;

    private final Problem problem;
    private final Board board;
    private final long[] uncounted;
    private final long[] area;
    private int player;
    private int moved = Bits.NONE;

    public Position(Problem problem) {
        this.problem = problem;
        board = problem.board();
        boxes = board.newSet();
        free = board.newSet();
        region = board.newSet();
        uncounted = board.newSet();
        area = board.newSet();
        moves = new long[Board.DIRECTIONS][board.words()];
    }

    /** Takes the given boxes and player, with no box known to have moved last. */
    public void set(long[] newBoxes, int newPlayer) {
        Bits.copy(newBoxes, boxes);
        settle(newPlayer, Bits.NONE);
    }

    /** Takes another position's boxes and region, with no box known to have moved last. */
    public void copy(Position other) {
        for (int w = 0; w < boxes.length; w++) {
            boxes[w] = other.boxes[w];
            free[w] = other.free[w];
            region[w] = other.region[w];
        }
        player = other.player;
        moved = Bits.NONE;
    }

    /** Takes some boxes off the board, each of which must be beside the player's region. */
    public void remove(long[] gone) {
        long unreached = 0;
        for (int w = 0; w < boxes.length; w++) {
            boxes[w] &= ~gone[w];
            free[w] |= gone[w];
            region[w] |= gone[w];
            unreached |= free[w] & ~region[w];
        }
        moved = Bits.NONE;
        if (unreached != 0) {
            problem.flood().grow(boxes, region);
        }
    }

    /** Moves a box one step. */
    public void step(int box, int direction) {
        carry(box, box + board.step(direction), direction);
    }

    /** Moves a box any distance; its last step was in the given direction. */
    public void carry(int from, int to, int lastDirection) {
        int step = board.step(lastDirection);
        Bits.move(boxes, from, to);
        settle(problem.motion().playerAfter(to - step, step), to);
    }

    /** Brings all but {@link #moves} up to date after {@link #boxes} has changed. */
    public void settle(int newPlayer, int lastMoved) {
        player = newPlayer;
        moved = lastMoved;
        Bits.andNot(board.floor(), boxes, free);
        problem.flood().fill(player, boxes, region);
    }

    /** Fills {@link #moves} with every legal step. */
    public void findMoves() {
        problem.mobility().findSteps(boxes, region, free, moves);
    }

    /** Whether any of {@link #moves} is a step of this box. */
    public boolean canMove(int box) {
        int w = box >>> 6;
        return ((moves[0][w] | moves[1][w] | moves[2][w] | moves[3][w]) & 1L << box) != 0;
    }

    /** Whether the player would have room to take a box on a floor square one step, and back again. */
    public boolean isLoose(int square) {
        return isLoose(square, 1) || isLoose(square, board.stride());
    }

    private boolean isLoose(int square, int step) {
        return Bits.has(region, square - step)
                && Bits.has(region, square + step)
                && (Bits.has(region, square - 2 * step) || Bits.has(region, square + 2 * step));
    }

    /** The separate areas of free floor, the player's included. */
    public int countRegions() {
        int regions = 1;
        Bits.andNot(free, region, area);
        for (int w = 0; w < area.length; w++) {
            // A crowded board has many areas of one square, which need no flood.
            long joined = area[w] == 0 ? 0 : area[w] & board.neighbours(area, w);
            regions += Long.bitCount(area[w] ^ joined);
            uncounted[w] = joined;
        }
        for (int seed = Bits.first(uncounted); seed != Bits.NONE; seed = Bits.first(uncounted)) {
            problem.flood().fill(seed, boxes, area);
            Bits.andNot(uncounted, area, uncounted);
            regions++;
        }
        return regions;
    }

    public int player() {
        return player;
    }

    /** The square that stands for the player's whole region. */
    public int regionId() {
        return Bits.first(region);
    }

    /** The square of the box that moved last, or {@link Bits#NONE}. */
    public int moved() {
        return moved;
    }

    /** Whether there are as many boxes as targets. Only then is an empty target a sign of work to do. */
    public boolean fillsEveryTarget() {
        return Bits.count(boxes) == problem.targetSquares().length;
    }

    /** Whether the problem ends here. A backward problem must also leave the player where the level starts. */
    public boolean isFinal() {
        return Bits.isSubset(boxes, problem.targets()) && (problem.isForward() || Bits.has(region, board.player()));
    }
}
