package dev.levelproof.bomb.plan;

import dev.levelproof.bomb.shots.Bounds;
import dev.levelproof.bomb.shots.ShotClosure;
import dev.levelproof.bomb.shots.ShotGraph;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.SparseSet;
import dev.levelproof.bomb.util.StampedSet;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.SplittableRandom;

/**
 * Shortens plans by ruin and repair: drops a few related shots, reconnects the targets that this loses by cheap ways,
 * and keeps the result unless it is longer. It proves nothing. Its random choices are seeded, so they repeat.
 */
final class LocalSearch {
    private static final int MOST_RUINED = 6;
    private static final int WALK_PER_RUINED_SHOT = 4;
    private static final int MOST_ENEMIES_COMPARED = 64;
    private static final int ONE_STEP_UP_IN = 40;

    private final ShotGraph graph;
    private final Bounds bounds;
    private final StepMeter work;
    private final PartialPlan partial;
    private final ShotClosure closure;
    private final SplittableRandom random;

    /** The changes of this attempt, in order: a shot that was chosen, or the complement of one that was dropped. */
    private final IntList changes = new IntList();

    private final IntList suspects = new IntList();
    private final IntList path = new IntList();
    private final StampedSet seen;
    private int shortest = Integer.MAX_VALUE;
    private int[] unreported = {};
    private long attemptsSinceGain;

    LocalSearch(ShotGraph graph, Bounds bounds, StepMeter work, int seed) {
        random = new SplittableRandom(1L + seed);
        this.graph = graph;
        this.bounds = bounds;
        this.work = work;
        partial = new PartialPlan(graph, work);
        closure = new ShotClosure(graph, work);
        seen = new StampedSet(graph.shots());
    }

    /** Searches for about so many units of work, or until the bounds are settled or the budget ends. */
    void run(long units) {
        long end = work.spent() + units;
        while (work.spent() < end && work.mayGoOn() && !bounds.wouldSettle(shortest)) {
            attempt();
            if (partial.wins() && partial.chosen().size() < shortest) {
                shortest = partial.chosen().size();
                unreported = partial.chosen().toArray();
                work.add(StepCosts.copyPlan(shortest));
                attemptsSinceGain = 0;
            }
        }
        if (unreported.length > 0) {
            closure.clear();
            for (int shot : unreported) {
                closure.add(shot);
            }
            bounds.offer(closure.cells());
            unreported = new int[0];
        }
    }

    /** How often, on average, each shot of the plan has been the seed of an attempt since the last gain. */
    long staleness() {
        return attemptsSinceGain / Math.max(1, partial.chosen().size());
    }

    private void attempt() {
        work.countNode();
        attemptsSinceGain++;
        changes.clear();
        if (!partial.wins()) {
            repair();
            return;
        }
        int before = partial.chosen().size();
        ruin();
        repair();
        dropSpareShots();
        int after = partial.chosen().size();
        boolean stepsUp = after == shortest + 1 && random.nextInt(ONE_STEP_UP_IN) == 0;
        if (after > before && !stepsUp) {
            undo();
        }
    }

    /** Wanders from one chosen shot over places and the shots between them, dropping the chosen shots that it meets. */
    private void ruin() {
        int wanted = 1 + random.nextInt(MOST_RUINED);
        int shot = partial.chosen().get(random.nextInt(partial.chosen().size()));
        path.clear();
        seen.clear();
        seen.add(shot);
        path.add(shot);
        for (int step = 0; step < WALK_PER_RUINED_SHOT * wanted && path.size() < wanted; step++) {
            int[] needs = graph.needs(shot);
            int place = needs.length > 0 && random.nextInt(3) == 0 ? any(needs) : any(graph.gives(shot));
            if (partial.costOfPlace(place) == 0 && seen.add(partial.via(place))) {
                path.add(partial.via(place));
            }
            int[] users = graph.users(place);
            int[] neighbours = users.length > 0 && random.nextBoolean() ? users : graph.givers(place);
            shot = neighbours.length > 0 ? any(neighbours) : shot;
            work.add(StepCosts.RUIN_STEP);
        }
        while (!path.isEmpty()) {
            drop(path.pop());
        }
        partial.settle();
    }

    private void repair() {
        while (!partial.wins() && work.mayGoOn()) {
            SparseSet unreached = partial.unreached();
            // Destinations come first, as the way to them may kill enemies that would otherwise be sought.
            int target = unreached.size() > 0 ? unreached.get(random.nextInt(unreached.size())) : nextEnemy();
            chooseWayTo(bestGiver(target));
        }
    }

