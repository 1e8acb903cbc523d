package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.moves.BoxMoves;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.HashMap;
import java.util.Map;

/** The squares on which a box vanishes while a plan is made. Each choice suits other levels. */
enum Sink {
    /** Each square where a box starts takes one box, so the plan uses the boxes where they are. */
    EACH_START,
    /** The starts take any number, and boxes that can get to more of them go first. */
    ANY_START,
    /** The biggest group of starts between which a lone box can travel freely. */
    BIGGEST_ROOM,
    /** The most starts from which the very last target could be filled. */
    LAST_BASIN;

    /** The squares, for a plan of the given problem. */
    long[] squares(Problem problem, BoxMoves undoMoves) {
        long[] starts = Bits.minus(problem.origins(), problem.targets());
        return switch (this) {
            case EACH_START -> problem.origins();
            case ANY_START -> starts;
            case BIGGEST_ROOM -> biggestRoom(problem, starts);
            case LAST_BASIN -> lastBasin(problem, starts, undoMoves);
        };
    }

    private static long[] biggestRoom(Problem problem, long[] starts) {
        int[] squares = Bits.squares(starts);
        long[] reached = problem.loneBox().endsReached(problem, squares);
        Map<Long, long[]> rooms = new HashMap<>();
        long[] biggest = problem.board().newSet();
        for (int start : squares) {
            long[] room = rooms.computeIfAbsent(
                    reached[start], unused -> problem.board().newSet());
            Bits.add(room, start);
            biggest = Bits.count(room) > Bits.count(biggest) ? room : biggest;
        }
        return biggest;
    }

    private static long[] lastBasin(Problem problem, long[] starts, BoxMoves undoMoves) {
        Problem undo = problem.reversed();
        Position solved = new Position(undo);
        long[] most = problem.board().newSet();
        for (int player : undo.firstPlayers()) {
            solved.set(undo.origins(), player);
            solved.findMoves();
            for (int box : problem.targetSquares()) {
                if (solved.canMove(box)) {
                    undoMoves.generate(solved, box);
                    long[] basin = undoMoves.stopSquares();
                    Bits.and(basin, starts, basin);
                    most = Bits.count(basin) > Bits.count(most) ? basin : most;
                }
            }
        }
        return Bits.isEmpty(most) ? biggestRoom(problem, starts) : most;
    }
}
