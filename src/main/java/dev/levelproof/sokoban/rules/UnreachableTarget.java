package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.variant.VariantProblem;
import java.util.List;
import java.util.Optional;

/** In the classic game, a goal outside the player's area shows as a box too many inside. With spares it does not. */
final class UnreachableTarget extends TargetCheck {
    @Override
    Optional<Finding> inspect(Start start, VariantProblem variant) {
        Ruleset ruleset = start.drawing().ruleset();
        String unfilled =
                (ruleset.needs(Ruleset.Win.GOALS) ? "." : "") + (ruleset.needs(Ruleset.Win.PITS) ? Drawing.PITS : "");
        List<Cell> outside = start.drawing().find(unfilled);
        outside.removeIf(start.board()::contains);
        return at(
                outside,
                "{cells} must be filled, but is walled off from the player",
                "{cells} must be filled, but are walled off from the player");
    }
}