    /** The cheapest of a sample. Where enemies may be spared it matters which are killed, so the sample is larger. */
    private int nextEnemy() {
        SparseSet survivors = partial.survivors();
        int sample = 1 + random.nextInt(graph.spare() == 0 ? 3 : Math.min(2 * survivors.size(), MOST_ENEMIES_COMPARED));
        int cheapest = survivors.get(random.nextInt(survivors.size()));
        for (int i = 1; i < sample || partial.costOfPlace(cheapest) == PartialPlan.OUT_OF_REACH; i++) {
            int enemy = survivors.get(random.nextInt(survivors.size()));
            cheapest = partial.costOfPlace(enemy) < partial.costOfPlace(cheapest) ? enemy : cheapest;
        }
        work.add(StepCosts.sampleEnemies(sample));
        return cheapest;
    }

    /** The giver with the least cost for each kill, give or take some noise. */
    private int bestGiver(int target) {
        int best = partial.via(target);
        double leastCost = Double.MAX_VALUE;
        for (int giver : graph.givers(target)) {
            int cost = partial.costOfShot(giver);
            work.add(StepCosts.rateGiver(graph.gives(giver).length));
            if (cost <= partial.costOfPlace(target) + 2 * PartialPlan.FULL_PRICE && cost < PartialPlan.OUT_OF_REACH) {
                double extra = cost - partial.costOfPlace(target) + PartialPlan.FULL_PRICE;
                double costPerKill = extra / worth(giver) * (1 + 0.4 * random.nextDouble());
                if (costPerKill < leastCost) {
                    leastCost = costPerKill;
                    best = giver;
                }
            }
        }
        return best;
    }

    private double worth(int shot) {
        double worth = 0;
        for (int place : graph.gives(shot)) {
            if (partial.costOfPlace(place) > 0) {
                worth += place < graph.targets() ? 1 : 0.1;
            }
        }
        return worth;
    }

    /** Chooses a shot and, before it, the cheapest givers of its needs. */
    private void chooseWayTo(int last) {
        path.clear();
        seen.clear();
        seen.add(last);
        path.add(last);
        for (int next = 0; next < path.size(); next++) {
            for (int need : graph.needs(path.get(next))) {
                if (partial.costOfPlace(need) > 0 && seen.add(partial.via(need))) {
                    path.add(partial.via(need));
                }
            }
        }
        while (!path.isEmpty()) {
            int shot = path.pop();
            if (!partial.chosen().contains(shot)) {
                suspectGiversOf(graph.gives(shot));
                suspects.add(shot);
                partial.choose(shot);
                changes.add(shot);
            }
        }
        partial.settle();
    }

    /** Tries the plan without each shot that the changes may have left with nothing to do. */
    private void dropSpareShots() {
        seen.clear();
        while (!suspects.isEmpty() && partial.wins() && work.mayGoOn()) {
            int shot = suspects.pop();
            if (partial.chosen().contains(shot) && partial.maySpare(shot) && seen.add(shot)) {
                drop(shot);
                partial.settle();
                if (!partial.wins()) {
                    changes.pop();
                    partial.choose(shot);
                    partial.settle();
                }
            }
        }
    }

    private void drop(int shot) {
        suspectGiversOf(graph.needs(shot));
        partial.drop(shot, noisyPrice());
        changes.add(~shot);
    }

    private void suspectGiversOf(int[] places) {
        for (int place : places) {
            work.add(StepCosts.findChosenGivers(graph.givers(place).length));
            for (int giver : graph.givers(place)) {
                if (partial.chosen().contains(giver)) {
                    suspects.add(giver);
                }
            }
        }
    }

    private void undo() {
        while (!changes.isEmpty()) {
            int change = changes.pop();
            if (change < 0) {
                partial.choose(~change);
            } else {
                partial.drop(change, noisyPrice());
            }
        }
        partial.settle();
    }

    /** Prices that differ a little break ties between equally short ways differently each time. */
    private int noisyPrice() {
        return PartialPlan.FULL_PRICE - PartialPlan.FULL_PRICE / 8 + random.nextInt(PartialPlan.FULL_PRICE / 3);
    }

    private int any(int[] items) {
        return items[random.nextInt(items.length)];
    }
}
