package dev.levelproof.judge.policy;

import dev.levelproof.judge.notes.Expectation;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.BudgetSpent;
import dev.levelproof.level.rule.FindingCap;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** A {@link Policy} at work on one run, in which each line of the baseline accepts one finding. */
public final class PolicyPass {
    private final Policy policy;
    private final BiPredicate<Level, Finding> baseline;

    /** The scopes whose guesses are still to be reported. */
    private final List<Policy.Scope> guessing;

    PolicyPass(Policy policy) {
        this.policy = policy;
        this.baseline = policy.baseline().get();
        this.guessing = new ArrayList<>(policy.scopes());
        guessing.removeIf(scope -> scope.unconfirmed().isEmpty());
    }

    /** The result with the findings of the pack-wide rules added, and all its findings weighed and capped. */
    public Result apply(Result result, List<Finding> packFindings) {
        Level level = result.level();
        List<Finding> added = new ArrayList<>(packFindings);
        List<Finding> guesses = guessesFirstMetAt(level);
        Difficulty difficulty = result.outcome().difficulty();
        DifficultyRange range = rangeFor(level);
        if (range != null && difficulty != null) {
            range.check(difficulty).ifPresent(added::add);
        }
        if (added.isEmpty() && guesses.isEmpty() && result.findings().isEmpty()) {
            return result;
        }
        if (Expectation.isMet(level, result.verdict())) {
            added.replaceAll(finding -> Expectation.excuse(finding, result.verdict()));
        }
        added.addAll(0, result.findings());
        added.addAll(0, guesses);
        if (range == null && result.verdict() == Verdict.SOLVED) {
            // Time ran out on the rating alone, which leaves nothing unchecked unless a range asks for it.
            added.removeIf(finding -> finding.rule().equals(BudgetSpent.RULE.id()));
        }
        List<Finding> weighed = added.stream()
                .flatMap(finding -> weigh(level, finding).stream())
                .map(finding -> result.verdict() == Verdict.UNKNOWN ? withWaysOut(finding) : finding)
                .toList();
        return new Result(level, result.outcome(), FindingCap.apply(weighed), result.cached(), result.seconds());
    }

    private List<Finding> guessesFirstMetAt(Level level) {
        List<Finding> findings = new ArrayList<>();
        for (Iterator<Policy.Scope> scopes = guessing.iterator(); scopes.hasNext(); ) {
            Policy.Scope scope = scopes.next();
            if (scope.covers(level)) {
                scope.unconfirmed().forEach(guess -> findings.add(Unconfirmed.finding(guess)));
                scopes.remove();
            }
        }
        return findings;
    }

    /** An unknown level that fails the run says how to settle it and, where the policy allows, how to accept it. */
    private Finding withWaysOut(Finding finding) {
        if (!finding.rule().equals(BudgetSpent.RULE.id()) || !FailOn.ERROR.isReachedBy(finding)) {
            return finding;
        }
        String accept = policy.denyUnknown() ? "" : ", or accept it with the note \"Expect: UNKNOWN\"";
        return finding.withMessage(finding.message() + ", or store a solution with the level" + accept);
    }

    private @Nullable DifficultyRange rangeFor(Level level) {
        DifficultyRange range = null;
        for (Policy.Scope scope : policy.scopes()) {
            if (scope.range() != null && scope.covers(level)) {
                range = scope.range();
            }
        }
        return range;
    }

    /** The finding with the severity and excuse that the team gives it, or empty if its rule is off. */
    public Optional<Finding> weigh(Level level, Finding finding) {
        if (policy.denyUnknown() && finding.rule().equals(BudgetSpent.RULE.id())) {
            return Optional.of(finding.withSeverity(Severity.ERROR).withExcuse(Finding.Excuse.NONE));
        }
        // A baseline is written unread, so it confirms nothing.
        boolean acceptable = !finding.rule().equals(Unconfirmed.RULE.id());
        return policy.severityOf(finding.rule(), finding.severity(), level)
                .map(finding::withSeverity)
                .map(kept -> acceptable && kept.excuse() == Finding.Excuse.NONE && baseline.test(level, kept)
                        ? kept.withExcuse(Finding.Excuse.BASELINE)
                        : kept);
    }
}
