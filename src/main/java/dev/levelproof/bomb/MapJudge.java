package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombRules;
import dev.levelproof.bomb.map.CanonicalMap;
import dev.levelproof.bomb.map.HeatMap;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.map.PlanReplay;
import dev.levelproof.bomb.plan.BombPlanner;
import dev.levelproof.bomb.plan.GreedyPlayer;
import dev.levelproof.bomb.plan.KillShareBound;
import dev.levelproof.bomb.plan.RoundsBound;
import dev.levelproof.bomb.plan.RoutePlanner;
import dev.levelproof.bomb.shots.Bounds;
import dev.levelproof.level.BudgetSpent;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Meter;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.SharedRules;
import dev.levelproof.level.Solution;
import dev.levelproof.level.SolveOptions;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Verdict;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one playable map to its verdict, cheapest argument first, and words the reasons. */
final class MapJudge {
    private static final int CELLS_NAMED = 4;

    private final BombMap map;
    private final SolveOptions options;
    private final Meter meter;
    private final MapState untouched;
    private final @Nullable Spot bestSpot;
    private final List<Finding> notes = new ArrayList<>();

    MapJudge(BombMap map, SolveOptions options, Meter meter) {
        this.map = map;
        this.options = options;
        this.meter = meter;
        untouched = new MapState(map);
        HeatMap heat = HeatMap.atStart(map);
        bestSpot = heat.bestSpot(untouched);
        Spot lure = heat.bestUnreachable(untouched, bestSpot);
        if (lure != null) {
            notes.add(unreachable(lure));
        }
    }

    Outcome outcome() {
        RoundsBound rounds = new RoundsBound(map);
        if (!rounds.canBegin()) {
            return unsolved(Verdict.DEAD_START, noUsefulBomb());
        }
        if (!rounds.canWin()) {
            return unsolved(Verdict.UNSOLVABLE, tooFewKills(rounds.survivors()));
        }
        return plan(rounds.toWin());
    }

    private Outcome plan(int roundsToWin) {
        CanonicalMap canonical = new CanonicalMap(map);
        KillShareBound killShares = new KillShareBound(canonical.map());
        int limit = map.terms().bombs();
        int bound = Math.max(roundsToWin, killShares.fewestBombs());
        int[] greedy = GreedyPlayer.play(canonical.map(), meter);
        if (greedy == null) {
            return bound > limit ? tooFewBombs(bound, false) : unsolved(Verdict.UNKNOWN, BudgetSpent.of(meter));
        }
        Bounds bounds = new Bounds(greedy, bound, limit, options.optimize() != Optimize.NONE);
        BombPlanner.improve(canonical.map(), bounds, meter);
        int[] bombs = bounds.plan().clone();
        if (bounds.lower() > limit) {
            return tooFewBombs(bounds.lower(), bounds.lower() == bombs.length);
        }
        for (int i = 0; i < bombs.length; i++) {
            bombs[i] = canonical.toOriginal(bombs[i]);
        }
        List<Solution.Bomb> steps = RoutePlanner.of(map, bombs);
        if (steps.size() > limit) {
            return undecided(bounds.lower(), steps.size());
        }
        if (PlanReplay.of(map, steps).isEmpty() || steps.size() < bounds.lower()) {
            throw new IllegalStateException("The planner's answer does not replay, or beats its own bound");
        }
        return Outcome.solved(new Solution.Plan(steps, bounds.lower()), notes)
                .withBestSpot(bestSpot)
                .withDifficulty(
                        options.rate()
                                ? BombDifficulty.rate(steps.size(), limit, greedy.length, killShares.rarity())
                                : null);
    }

    private Outcome unsolved(Verdict verdict, Finding reason) {
        List<Finding> findings = new ArrayList<>(notes);
        findings.add(0, reason);
        return Outcome.of(verdict, findings).withBestSpot(bestSpot);
    }

    private Outcome undecided(int lowerBound, int bestFound) {
        String known = " (needs " + lowerBound + " to " + count(bestFound, "bomb", "bombs") + ", has "
                + map.terms().bombs() + ")";
        return unsolved(
                Verdict.UNKNOWN, BudgetSpent.RULE.finding(BudgetSpent.of(meter).message() + known));
    }

    private Outcome tooFewBombs(int needed, boolean enough) {
        String message = "needs at least " + count(needed, "bomb", "bombs") + ", has "
                + map.terms().bombs() + (enough ? "; " + needed + " would do" : "");
        return unsolved(Verdict.UNSOLVABLE, SharedRules.UNSOLVABLE.finding(message));
    }

    private Finding tooFewKills(List<Cell> survivors) {
        int enemies = map.enemies().length;
        int wanted = map.terms().kills();
        if (wanted > enemies) {
            return SharedRules.UNSOLVABLE.finding(
                    "needs " + wanted + " kills, but the map has " + count(enemies, "enemy", "enemies"));
        }
        StringBuilder message = new StringBuilder(survivors.size() == 1 ? "the enemy at " : "the enemies at ");
        for (int i = 0; i < Math.min(survivors.size(), CELLS_NAMED); i++) {
            message.append(i == 0 ? "" : ", ").append(survivors.get(i));
        }
        if (survivors.size() > CELLS_NAMED) {
            message.append(" and ").append(survivors.size() - CELLS_NAMED).append(" more");
        }
        message.append(" can never be hit");
        if (wanted < enemies) {
            message.append(", which leaves " + (enemies - survivors.size()) + " for the " + wanted + " kills needed");
        }
        return SharedRules.UNSOLVABLE.finding(message.toString(), survivors);
    }

    private Finding noUsefulBomb() {
        List<Cell> deadly = new ArrayList<>();
        for (int cell = 0; cell < map.size(); cell++) {
            if (untouched.inRegion(cell) && !untouched.hitBy(cell).isEmpty()) {
                deadly.add(map.cell(cell));
            }
        }
        return deadly.isEmpty()
                ? BombRules.NO_USEFUL_BOMB.finding(
                        "walls shut the player off from every enemy and brick", List.of(map.cell(map.start())))
                : BombRules.NO_USEFUL_BOMB.finding(
                        "every first bomb that would destroy something leaves the player nowhere to retreat", deadly);
    }

    private Finding unreachable(Spot lure) {
        Cell cell = lure.cell();
        String why = untouched.inRegion(map.index(cell.row(), cell.col()))
                ? "leaves nowhere to retreat"
                : "cannot be reached";
        String best = bestSpot == null
                ? "no legal first bomb kills"
                : "the best legal spot, " + bestSpot.cell() + ", kills " + bestSpot.kills();
        return BombRules.BEST_SPOT_UNREACHABLE.finding(
                "a first bomb at " + cell + " would kill " + lure.kills() + " but " + why + "; " + best, List.of(cell));
    }

    private static String count(int number, String one, String many) {
        return number + " " + (number == 1 ? one : many);
    }
}
