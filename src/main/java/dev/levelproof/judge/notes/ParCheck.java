package dev.levelproof.judge.notes;

import dev.levelproof.level.Finding;
import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A level's {@link Par}s and {@link Limit}s, held against what is known and what is proved. */
public final class ParCheck {
    public static final Rule IMPOSSIBLE = new Rule(
            "impossible-par",
            Severity.ERROR,
            "No solution is short enough to meet the level's \"Par:\" or \"Limit:\".",
            "Raise the figure to the one in the finding, or change the level.");

    public static final Rule WRONG = new Rule(
            "wrong-par",
            Severity.WARNING,
            "A known solution beats the note \"Par: N moves\" (or pushes, or bombs).",
            "Close the shortcut if it is not meant to be there. Otherwise set the par to the figure in the finding.");

    public static final Rule UNVERIFIED = new Rule(
            "unverified-par",
            Severity.WARNING,
            "The search ended without knowing whether the \"Par:\" or \"Limit:\" can be met.",
            "Store a solution that reaches it, or allow more time.");

    private static final String BUT = ", but ";

    private final Outcome outcome;
    private final List<Solution> known;
    private final List<Finding> findings = new ArrayList<>();

    private ParCheck(Outcome outcome, List<Solution> stored) {
        this.outcome = outcome;
        known = new ArrayList<>(stored);
        Optional.ofNullable(outcome.solution()).ifPresent(known::add);
    }

    public static List<Finding> check(Level level, Outcome outcome, List<Solution> stored) {
        if (outcome.verdict().isLost()) {
            return List.of();
        }
        ParCheck check = new ParCheck(outcome, stored);
        for (Par par : Par.of(level)) {
            check.requireReachable("par", par.length(), par.unit(), par.line());
            check.requireUnbeaten(par);
        }
        for (Limit limit : Limit.of(level)) {
            check.requireReachable("the limit", limit.length(), limit.unit(), limit.line());
        }
        return check.findings;
    }

    /** The figure that a finding of these rules is about, such as "par is 4 moves". Empty for any other rule. */
    public static String figureIn(Finding finding) {
        boolean own = Stream.of(IMPOSSIBLE, WRONG, UNVERIFIED)
                .anyMatch(rule -> rule.id().equals(finding.rule()));
        return own
                ? finding.message().substring(0, Math.max(0, finding.message().indexOf(BUT)))
                : "";
    }

    private void requireReachable(String name, int length, Unit unit, int line) {
        LengthBounds bounds = boundsIn(unit).orElse(null);
        String stated = name + " is " + unit.count(length) + BUT;
        if (bounds == null) {
            findings.add(UNVERIFIED.findingAtLine(line, stated + "no solution is known"));
        } else if (length < bounds.atLeast()) {
            String truth = bounds.isExact()
                    ? fewest(bounds)
                    : "at least " + bounds.atLeast() + " are needed, and the best known is " + bounds.atMost();
            findings.add(IMPOSSIBLE.findingAtLine(line, stated + truth));
        } else if (length < bounds.atMost()) {
            findings.add(UNVERIFIED.findingAtLine(line, stated + "the best known is " + bounds.atMost()));
        }
    }

    private void requireUnbeaten(Par par) {
        LengthBounds bounds = boundsIn(par.unit()).orElse(null);
        if (bounds != null && bounds.atMost() < par.length()) {
            String truth = bounds.isExact()
                    ? fewest(bounds)
                    : "a solution with " + bounds.atMost() + " is known, and there may be a shorter one";
            findings.add(WRONG.findingAtLine(par.line(), "par is " + par.unit().count(par.length()) + BUT + truth));
        }
    }

    /** The unit's own search, where there was one. The outcome's solution may owe its length to a guide. */
    private Optional<LengthBounds> boundsIn(Unit unit) {
        return outcome.parBounds().stream()
                .filter(bounds -> bounds.unit() == unit)
                .findFirst()
                .or(() -> known.isEmpty() ? Optional.empty() : Optional.of(LengthBounds.of(unit, known)));
    }

    private static String fewest(LengthBounds bounds) {
        return "the fewest possible is " + bounds.atMost();
    }
}
