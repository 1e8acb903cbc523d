package dev.levelproof.sokoban.search.graph;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.moves.BoxMoves;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;

/** Finds the fewest pushes that take one box from one position to the next, while the others stay put. */
final class BoxRoute {
    private final Board board;
    private final Position position;
    private final BoxMoves moves;
    private final long[] scratch;
    private final long[] regionAfter;

    BoxRoute(Problem forward) {
        board = forward.board();
        position = new Position(forward);
        moves = new BoxMoves(forward, Work.unlimited());
        scratch = board.newSet();
        regionAfter = board.newSet();
    }

    /**
     * Appends the pushes between two positions that differ in one box, or only in the side of it that the player is.
     */
    void append(long[] before, int playerBefore, long[] after, int playerAfter, Pushes pushes) {
        Bits.andNot(before, after, scratch);
        int from = Bits.first(scratch);
        Bits.andNot(after, before, scratch);
        int to = Bits.first(scratch);
        position.set(after, playerAfter);
        Bits.copy(position.region, regionAfter);
        position.set(before, playerBefore);
        if (from != Bits.NONE && isOnePush(from, to)) {
            pushes.add(from, board.directionOf(to - from));
            return;
        }
        position.findMoves();
        for (int box : from == Bits.NONE ? Bits.squares(before) : new int[] {from}) {
            if (appendRoute(box, from == Bits.NONE ? box : to, pushes)) {
                return;
            }
        }
        throw new IllegalStateException("No pushes lead between neighbours on the search's path");
    }

    private boolean isOnePush(int from, int to) {
        int step = to - from;
        return board.step(board.directionOf(step)) == step && Bits.has(position.region, from - step) && endsWell(from);
    }

    /** Whether a player who is left on this square is in the region that the next position wants. */
    private boolean endsWell(int player) {
        return Bits.has(regionAfter, player);
    }

    private boolean appendRoute(int from, int to, Pushes pushes) {
        int stops = moves.generate(position, from);
        for (int stop = 0; stop < stops; stop++) {
            if (moves.square(stop) == to && endsWell(moves.player(stop))) {
                moves.appendPushes(stop, pushes);
                return true;
            }
        }
        return false;
    }
}
