package dev.levelproof.bomb;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombRules;
import dev.levelproof.bomb.map.CanonicalMap;
import dev.levelproof.bomb.map.FirstBombs;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.map.PlanReplay;
import dev.levelproof.bomb.plan.PlanSearch;
import dev.levelproof.bomb.plan.RoundsBound;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.rule.BudgetSpent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Takes one playable map to its verdict, cheapest argument first. An arena must be won from each of its starts. */
final class MapJudge {
    private final BombMap map;
    private final List<Cell> items;
    private final SolveOptions options;
    private final Meter meter;
    private final int limit;
    private final @Nullable Spot bestSpot;
    private final List<Finding> notes = new ArrayList<>();

    /** A start, and the search that it shares with its mirror images. */
    private record Player(CanonicalMap canonical, PlanSearch search) {}

    MapJudge(BombMap map, List<Cell> items, SolveOptions options, Meter meter) {
        this.map = map;
        this.items = items;
        this.options = options;
        this.meter = meter;
        limit = map.terms().bombs();
        FirstBombs first = new FirstBombs(map);
        bestSpot = first.bestSpot();
        Spot lure = first.bestUnreachable();
        if (lure != null && map.terms().followsTheBook()) {
            notes.add(unreachable(lure));
        }
    }

    /** Throws rather than give an outcome that its {@link BombSecondOpinion} refutes. */
    Outcome outcome() {
        Outcome outcome = decide();
        BombSecondOpinion.confirm(map, outcome);
        return outcome;
    }

    private Outcome decide() {
        List<BombMap> starts = map.fromEachStart();
        List<Finding> deadStarts = new ArrayList<>();
        Finding outOfReach = null;
        for (BombMap start : starts) {
            RoundsBound rounds = new RoundsBound(start);
            if (!rounds.canWin() && !rounds.canBegin()) {
                deadStarts.add(LossReasons.noUsefulBomb(start));
            } else if (!rounds.canWin() && outOfReach == null) {
                outOfReach = LossReasons.outOfReach(start, rounds.end());
            }
        }
        if (!deadStarts.isEmpty()) {
            return unsolved(Verdict.DEAD_START, deadStarts);
        }
        // Only now, as a dead start explains why items are out of reach.
        Items.unreachable(map, items).ifPresent(notes::add);
        return outOfReach == null ? plan(starts) : unsolved(Verdict.UNSOLVABLE, List.of(outOfReach));
    }

    private Outcome plan(List<BombMap> starts) {
        // In the order of their forms, so that turning the map does not change who gets which part of the budget.
        Map<String, PlanSearch> searches = new TreeMap<>();
        List<Player> players = new ArrayList<>();
        for (BombMap start : starts) {
            CanonicalMap canonical = new CanonicalMap(start);
            players.add(new Player(
                    canonical, searches.computeIfAbsent(canonical.form(), form -> new PlanSearch(canonical))));
        }
        boolean planned = true;
        for (PlanSearch search : searches.values()) {
            planned = planned && search.playGreedily(meter, options.optimize() != Optimize.NONE);
        }
        List<PlanSearch> easiestFirst = new ArrayList<>(searches.values());
        easiestFirst.sort(Comparator.comparingInt(PlanSearch::greedyBombs));
        Map<PlanSearch, Meter> meters = planned ? improve(easiestFirst) : Map.of();
        for (Player player : players) {
            PlanSearch search = player.search();
            if (search.lowerBound() > limit) {
                Finding reason =
                        LossReasons.tooFewBombs(player.canonical().original(), search.lowerBound(), search.isExact());
                return unsolved(Verdict.UNSOLVABLE, List.of(reason));
            }
        }
        return planned ? walk(players, meters) : unknown(BudgetSpent.of(meter), 0);
    }

    /** Gives each search an equal share of what those before it have left, and returns the meter that it ran on. */
    private Map<PlanSearch, Meter> improve(List<PlanSearch> searches) {
        Map<PlanSearch, Meter> meters = new HashMap<>();
        for (PlanSearch search : searches) {
            int left = searches.size() - meters.size();
            Meter share = left == 1 ? meter : meter.share(left);
            meters.put(search, share);
            search.improve(share, options.seed());
            if (search.lowerBound() > limit) {
                break;
            }
            if (left > 1) {
                meter.spend(share.spent());
            }
        }
        return meters;
    }

    private Outcome walk(List<Player> players, Map<PlanSearch, Meter> meters) {
        List<Solution.Route> routes = new ArrayList<>();
        List<Difficulty> ratings = new ArrayList<>();
        int lowerBound = 0;
        for (Player player : players) {
            PlanSearch search = player.search();
            Solution.Route route = search.route(player.canonical());
            int bombs = route.bombs().size();
            if (bombs > limit) {
                return unknown(
                        overLimit(search.lowerBound(), bombs, Objects.requireNonNull(meters.get(search))),
                        killsWithinLimit(player.canonical().original(), route));
            }
            PlanReplay.confirm(player.canonical().original(), route);
            routes.add(route);
            ratings.add(BombDifficulty.rate(bombs, limit, search.greedyBombs(), search.rarity()));
            lowerBound = Math.max(lowerBound, search.lowerBound());
        }
        Difficulty hardest = Collections.max(ratings, Comparator.comparingDouble(Difficulty::score));
        Difficulty difficulty = map.terms().isClassic() ? hardest : hardest.ofVariant();
        return Outcome.solved(new Solution.Plan(lowerBound, routes), notes)
                .withBestSpot(bestSpot)
                .withDifficulty(options.rate() ? difficulty : null);
    }

    private Outcome unsolved(Verdict verdict, List<Finding> reasons) {
        List<Finding> findings = new ArrayList<>(reasons);
        findings.addAll(notes);
        return Outcome.of(verdict, findings).withBestSpot(bestSpot);
    }

    private Outcome unknown(Finding reason, int kills) {
        int needed = map.terms().kills();
        return unsolved(Verdict.UNKNOWN, List.of(reason))
                .withProgress(new SearchProgress(meter.spent(), Math.min(kills, needed), needed, "enemies killed"));
    }

    /** Of a route that has more bombs than the map allows. */
    private int killsWithinLimit(BombMap start, Solution.Route route) {
        MapState state = new MapState(start);
        for (Solution.Bomb bomb : route.bombs().subList(0, limit)) {
            state.detonate(start.index(bomb.cell().row(), bomb.cell().col()));
        }
        return state.kills();
    }

    private Finding overLimit(int lowerBound, int bestFound, Meter spent) {
        String known = " (needs " + lowerBound + " to " + Unit.BOMBS.count(bestFound) + ", has " + limit + ")";
        return BudgetSpent.RULE.finding(BudgetSpent.of(spent).message() + known);
    }

    private Finding unreachable(Spot lure) {
        Cell cell = lure.cell();
        String best = bestSpot == null
                ? "no legal first bomb kills"
                : "the best legal spot, " + bestSpot.cell() + ", kills " + bestSpot.kills();
        return BombRules.BEST_SPOT_UNREACHABLE.finding(
                "a first bomb at " + cell + " would kill " + lure.kills() + " but cannot be reached; " + best,
                List.of(cell));
    }
}
