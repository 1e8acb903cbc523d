package dev.levelproof.judge;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a team makes of findings. A policy never changes a verdict, and serves any number of runs.
 *
 * @param scopes in rising precedence
 * @param baseline gives, for each run, a test of whether the team has accepted a finding
 * @param denyUnknown whether an unknown level is an error that nothing excuses
 */
public record Policy(List<Scope> scopes, Supplier<BiPredicate<Level, Finding>> baseline, boolean denyUnknown) {
    public static final Policy DEFAULT = new Policy(List.of(), () -> (level, finding) -> false, false);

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

    /** Starts to weigh the findings of one run. */
    public PolicyPass newPass() {
        return new PolicyPass(scopes, baseline.get(), denyUnknown);
    }
}
