package dev.levelproof.judge;

import dev.levelproof.level.BudgetSpent;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a team makes of findings. A policy never changes a verdict.
 *
 * @param scopes in rising precedence
 * @param baseline the findings that the team has accepted
 * @param denyUnknown whether an unknown level is an error that nothing excuses
 */
public record Policy(List<Scope> scopes, BiPredicate<Level, Finding> baseline, boolean denyUnknown) {
    public static final Policy DEFAULT = new Policy(List.of(), (level, finding) -> false, false);

    /**
     * The settings for some packs.
     *
     * @param severities by rule; an empty one turns the rule off
     */
    public record Scope(
            Predicate<String> packs,
            Map<String, Optional<Severity>> severities,
            @Nullable DifficultyRange range) {}

    public Policy {
        scopes = List.copyOf(scopes);
    }

    /** The result with the findings of the pack-wide rules added, and all its findings weighed. */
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
        return new Result(level, result.outcome(), weighed, result.cached(), result.seconds());
    }

    private Optional<Finding> checkRange(Result result) {
        Difficulty difficulty = result.outcome().difficulty();
        Optional<Finding> finding = Optional.empty();
        for (Scope scope : scopes) {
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
        for (Scope scope : scopes) {
            if (covers(scope, level)) {
                severity = scope.severities().getOrDefault(finding.rule(), severity);
            }
        }
        return severity.map(finding::withSeverity)
                .map(kept -> kept.excuse() == Finding.Excuse.NONE && baseline.test(level, kept)
                        ? kept.withExcuse(Finding.Excuse.BASELINE)
                        : kept);
    }

    private static boolean covers(Scope scope, Level level) {
        return scope.packs().test(level.source().pack());
    }
}
