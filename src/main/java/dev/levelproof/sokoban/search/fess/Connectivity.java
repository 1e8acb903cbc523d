package dev.levelproof.sokoban.search.fess;

import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.BoxMoves;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Work;

/** How open the floor is in a position, and how open it would be with one box at each of its stops. */
final class Connectivity {
    private final Board board;
    private final Work work;
    private final BoxMoves moves;
    private final long[] free;
    private int regions;
    private int euler;
    private int regionsWithoutBox;
    private int eulerWithoutBox;

    Connectivity(Board board, Work work, BoxMoves moves) {
        this.board = board;
        this.work = work;
        this.moves = moves;
        free = moves.freeWithoutBox();
    }

    /** Measures a position. It must come before {@link #lift}. */
    void survey(Position position) {
        regions = position.countRegions();
        euler = board.eulerNumber(position.free);
        work.spend(Cost.CONNECTIVITY, (long) regions * board.words());
    }

    /** The separate areas of free floor. */
    int regions() {
        return regions;
    }

    /**
     * The free floor's Euler number: its regions minus the loops in them. It rises whenever boxes close a way, even if
     * there is another way round.
     */
    int euler() {
        return euler;
    }

    /** Turns to the box whose moves were generated last. */
    void lift(int box) {
        regionsWithoutBox = regions - (moves.sidesAt(box) - 1);
        eulerWithoutBox = euler - eulerAddedAt(box);
    }

    int regionsWithoutBox() {
        return regionsWithoutBox;
    }

    int regionsAt(int stop) {
        return regionsWithoutBox + moves.sidesAt(moves.square(stop)) - 1;
    }

    int eulerAt(int stop) {
        return eulerWithoutBox + eulerAddedAt(moves.square(stop));
    }

    /** Blocking a square takes away one vertex, its edges, and the two-by-two patches of floor that it was part of. */
    private int eulerAddedAt(int square) {
        int stride = board.stride();
        int up = isFree(square - stride);
        int down = isFree(square + stride);
        int left = isFree(square - 1);
        int right = isFree(square + 1);
        int patches = (up & left & isFree(square - stride - 1))
                + (up & right & isFree(square - stride + 1))
                + (down & left & isFree(square + stride - 1))
                + (down & right & isFree(square + stride + 1));
        return up + down + left + right - patches - 1;
    }

    private int isFree(int square) {
        return (int) (free[square >>> 6] >>> square) & 1;
    }
}
