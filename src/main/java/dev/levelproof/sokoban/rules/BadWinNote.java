package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import java.util.Optional;

/** A {@code Win:} note that asks for something besides the known conditions, or for an exit that is not there. */
final class BadWinNote extends Check<Drawing> {
    private static final int MOST_LETTERS_SHOWN = 40;

    BadWinNote() {
        super(SharedRules.BAD_NOTE);
    }

    @Override
    Optional<Finding> inspect(Drawing drawing) {
        Ruleset ruleset = drawing.ruleset();
        if (!ruleset.strayWords().isEmpty()) {
            String word = ruleset.strayWords().get(0);
            return Optional.of(rule.finding("'" + word.substring(0, Math.min(word.length(), MOST_LETTERS_SHOWN))
                    + "' in the note \"Win:\" is no condition; list some of boxes, goals, pits and exit"));
        }
        return ruleset.needs(Ruleset.Win.EXIT) && drawing.count(Drawing.EXITS) == 0
                ? Optional.of(
                        rule.finding("the note \"Win:\" asks for an exit, but there is none; put an E on the floor"))
                : Optional.empty();
    }
}
