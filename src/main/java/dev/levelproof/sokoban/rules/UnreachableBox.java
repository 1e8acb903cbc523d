package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import java.util.List;
import java.util.Optional;

/** A box on a goal outside the player's area is decoration; one off goal is a fault. */
final class UnreachableBox implements Check<Start> {
    private static final Rule RULE = new Rule(
            "unreachable-box",
            Severity.ERROR,
            "A box off its goal stands outside the area that the player can walk.",
            "Open a way to the box, or make it decoration by putting it on a goal (*).");

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public Optional<Finding> inspect(Start start) {
        List<Cell> outside = start.drawing().find("$");
        outside.removeIf(start.board()::contains);
        return at(
                outside,
                "the box at {cells} is walled off from the player",
                "the boxes at {cells} are walled off from the player");
    }
}
