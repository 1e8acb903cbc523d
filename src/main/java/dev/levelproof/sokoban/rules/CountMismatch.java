package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import java.util.Optional;

/** Boxes and goals are counted over the whole drawing, decoration included. Pits and other wins allow any numbers. */
final class CountMismatch extends Check<Drawing> {
    private static final Rule RULE = new Rule(
            "count-mismatch",
            Severity.ERROR,
            "The numbers of boxes and goals differ.",
            "Add or remove boxes or goals until they are equal. * counts as both, + as a goal."
                    + " If some are meant to be spare, add the note \"Win: boxes\" or \"Win: goals\".");

    CountMismatch() {
        super(RULE);
    }

    @Override
    Optional<Finding> inspect(Drawing drawing) {
        int boxes = drawing.count(Drawing.BOXES);
        int goals = drawing.count(Drawing.GOALS);
        boolean mustBeEqual = drawing.ruleset().win().equals(Ruleset.CLASSIC.win()) && drawing.count(Drawing.PITS) == 0;
        if (boxes == goals || boxes == 0 || !mustBeEqual) {
            return Optional.empty();
        }
        String counts = Phrases.count(boxes, "box", "boxes") + " but " + Phrases.count(goals, "goal", "goals");
        return Optional.of(RULE.finding(counts + "; make the numbers equal", drawing.find(boxes > goals ? "$" : ".+")));
    }
}
