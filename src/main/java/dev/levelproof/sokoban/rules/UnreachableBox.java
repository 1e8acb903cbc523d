package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.sokoban.board.Ruleset;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A box on a goal outside the player's area is decoration; one off goal is a fault, unless it may be left over. */
final class UnreachableBox extends StartCheck {
    private static final Rule RULE = new Rule(
            "unreachable-box",
            Severity.ERROR,
            "A box off its goal stands outside the area that the player can walk.",
            "Open a way to the box, or make it decoration by putting it on a goal (*).");

    UnreachableBox() {
        super(RULE, Set.of());
    }

    @Override
    Optional<Finding> inspect(Start start) {
        if (!start.drawing().playsAsClassic() && !start.drawing().ruleset().needs(Ruleset.Win.BOXES)) {
            return Optional.empty();
        }
        List<Cell> outside = start.drawing().find("$");
        outside.removeIf(start.board()::contains);
        return at(
                outside,
                "the box at {cells} is walled off from the player",
                "the boxes at {cells} are walled off from the player");
    }
}
