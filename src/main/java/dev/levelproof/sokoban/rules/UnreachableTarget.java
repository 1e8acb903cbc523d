package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Rule;
import dev.levelproof.sokoban.board.Assumption;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** In the classic game, a goal outside the player's area shows as a box too many inside. With spares it does not. */
final class UnreachableTarget implements StartCheck {
    @Override
    public Rule rule() {
        return NoMatching.RULE;
    }

    @Override
    public Set<Assumption> assumes() {
        return Set.of();
    }

    @Override
    public Optional<Finding> inspect(Start start) {
        if (start.variant() == null) {
            return Optional.empty();
        }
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
