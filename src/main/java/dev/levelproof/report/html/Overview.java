package dev.levelproof.report.html;

import dev.levelproof.judge.compare.PlayerAgreement;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Verdict;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the templates show. Its size does not depend on the number of levels. It is public only because jte puts
 * templates in a package of their own.
 *
 * @param hasWorlds whether some world is more than a pack
 * @param verdicts a count for every verdict, in their order
 * @param bands a count for every band, in their order
 * @param failing how many levels have a finding that fails the run
 * @param needAttention how many levels have a finding that nothing excuses
 * @param excused how many levels have an excused finding
 * @param excusedUnknown how many of those are {@code UNKNOWN}
 * @param urgent the first few of the levels that need attention, gravest first
 */
public record Overview(
        RunView.Facts facts,
        int levels,
        long withoutResult,
        int packs,
        boolean hasWorlds,
        Map<Verdict, Long> verdicts,
        Map<Difficulty.Band, Long> bands,
        int failing,
        int needAttention,
        int excused,
        int excusedUnknown,
        List<Urgent> urgent,
        List<RuleCount> rules,
        List<ChangeGroup> changes,
        boolean tooManyChanges,
        List<RunView.Totals> trend,
        Players players) {

    /** How players' results agree with the difficulty, on the levels that have both. */
    public record Players(int levels, @Nullable Double rankCorrelation, List<PlayerAgreement.Ranked> widestGaps) {}

    /**
     * A level with its gravest finding.
     *
     * @param position its place in the run, from 0
     */
    public record Urgent(
            int position,
            String pack,
            int index,
            int line,
            @Nullable String title,
            String urgency,
            String rule,
            String message) {}

    /** How many levels have an unexcused finding of one rule. */
    public record RuleCount(String rule, String urgency, int levels) {}

    /** The changes of one kind: how many there are, and the first of them. */
    public record ChangeGroup(RunView.Change.Kind kind, int count, List<RunView.Change> first) {}
}
