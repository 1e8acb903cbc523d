package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.BoxMoves;
import dev.levelproof.sokoban.board.problem.Position;

/** How open the floor is in a position, and how open it would be with one box at each of its stops. */
final class Connectivity {
    private final Board board;
    private final Work work;
    private final BoxMoves moves;
    private int regions;
    private int euler;
    private int regionsWithoutBox;
    private int eulerWithoutBox;

    Connectivity(Board board, Work work, BoxMoves moves) {
        this.board = board;
        this.work = work;
        this.moves = moves;
    }

    /** Measures a position. It must come before {@link #lift}. */
    void survey(Position position) {
        euler = board.eulerNumber(position.free);
        // Every cluster but the outer wall's has a loop of floor around it.
        regions = euler + moves.survey(position) - 1;
        work.spend(Cost.CONNECTIVITY, board.words());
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
        eulerWithoutBox = euler - moves.eulerAt(box);
    }

    int regionsWithoutBox() {
        return regionsWithoutBox;
    }

    int regionsAt(int stop) {
        return regionsWithoutBox + moves.sidesAt(moves.square(stop)) - 1;
    }

    int eulerAt(int stop) {
        return eulerWithoutBox + moves.eulerAt(moves.square(stop));
    }
}
