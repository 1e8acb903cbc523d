package dev.levelproof.workflow.export;

import dev.levelproof.judge.policy.Policy;
import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.pack.read.field.FieldRules;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which findings and lengths of solution a level of an export may have.
 *
 * @param failOn null unless the user has said which severity leaves a level out
 * @param review whether any finding of a design review leaves a level out
 * @param with the rules of which a level needs a finding; empty for no such demand
 * @param without the rules of which it may have none
 */
public record ExportFilter(
        @Nullable FailOn failOn, boolean review, Set<String> with, Set<String> without, List<Length> lengths) {

    /** The least and the most of one unit that the solution found may have. */
    public record Length(Unit unit, int least, int most) {
        boolean holds(@Nullable Solution solution) {
            Integer length = solution == null ? null : solution.lengthIfCounted(unit);
            return length != null && length >= least && length <= most;
        }
    }

    /** Whether the user has asked for anything that takes a level's result. */
    boolean isGiven() {
        return (failOn != null && failOn != FailOn.NEVER)
                || review
                || !with.isEmpty()
                || !without.isEmpty()
                || !lengths.isEmpty();
    }

    /** The team's policy with the rules that are asked about turned on. */
    Policy over(Policy team) {
        Map<String, Optional<Severity>> named = new HashMap<>();
        Rules.all().stream()
                .filter(rule -> with.contains(rule.id()) || without.contains(rule.id()))
                .forEach(rule -> named.put(rule.id(), Optional.of(rule.severity())));
        Set<OptIn> optIns = new HashSet<>(team.optIns());
        if (review) {
            optIns.add(OptIn.REVIEW);
        }
        // An export gives a level other neighbours, so its place in the curve says nothing.
        return team.withOptIns(optIns)
                .with(new Policy.Scope(pack -> true, named, null))
                .withoutLookingAhead();
    }

    /** Whether the findings that are asked about let a level through. */
    boolean admitsFindings(Result result) {
        List<Finding> findings = result.findings();
        return (with.isEmpty() || findings.stream().anyMatch(finding -> with.contains(finding.rule())))
                && findings.stream()
                        .noneMatch(finding -> without.contains(finding.rule())
                                || (review
                                        && Rules.optInOf(finding.rule()) == OptIn.REVIEW
                                        && finding.excuse() == Finding.Excuse.NONE
                                        && !with.contains(finding.rule())));
    }

    /** Fields that are not read are named on one level for its whole pack, and are no fault of that level. */
    boolean fails(Result result, FailOn severity) {
        return result.findings().stream()
                .anyMatch(finding -> severity.isReachedBy(finding)
                        && !with.contains(finding.rule())
                        && !finding.rule().equals(FieldRules.IGNORED_FIELD.id()));
    }

    boolean admitsLength(Result result) {
        return lengths.stream().allMatch(length -> length.holds(result.outcome().solution()));
    }
}
