package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Position;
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

    /** The squares, for a plan of the given course. */
    long[] squares(Course course, BoxMoves undoMoves) {
        long[] starts = Bits.minus(course.origins(), course.targets());
        return switch (this) {
            case EACH_START -> course.origins();
            case ANY_START -> starts;
            case BIGGEST_ROOM -> biggestRoom(course, starts);
            case LAST_BASIN -> lastBasin(course, starts, undoMoves);
        };
    }

    private static long[] biggestRoom(Course course, long[] starts) {
        int[] squares = Bits.squares(starts);
        long[] reached = course.loneBox().endsReached(course.motion(), squares);
        Map<Long, long[]> rooms = new HashMap<>();
        long[] biggest = course.board().newSet();
        for (int start : squares) {
            long[] room = rooms.computeIfAbsent(
                    reached[start], unused -> course.board().newSet());
            Bits.add(room, start);
            biggest = Bits.count(room) > Bits.count(biggest) ? room : biggest;
        }
        return biggest;
    }

    private static long[] lastBasin(Course course, long[] starts, BoxMoves undoMoves) {
        Course undo = course.reversed();
        Position solved = new Position(undo);
        long[] most = course.board().newSet();
        for (int player : undo.firstPlayers()) {
            solved.set(undo.origins(), player);
            solved.findMoves();
            for (int box : course.targetSquares()) {
                if (solved.canMove(box)) {
                    undoMoves.generate(solved, box);
                    long[] basin = undoMoves.stopSquares();
                    Bits.and(basin, starts, basin);
                    most = Bits.count(basin) > Bits.count(most) ? basin : most;
                }
            }
        }
        return Bits.isEmpty(most) ? biggestRoom(course, starts) : most;
    }
}
