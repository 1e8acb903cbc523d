package dev.levelproof.judge.policy;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a team makes of findings. A policy never changes a verdict, and serves any number of runs.
 *
 * @param scopes in rising precedence
 * @param baseline gives, for each run, a test of whether the team has accepted a finding
 * @param denyUnknown whether an unknown level is an error that nothing excuses
 * @param optIns the flags that were given; a scope that names a rule wins over them
 */
public record Policy(
        List<Scope> scopes, Supplier<BiPredicate<Level, Finding>> baseline, boolean denyUnknown, Set<OptIn> optIns) {
    public static final Policy DEFAULT = new Policy(List.of(), () -> (level, finding) -> false, false);

    /**
     * The settings for some packs.
     *
     * @param severities by rule; an empty one turns the rule off
     * @param unconfirmed the guesses on which the reading of these packs rests
     */
    public record Scope(
            Predicate<String> packs,
            Map<String, Optional<Severity>> severities,
            @Nullable DifficultyRange range,
            List<String> unconfirmed) {

        public Scope(
                Predicate<String> packs, Map<String, Optional<Severity>> severities, @Nullable DifficultyRange range) {
            this(packs, severities, range, List.of());
        }

        boolean covers(Level level) {
            return packs.test(level.source().pack());
        }
    }

    public Policy {
        scopes = List.copyOf(scopes);
        optIns = Set.copyOf(optIns);
    }

    /** A policy that opts in to nothing. */
    public Policy(List<Scope> scopes, Supplier<BiPredicate<Level, Finding>> baseline, boolean denyUnknown) {
        this(scopes, baseline, denyUnknown, Set.of());
    }

    public Policy withOptIns(Set<OptIn> given) {
        return new Policy(scopes, baseline, denyUnknown, given);
    }

    /** This policy with a scope that wins over all others. */
    public Policy with(Scope scope) {
        return new Policy(Stream.concat(scopes.stream(), Stream.of(scope)).toList(), baseline, denyUnknown, optIns);
    }

    /** This policy without the rules for which a result must wait until the levels after it are judged. */
    public Policy withoutLookingAhead() {
        return with(new Scope(
                pack -> true,
                Rules.OF_CURVES.stream().collect(Collectors.toMap(Rule::id, rule -> Optional.empty())),
                null));
    }

    /** Whether the rule is reported on a level. Where it is not, the work of checking it can be saved. */
    public boolean isOn(Rule rule, Level level) {
        return severityOf(rule.id(), rule.severity(), level).isPresent();
    }

    /** False only if the rule is off for every pack. */
    public boolean mayBeOn(Rule rule) {
        return mayBeOn(rule.id());
    }

    public boolean mayBeOn(String rule) {
        return isAskedFor(Rules.optInOf(rule))
                || scopes.stream()
                        .anyMatch(scope -> scope.severities()
                                .getOrDefault(rule, Optional.empty())
                                .isPresent());
    }

    /** False only if no finding of the rule can fail a run, in any pack. */
    public boolean mayFail(Rule rule, FailOn failOn) {
        Stream<Severity> set =
                scopes.stream().flatMap(scope -> scope.severities().getOrDefault(rule.id(), Optional.empty()).stream());
        return Stream.concat(set, isAskedFor(rule.optIn()) ? Stream.of(rule.severity()) : Stream.empty())
                .anyMatch(severity -> failOn.isReachedBy(rule.finding("").withSeverity(severity)));
    }

    private boolean isAskedFor(@Nullable OptIn needed) {
        return needed == null || optIns.contains(needed);
    }

    /** Empty if the rule is off for this level. */
    Optional<Severity> severityOf(String rule, Severity unlessSet, Level level) {
        Optional<Severity> severity = isAskedFor(Rules.optInOf(rule)) ? Optional.of(unlessSet) : Optional.empty();
        for (Scope scope : scopes) {
            if (scope.severities().containsKey(rule) && scope.covers(level)) {
                severity = scope.severities().getOrDefault(rule, severity);
            }
        }
        return severity;
    }

    /** Starts to weigh the findings of one run. */
    public PolicyPass newPass() {
        return new PolicyPass(this);
    }
}
