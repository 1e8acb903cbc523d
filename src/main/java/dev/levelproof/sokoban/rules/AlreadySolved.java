package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import java.util.Optional;

/** Some authors mean it, as a puzzle of coming back to the start, but most games end such a level at once. */
public final class AlreadySolved {
    static final Rule RULE = new Rule(
            "already-solved",
            Severity.ERROR,
            "Every box starts on a goal, or the note \"Win:\" holds at the start.",
            "Give the player something to do. If the level is meant to start won, add the note \"Expect: SOLVED\".");

    private AlreadySolved() {}

    /** The finding, if the drawing is solved. */
    public static Optional<Finding> inspect(Drawing drawing) {
        Ruleset ruleset = drawing.ruleset();
        if (!ruleset.win().stream().allMatch(condition -> holdsAtStart(condition, drawing))) {
            return Optional.empty();
        }
        String why = drawing.playsAsClassic()
                ? "every box starts on a goal"
                : "\"" + ruleset.winNote() + "\" holds at the start";
        return Optional.of(RULE.finding(why + ", so there is nothing to do"));
    }

    /** No symbol starts the player on an exit. */
    private static boolean holdsAtStart(Ruleset.Win condition, Drawing drawing) {
        return switch (condition) {
            case BOXES -> drawing.count("$") == 0;
            case GOALS -> drawing.count(".+") == 0;
            case PITS -> drawing.count(Drawing.PITS) == 0;
            case EXIT -> false;
        };
    }
}
