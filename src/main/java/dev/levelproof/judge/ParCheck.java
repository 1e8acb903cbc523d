package dev.levelproof.judge;

import dev.levelproof.level.Finding;
import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.OptIn;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A level's {@link Par}s, held against what is known and what is proved. */
final class ParCheck {
    static final Rule WRONG = new Rule(
            "wrong-par",
            Severity.WARNING,
            "The note \"Par: N moves\" (or pushes, or bombs) is beaten by a known solution, or is below a proved"
                    + " optimum.",
            "Set the par to the figure in the finding.");

    static final Rule UNVERIFIED = new Rule(
            "unverified-par",
            Severity.WARNING,
            "The budget ended with the par neither reached nor refuted.",
            "Store a solution that reaches the par, or allow more time.",
            OptIn.REVIEW);

    private ParCheck() {}

    static List<Finding> check(Level level, Outcome outcome, List<Solution> stored) {
        List<Finding> findings = new ArrayList<>();
        for (Par par : outcome.verdict().isLost() ? List.<Par>of() : Par.of(level)) {
            LengthBounds bounds = boundsFor(par, outcome, stored).orElse(null);
            String stated = "par is " + par.unit().count(par.length()) + ", but ";
            if (bounds == null) {
                findings.add(UNVERIFIED.findingAtLine(par.line(), stated + "no solution is known"));
            } else if (par.isRefutedBy(bounds)) {
                findings.add(WRONG.findingAtLine(par.line(), stated + truth(par, bounds)));
            } else if (par.length() < bounds.atMost()) {
                findings.add(UNVERIFIED.findingAtLine(par.line(), stated + "the best known is " + bounds.atMost()));
            }
        }
        return findings;
    }

    /** The par's own search, where there was one. The outcome's solution may owe its length to a guide. */
    private static Optional<LengthBounds> boundsFor(Par par, Outcome outcome, List<Solution> stored) {
        List<Solution> known = new ArrayList<>(stored);
        Optional.ofNullable(outcome.solution()).ifPresent(known::add);
        return outcome.parBounds().stream()
                .filter(bounds -> bounds.unit() == par.unit())
                .findFirst()
                .or(() -> known.isEmpty() ? Optional.empty() : Optional.of(LengthBounds.of(par.unit(), known)));
    }

    private static String truth(Par par, LengthBounds bounds) {
        if (bounds.isExact()) {
            return "the fewest possible is " + bounds.atMost();
        }
        return bounds.atMost() < par.length()
                ? "a solution with " + bounds.atMost() + " is known, and there may be a shorter one"
                : "at least " + bounds.atLeast() + " are needed, and the best known is " + bounds.atMost();
    }
}
