package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombRules;
import dev.levelproof.bomb.map.CanonicalMap;
import dev.levelproof.bomb.map.PlanReplay;
import dev.levelproof.bomb.plan.PlanSearch;
import dev.levelproof.bomb.plan.RoundsBound;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Compares the fewest bombs with which each start of an arena reaches its nearest rival. The slower start is held to a
 * proved lower bound and the quicker one to a replayed plan, so the gap that is claimed is never too wide.
 */
final class UnfairStart {
    /** For all the starts together. */
    private static final Budget BUDGET = Budget.ofEffort(1_000_000);

    /** A gap is clear if it is this many bombs, and one part in so many of what the slower start needs. */
    private static final int LEAST_GAP = 2;

    private static final int LEAST_PART = 5;

    private record Race(Cell start, int atLeast, int atMost) {}

    private UnfairStart() {}

    static Optional<Finding> inspect(BombMap map) {
        if (!map.terms().arena()) {
            return Optional.empty();
        }
        List<BombMap> starts = map.fromEachStart();
        Budget each = new Budget(null, BUDGET.effort() / starts.size(), BUDGET.memoryBytes());
        List<Race> races = starts.stream()
                .flatMap(start -> race(start.toNearestRival(), new Meter(each)).stream())
                .toList();
        if (races.isEmpty()) {
            return Optional.empty();
        }
        Race slowest = Collections.max(races, Comparator.comparingInt(Race::atLeast));
        Race quickest = Collections.min(races, Comparator.comparingInt(Race::atMost));
        int gap = slowest.atLeast() - quickest.atMost();
        if (gap < LEAST_GAP || gap * LEAST_PART < slowest.atLeast()) {
            return Optional.empty();
        }
        return Optional.of(BombRules.UNFAIR_START.finding(
                "the start at " + slowest.start() + " needs "
                        + (slowest.atLeast() < slowest.atMost() ? "at least " : "")
                        + Unit.BOMBS.count(slowest.atLeast()) + " to reach a rival, but the start at "
                        + quickest.start()
                        + " reaches one with " + (quickest.atMost() == 0 ? "none" : quickest.atMost()),
                List.of(slowest.start(), quickest.start())));
    }

    /** Empty for a start that reaches no rival at all, which the verdict already reports. */
    private static Optional<Race> race(BombMap map, Meter meter) {
        if (!new RoundsBound(map).canWin()) {
            return Optional.empty();
        }
        CanonicalMap canonical = new CanonicalMap(map);
        PlanSearch search = new PlanSearch(canonical);
        int atMost = BombMap.NO_LIMIT;
        if (search.playGreedily(meter, true)) {
            search.improve(meter, 0);
            atMost = PlanReplay.confirm(map, search.route(canonical)).size();
        }
        return Optional.of(new Race(map.cell(map.start()), search.lowerBound(), atMost));
    }
}
