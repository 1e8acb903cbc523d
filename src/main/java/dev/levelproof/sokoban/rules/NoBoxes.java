package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import java.util.Optional;

/** Nothing to solve, unless there is an exit to find. */
final class NoBoxes extends Check<Drawing> {
    private static final Rule RULE =
            new Rule("no-boxes", Severity.ERROR, "The board has no box.", "Add a box ($) and a goal (.) for it.");

    NoBoxes() {
        super(RULE);
    }

    @Override
    Optional<Finding> inspect(Drawing drawing) {
        return drawing.count(Drawing.BOXES) == 0 && !drawing.ruleset().needs(Ruleset.Win.EXIT)
                ? Optional.of(RULE.finding("there is no box; add a $ and a goal for it"))
                : Optional.empty();
    }
}
