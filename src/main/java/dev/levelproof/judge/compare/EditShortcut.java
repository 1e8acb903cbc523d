package dev.levelproof.judge.compare;

import dev.levelproof.level.Finding;
import dev.levelproof.sokoban.review.Shortcut;
import java.util.Optional;

/** The rule {@code shortcut} between two versions of a level, which needs no stored solution. */
public final class EditShortcut {
    private EditShortcut() {}

    /** From the fewest pushes of the old version, and those of any solution of the new one. */
    public static Optional<Finding> check(int fewestBefore, int pushesNow) {
        return Shortcut.afterEdit(fewestBefore, pushesNow);
    }
}
