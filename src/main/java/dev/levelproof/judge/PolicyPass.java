package dev.levelproof.judge;

import dev.levelproof.level.BudgetSpent;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.FindingCap;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** A {@link Policy} at work on one run, in which each line of the baseline accepts one finding. */
public final class PolicyPass {
    private final Policy policy;
    private final BiPredicate<Level, Finding> baseline;

    PolicyPass(Policy policy) {
        this.policy = policy;
        this.baseline = policy.baseline().get();
    }

    /** The result with the findings of the pack-wide rules added, and all its findings weighed and capped. */
    Result apply(Result result, List<Finding> packFindings) {
        Level level = result.level();
        List<Finding> added = new ArrayList<>(packFindings);
        checkRange(result).ifPresent(added::add);
        if (added.isEmpty() && result.findings().isEmpty()) {
            return result;
        }
        if (Expectation.isMet(level, result.verdict())) {
            added.replaceAll(finding -> finding.withExcuse(Finding.Excuse.EXPECTED));
        }
        added.addAll(0, result.findings());
        List<Finding> weighed = added.stream()
                .flatMap(finding -> weigh(level, finding).stream())
                .toList();
        return new Result(level, result.outcome(), FindingCap.apply(weighed), result.cached(), result.seconds());
    }

    private Optional<Finding> checkRange(Result result) {
        Difficulty difficulty = result.outcome().difficulty();
        Optional<Finding> finding = Optional.empty();
        for (Policy.Scope scope : policy.scopes()) {
            DifficultyRange range = scope.range();
            if (difficulty != null && range != null && scope.covers(result.level())) {
                finding = range.check(difficulty);
            }
        }
        return finding;
    }

    /** The finding with the severity and excuse that the team gives it, or empty if its rule is off. */
    public Optional<Finding> weigh(Level level, Finding finding) {
        if (policy.denyUnknown() && finding.rule().equals(BudgetSpent.RULE.id())) {
            return Optional.of(finding.withSeverity(Severity.ERROR).withExcuse(Finding.Excuse.NONE));
        }
        return policy.severityOf(finding.rule(), finding.severity(), level)
                .map(finding::withSeverity)
                .map(kept -> kept.excuse() == Finding.Excuse.NONE && baseline.test(level, kept)
                        ? kept.withExcuse(Finding.Excuse.BASELINE)
                        : kept);
    }
}
