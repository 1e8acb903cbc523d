package dev.levelproof.level.rule;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Meter;
import java.util.Objects;

/** The finding that goes with {@link Verdict#UNKNOWN} in every game, and with a solution that lacks its rating. */
public final class BudgetSpent {
    public static final Rule RULE = new Rule(
            "budget-spent",
            Severity.ERROR,
            "Time, effort or memory ran out before the level was solved, proved lost or rated.",
            "Allow more of what ran out, or store a solution with the level. To accept the level as it is, give it"
                    + " the note \"Expect: UNKNOWN\", or list it in the baseline.");

    private BudgetSpent() {}

    /** Says which limit a search met. */
    public static Finding of(Meter meter) {
        return RULE.finding(message(Objects.requireNonNull(meter.reached(), "the budget is not spent")));
    }

    /** What ran out, and how to allow more of it. */
    public static String message(Meter.Limit limit) {
        return switch (limit) {
            case TIME -> "time ran out before a verdict; raise --time-limit";
            case EFFORT -> "effort ran out before a verdict; raise --effort";
            case MEMORY -> "memory ran out before a verdict; raise -Xmx in JAVA_OPTS, or lower --threads";
        };
    }
}
