package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import dev.levelproof.sokoban.board.Drawing;
import java.util.Optional;

/** Some authors mean it, as a puzzle of coming back to the start, but most games end such a level at once. */
public final class AlreadySolved {
    static final Rule RULE =
            new Rule("already-solved", Severity.WARNING, "Every box starts on a goal.", "Move a box off its goal.");

    private AlreadySolved() {}

    /** The finding, if the drawing is solved. */
    public static Optional<Finding> inspect(Drawing drawing) {
        return drawing.count("$") == 0
                ? Optional.of(RULE.finding("every box starts on a goal, so there is nothing to do"))
                : Optional.empty();
    }
}
