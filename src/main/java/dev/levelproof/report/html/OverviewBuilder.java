package dev.levelproof.report.html;

import dev.levelproof.judge.compare.PlayerAgreement;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import dev.levelproof.report.html.RunView.Change;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Boils a run down to its {@link Overview} as results and changes stream by. */
final class OverviewBuilder {
    private static final int URGENT_SHOWN = 5;
    private static final int DISAGREEMENTS_SHOWN = 8;
    private static final int CHANGES_SHOWN_OF_A_KIND = 100;

    private final RunView run;
    private final RunView.Facts facts;
    private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
    private final Map<Difficulty.Band, Long> bands = new EnumMap<>(Difficulty.Band.class);
    private final Map<Urgency, List<Overview.Urgent>> urgent = new TreeMap<>(Comparator.reverseOrder());
    private final Map<String, RuleTally> rules = new TreeMap<>();
    private final Map<Change.Kind, Integer> changeCounts = new EnumMap<>(Change.Kind.class);
    private final Map<Change.Kind, List<Change>> changes = new EnumMap<>(Change.Kind.class);
    private final PlayerAgreement players = new PlayerAgreement();
    private int levels;
    private int failing;
    private int needAttention;
    private int excused;
    private int excusedUnknown;

    private record RuleTally(Urgency gravest, int levels) {
        RuleTally plus(RuleTally other) {
            return new RuleTally(graver(gravest, other.gravest), levels + other.levels);
        }
    }

    OverviewBuilder(RunView run) {
        this.run = run;
        this.facts = run.facts();
        for (Verdict verdict : Verdict.values()) {
            verdicts.put(verdict, 0L);
        }
        for (Difficulty.Band band : Difficulty.Band.values()) {
            bands.put(band, 0L);
        }
    }

    void add(Result result) {
        Urgency urgency = Urgency.of(result);
        verdicts.merge(result.verdict(), 1L, Long::sum);
        Difficulty difficulty = result.outcome().difficulty();
        if (difficulty != null) {
            bands.merge(difficulty.band(), 1L, Long::sum);
        }
        Playtest playtest = run.playtestOf(result.level());
        if (playtest != null) {
            players.add(result, playtest);
        }
        if (urgency.needsAttention()) {
            needAttention++;
            failing += facts.failOn().isReachedBy(result) ? 1 : 0;
            countRules(result);
            List<Overview.Urgent> shown = urgent.computeIfAbsent(urgency, unused -> new ArrayList<>());
            if (shown.size() < URGENT_SHOWN) {
                shown.add(describe(result, urgency));
            }
        }
        if (result.findings().stream().anyMatch(finding -> Urgency.of(finding) == Urgency.EXCUSED)) {
            excused++;
            excusedUnknown += result.verdict() == Verdict.UNKNOWN ? 1 : 0;
        }
        levels++;
    }

    void add(Change change) {
        if (changeCounts.merge(change.kind(), 1, Integer::sum) <= CHANGES_SHOWN_OF_A_KIND) {
            changes.computeIfAbsent(change.kind(), unused -> new ArrayList<>()).add(change);
        }
    }

    Overview build(int packs, boolean hasWorlds) {
        List<RunView.Totals> trend = run.trend();
        return new Overview(
                facts,
                levels,
                run.levelsWithoutResult(),
                packs,
                hasWorlds,
                verdicts,
                bands,
                failing,
                needAttention,
                excused,
                excusedUnknown,
                urgent.values().stream()
                        .flatMap(List::stream)
                        .limit(URGENT_SHOWN)
                        .toList(),
                ruleCounts(),
                changeGroups(),
                run.hasTooManyChanges(),
                trend.subList(Math.max(0, trend.size() - RunView.TREND_RUNS), trend.size()),
                new Overview.Players(
                        players.levels(), players.rankCorrelation(), players.widestGaps(DISAGREEMENTS_SHOWN)));
    }

    /** A level counts once for a rule, however many findings of it it has. */
    private void countRules(Result result) {
        Map<String, Urgency> broken = new HashMap<>();
        for (Finding finding : result.findings()) {
            if (Urgency.of(finding).needsAttention()) {
                broken.merge(finding.rule(), Urgency.of(finding), OverviewBuilder::graver);
            }
        }
        broken.forEach((rule, urgency) -> rules.merge(rule, new RuleTally(urgency, 1), RuleTally::plus));
    }

    private Overview.Urgent describe(Result result, Urgency urgency) {
        Source source = result.level().source();
        Finding gravest = Collections.max(result.findings(), Comparator.comparing(Urgency::of));
        return new Overview.Urgent(
                levels,
                source.pack(),
                source.index(),
                gravest.line() == Finding.AT_BOARD ? source.line() : gravest.line(),
                result.level().title(),
                urgency.id(),
                gravest.rule(),
                gravest.message());
    }

    private List<Overview.RuleCount> ruleCounts() {
        Comparator<RuleTally> weight = Comparator.comparing(RuleTally::gravest).thenComparing(RuleTally::levels);
        return rules.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(weight.reversed()))
                .map(rule -> new Overview.RuleCount(
                        rule.getKey(),
                        rule.getValue().gravest().id(),
                        rule.getValue().levels()))
                .toList();
    }

    private List<Overview.ChangeGroup> changeGroups() {
        List<Overview.ChangeGroup> groups = new ArrayList<>();
        changes.forEach(
                (kind, first) -> groups.add(new Overview.ChangeGroup(kind, changeCounts.getOrDefault(kind, 0), first)));
        return groups;
    }

    private static Urgency graver(Urgency one, Urgency other) {
        return one.compareTo(other) >= 0 ? one : other;
    }
}
