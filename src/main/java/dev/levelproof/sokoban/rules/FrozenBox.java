package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import java.util.Optional;

/** Boxes that walls and other frozen boxes hold on both axes, wherever the player might stand. */
final class FrozenBox implements Check<Start> {
    private static final Rule RULE = new Rule(
            "frozen-box",
            Severity.ERROR,
            "A box off its goal is held fast by walls and other boxes.",
            "Leave a gap between the boxes, or move them off the wall.");

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public Optional<Finding> inspect(Start start) {
        Board board = start.board();
        return at(
                board.cells(Bits.minus(frozen(start.course()), board.goals())),
                "the box at {cells} is off goal and held fast",
                "the boxes at {cells} are off goal and held fast");
    }

    /** Begins with every box and lets go of those that could move, so no box is held by an unproved assumption. */
    static long[] frozen(Course course) {
        long[] frozen = course.origins().clone();
        boolean released = true;
        while (released) {
            released = false;
            for (int box : Bits.squares(frozen)) {
                if (canSlide(course, frozen, box, 1)
                        || canSlide(course, frozen, box, course.board().stride())) {
                    Bits.remove(frozen, box);
                    released = true;
                }
            }
        }
        return frozen;
    }

    private static boolean canSlide(Course course, long[] frozen, int box, int step) {
        long[] live = course.live();
        boolean bothWaysFatal = Bits.has(live, box) && !Bits.has(live, box - step) && !Bits.has(live, box + step);
        return !bothWaysFatal && isOpen(course, frozen, box - step) && isOpen(course, frozen, box + step);
    }

    private static boolean isOpen(Course course, long[] frozen, int square) {
        return course.board().isFloor(square) && !Bits.has(frozen, square);
    }
}
