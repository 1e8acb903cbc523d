package dev.levelproof.bomb;

import java.util.SplittableRandom;

/**
 * Shortens plans by ruin and repair: drops a few related shots, reconnects the enemies that this loses by cheap ways,
 * and keeps the result unless it is longer. It proves nothing. Its random choices are seeded, so they repeat.
 */
final class LocalSearch {
    private static final int MOST_RUINED = 6;
    private static final int WALK_PER_RUINED_SHOT = 4;
    private static final int MOST_ENEMIES_COMPARED = 64;
    private static final int ONE_STEP_UP_IN = 40;

    private final ShotGraph graph;
    private final Bounds bounds;
    private final Work work;
    private final Draft draft;
    private final Volley volley;
    private final SplittableRandom random = new SplittableRandom(1);

    /** The changes of this attempt, in order: a shot that was chosen, or the complement of one that was dropped. */
    private final IntList changes = new IntList();

    private final IntList suspects = new IntList();
    private final IntList path = new IntList();
    private final Marks seen;
    private int shortest = Integer.MAX_VALUE;
    private int[] unreported = {};
    private long attemptsSinceGain;

    LocalSearch(ShotGraph graph, Bounds bounds, Work work) {
        this.graph = graph;
        this.bounds = bounds;
        this.work = work;
        draft = new Draft(graph, work);
        volley = new Volley(graph, work);
        seen = new Marks(graph.shots());
    }

    /** Searches for about so many units of work, or until the bounds are settled or the budget ends. */
    void run(long units) {
        long end = work.spent() + units;
        while (work.spent() < end && work.mayGoOn() && !bounds.wouldSettle(shortest)) {
            attempt();
            if (draft.wins() && draft.chosen().size() < shortest) {
                shortest = draft.chosen().size();
                unreported = draft.chosen().toArray();
                work.add(shortest);
                attemptsSinceGain = 0;
            }
        }
        if (unreported.length > 0) {
            volley.clear();
            for (int shot : unreported) {
                volley.add(shot);
            }
            bounds.offer(volley.cells());
            unreported = new int[0];
        }
    }

    /** How often, on average, each shot of the plan has been the seed of an attempt since the last gain. */
    long staleness() {
        return attemptsSinceGain / Math.max(1, draft.chosen().size());
    }

    private void attempt() {
        work.countNode();
        attemptsSinceGain++;
        changes.clear();
        if (!draft.wins()) {
            repair();
            return;
        }
        int before = draft.chosen().size();
        ruin();
        repair();
        dropSpareShots();
        int after = draft.chosen().size();
        boolean stepsUp = after == shortest + 1 && random.nextInt(ONE_STEP_UP_IN) == 0;
        if (after > before && !stepsUp) {
            undo();
        }
    }

    /** Wanders from one chosen shot over places and the shots between them, dropping the chosen shots that it meets. */
    private void ruin() {
        int wanted = 1 + random.nextInt(MOST_RUINED);
        int shot = draft.chosen().get(random.nextInt(draft.chosen().size()));
        path.clear();
        seen.clear();
        seen.add(shot);
        path.add(shot);
        for (int step = 0; step < WALK_PER_RUINED_SHOT * wanted && path.size() < wanted; step++) {
            int[] needs = graph.needs(shot);
            int place = needs.length > 0 && random.nextInt(3) == 0 ? any(needs) : any(graph.gives(shot));
            if (draft.costOfPlace(place) == 0 && seen.add(draft.via(place))) {
                path.add(draft.via(place));
            }
            int[] users = graph.users(place);
            int[] neighbours = users.length > 0 && random.nextBoolean() ? users : graph.givers(place);
            shot = neighbours.length > 0 ? any(neighbours) : shot;
            work.add(60);
        }
        while (!path.isEmpty()) {
            drop(path.pop());
        }
        draft.settle();
    }

    private void repair() {
        while (!draft.wins() && work.mayGoOn()) {
            chooseWayTo(bestGiver(nextEnemy()));
        }
    }

    /** The cheapest of a sample. Where enemies may be spared it matters which are killed, so the sample is larger. */
    private int nextEnemy() {
        Bag survivors = draft.survivors();
        int sample = 1 + random.nextInt(graph.spare() == 0 ? 3 : Math.min(2 * survivors.size(), MOST_ENEMIES_COMPARED));
        int cheapest = survivors.get(random.nextInt(survivors.size()));
        for (int i = 1; i < sample || draft.costOfPlace(cheapest) == Draft.OUT_OF_REACH; i++) {
            int enemy = survivors.get(random.nextInt(survivors.size()));
            cheapest = draft.costOfPlace(enemy) < draft.costOfPlace(cheapest) ? enemy : cheapest;
        }
        work.add(10L * sample);
        return cheapest;
    }

    /** The giver with the least cost for each kill, give or take some noise. */
    private int bestGiver(int enemy) {
        int best = draft.via(enemy);
        double leastCost = Double.MAX_VALUE;
        for (int giver : graph.givers(enemy)) {
            int cost = draft.costOfShot(giver);
            work.add(20 + 2L * graph.gives(giver).length);
            if (cost <= draft.costOfPlace(enemy) + 2 * Draft.FULL_PRICE && cost < Draft.OUT_OF_REACH) {
                double extra = cost - draft.costOfPlace(enemy) + Draft.FULL_PRICE;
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
            if (draft.costOfPlace(place) > 0) {
                worth += place < graph.enemies() ? 1 : 0.1;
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
                if (draft.costOfPlace(need) > 0 && seen.add(draft.via(need))) {
                    path.add(draft.via(need));
                }
            }
        }
        while (!path.isEmpty()) {
            int shot = path.pop();
            if (!draft.chosen().contains(shot)) {
                suspectGiversOf(graph.gives(shot));
                suspects.add(shot);
                draft.choose(shot);
                changes.add(shot);
            }
        }
        draft.settle();
    }

    /** Tries the plan without each shot that the changes may have left with nothing to do. */
    private void dropSpareShots() {
        seen.clear();
        while (!suspects.isEmpty() && draft.wins() && work.mayGoOn()) {
            int shot = suspects.pop();
            if (draft.chosen().contains(shot) && draft.maySpare(shot) && seen.add(shot)) {
                drop(shot);
                draft.settle();
                if (!draft.wins()) {
                    changes.pop();
                    draft.choose(shot);
                    draft.settle();
                }
            }
        }
    }

    private void drop(int shot) {
        suspectGiversOf(graph.needs(shot));
        draft.drop(shot, noisyPrice());
        changes.add(~shot);
    }

    private void suspectGiversOf(int[] places) {
        for (int place : places) {
            work.add(2L * graph.givers(place).length);
            for (int giver : graph.givers(place)) {
                if (draft.chosen().contains(giver)) {
                    suspects.add(giver);
                }
            }
        }
    }

    private void undo() {
        while (!changes.isEmpty()) {
            int change = changes.pop();
            if (change < 0) {
                draft.choose(~change);
            } else {
                draft.drop(change, noisyPrice());
            }
        }
        draft.settle();
    }

    /** Prices that differ a little break ties between equally short ways differently each time. */
    private int noisyPrice() {
        return Draft.FULL_PRICE - Draft.FULL_PRICE / 8 + random.nextInt(Draft.FULL_PRICE / 3);
    }

    private int any(int[] items) {
        return items[random.nextInt(items.length)];
    }
}
