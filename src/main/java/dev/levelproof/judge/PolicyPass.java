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
    private final List<Policy.Scope> scopes;
    private final BiPredicate<Level, Finding> baseline;
    private final boolean denyUnknown;

    PolicyPass(List<Policy.Scope> scopes, BiPredicate<Level, Finding> baseline, boolean denyUnknown) {
        this.scopes = scopes;
        this.baseline = baseline;
        this.denyUnknown = denyUnknown;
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
        for (Policy.Scope scope : scopes) {
            DifficultyRange range = scope.range();
            if (difficulty != null && range != null && covers(scope, result.level())) {
                finding = range.check(difficulty);
            }
        }
        return finding;
    }

    /** The finding with the severity and excuse that the team gives it, or empty if its rule is off. */
    public Optional<Finding> weigh(Level level, Finding finding) {
        if (denyUnknown && finding.rule().equals(BudgetSpent.RULE.id())) {
            return Optional.of(finding.withSeverity(Severity.ERROR).withExcuse(Finding.Excuse.NONE));
        }
        Optional<Severity> severity = Optional.of(finding.severity());
        for (Policy.Scope scope : scopes) {
            if (covers(scope, level)) {
                severity = scope.severities().getOrDefault(finding.rule(), severity);
            }
        }
        return severity.map(finding::withSeverity)
                .map(kept -> kept.excuse() == Finding.Excuse.NONE && baseline.test(level, kept)
                        ? kept.withExcuse(Finding.Excuse.BASELINE)
                        : kept);
    }

    private static boolean covers(Policy.Scope scope, Level level) {
        return scope.packs().test(level.source().pack());
    }
}
