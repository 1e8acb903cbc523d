package dev.levelproof.judge;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.engine.GameEngine.StoredReplay;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import java.util.Optional;

/** A level was solved once, and is unknown now. */
public final class NoLongerSolved {
    public static final Rule RULE = new Rule(
            "no-longer-solved",
            Severity.ERROR,
            "The level is UNKNOWN, but a stored run, a diff or a stale solution shows that it used to be solved.",
            "Undo the edit, store a solution of the level as it is now, or allow more time.",
            OptIn.DENY_REGRESSION);

    private NoLongerSolved() {}

    /** It is the same whatever shows that the level was solved, so that it does not change with the database. */
    public static Finding finding() {
        return RULE.finding("an earlier version was solved, and this one may not be solvable; undo the edit, store a"
                + " solution, or allow more time");
    }

    /** For an unknown level whose earlier version could not be read, so that a regression cannot be ruled out. */
    public static Finding findingAfterUnread() {
        return RULE.finding("the earlier version could not be read, and may have been solved; give the old side the"
                + " files that it needs, store a solution, or allow more time");
    }

    static Optional<Finding> check(Level level, Verdict verdict, StoredReplay stored) {
        boolean wasSolved = level.earlier() != null || !stored.findings().isEmpty();
        return verdict == Verdict.UNKNOWN && wasSolved ? Optional.of(finding()) : Optional.empty();
    }
}
