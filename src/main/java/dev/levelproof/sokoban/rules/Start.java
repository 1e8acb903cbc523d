package dev.levelproof.sokoban.rules;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.variant.VariantProblem;
import org.jspecify.annotations.Nullable;

/**
 * The start of a playable level, as the dead-start rules see it.
 *
 * @param problem under a variant, its {@link VariantProblem#problem()}
 * @param variant {@code null} if the level plays as a classic one
 */
record Start(Drawing drawing, Problem problem, @Nullable VariantProblem variant, Work work) {
    Board board() {
        return problem.board();
    }

    /** The same floor and boxes, where a box may end anywhere. What cannot move in it cannot move at all. */
    Problem withoutDeadSquares() {
        return Problem.forward(board().withGoals(board().floor()), problem.deadline());
    }

    boolean hasGoals() {
        return variant == null || !Bits.isEmpty(variant.goals());
    }

    /** What a box can be brought to, in a finding's words. */
    String target() {
        return variant == null || Bits.isEmpty(variant.pits())
                ? "goal"
                : Bits.isEmpty(variant.goals()) ? "pit" : "goal or pit";
    }

    String targets() {
        return target().replace("goal", "goals").replace("pit", "pits");
    }

    /**
     * Worked out when asked for, so that the rules that need no flood still run when the time is up. Pits stand in it
     * as boxes.
     */
    Position position() {
        Position position = new Position(problem);
        position.set(variant == null ? problem.origins() : variant.obstacles(), board().player());
        position.findMoves();
        return position;
    }
}
