package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.level.Unit;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.solution.Pushes;

/** The best solution known by pushes, and the best by moves. The other count decides between equals. */
final class Incumbents {
    private final Board board;
    private Known byPushes;
    private Known byMoves;

    private record Known(String lurd, int pushes) {
        static Known of(String lurd) {
            int pushes = 0;
            for (int i = 0; i < lurd.length(); i++) {
                pushes += Character.isUpperCase(lurd.charAt(i)) ? 1 : 0;
            }
            return new Known(lurd, pushes);
        }

        int moves() {
            return lurd.length();
        }
    }

    Incumbents(Board board, String first) {
        this.board = board;
        byPushes = Known.of(first);
        byMoves = byPushes;
    }

    String lurd(Unit unit) {
        return (unit == Unit.MOVES ? byMoves : byPushes).lurd();
    }

    int length(Unit unit) {
        return unit == Unit.MOVES ? byMoves.moves() : byPushes.pushes();
    }

    Pushes pushes(Unit unit) {
        return Pushes.of(board, lurd(unit));
    }

    /** Keeps a solution if it is better by either count. It never runs out of budget. */
    void offer(Pushes solution) {
        Known known = Known.of(solution.toLurd(board));
        if (known.pushes() < byPushes.pushes()
                || (known.pushes() == byPushes.pushes() && known.moves() < byPushes.moves())) {
            byPushes = known;
        }
        if (known.moves() < byMoves.moves()
                || (known.moves() == byMoves.moves() && known.pushes() < byMoves.pushes())) {
            byMoves = known;
        }
    }
}
