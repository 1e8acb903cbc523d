package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import java.util.Optional;

/** Some authors mean it, as a puzzle of coming back to the start, but most games end such a level at once. */
public final class AlreadySolved {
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
        return Optional.of(SharedRules.ALREADY_SOLVED.finding(why + ", so there is nothing to do"));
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
