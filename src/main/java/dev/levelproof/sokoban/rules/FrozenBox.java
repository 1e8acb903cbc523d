package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Optional;
import java.util.Set;

/** Boxes that walls and other frozen boxes hold on both axes, wherever the player might stand. */
final class FrozenBox extends StartCheck {
    private static final Rule RULE = new Rule(
            "frozen-box",
            Severity.ERROR,
            "Walls and other boxes hold a box in the wrong place, and it cannot be freed without losing a box.",
            "Leave a gap between the boxes, or move them off the wall.");

    FrozenBox() {
        super(RULE, Set.of(Assumption.NO_SPARE_BOXES));
    }

    @Override
    Optional<Finding> inspect(Start start) {
        Board board = start.board();
        long[] lost = Bits.minus(frozen(start.problem()), board.goals());
        if (Bits.isEmpty(lost)) {
            return Optional.empty();
        }
        String proviso = Bits.isSubset(lost, frozen(start.withoutDeadSquares())) ? "" : Phrases.SHORT_OF_A_FATAL_PUSH;
        String state = start.hasGoals() ? "off goal and held fast" : "held fast";
        return at(
                board.cells(lost),
                "the box at {cells} is " + state + proviso,
                "the boxes at {cells} are " + state + proviso);
    }

    /** Begins with every box and lets go of those that could move, so no box is held by an unproved assumption. */
    static long[] frozen(Problem problem) {
        long[] frozen = problem.origins().clone();
        boolean released = true;
        while (released) {
            problem.deadline().checkBeforePass(problem.board().words());
            released = false;
            for (int box : Bits.squares(frozen)) {
                if (canSlide(problem, frozen, box, 1)
                        || canSlide(problem, frozen, box, problem.board().stride())) {
                    Bits.remove(frozen, box);
                    released = true;
                }
            }
        }
        return frozen;
    }

    private static boolean canSlide(Problem problem, long[] frozen, int box, int step) {
        long[] live = problem.live();
        boolean bothWaysFatal = Bits.has(live, box) && !Bits.has(live, box - step) && !Bits.has(live, box + step);
        return !bothWaysFatal && isOpen(problem, frozen, box - step) && isOpen(problem, frozen, box + step);
    }

    private static boolean isOpen(Problem problem, long[] frozen, int square) {
        return problem.board().isFloor(square) && !Bits.has(frozen, square);
    }
}
