package dev.levelproof.bomb.plan;

import dev.levelproof.bomb.shots.ShotGraph;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.MinHeap;
import dev.levelproof.bomb.util.SparseSet;
import dev.levelproof.bomb.util.StampedSet;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.Arrays;

/**
 * A set of chosen shots, with an estimate for every place of what it would cost to get there. A chosen shot is free, so
 * the places that cost nothing are exactly those that the set gives. A change revisits only the places that it affects.
 */
final class PartialPlan {
    static final int OUT_OF_REACH = 1 << 29;
    static final int FULL_PRICE = 64;

    private static final int NONE = -1;

    /** A graph of more shots outgrows the processor's cache, and each step takes about three times as long. */
    private static final int MOST_CACHED_SHOTS = 20_000;

    private final ShotGraph graph;
    private final StepMeter work;
    private final long slowness;
    private final int[] price;
    private final int[] cost;

    /** The shot that gives each place at its cost. Only a lower cost replaces it, so these never form a cycle. */
    private final int[] via;

    private final int[] chosenGivers;
    private final int[] chosenUsers;
    private final SparseSet chosen;
    private final SparseSet survivors;
    private final SparseSet unreached;
    private final MinHeap cheapened = new MinHeap();
    private final IntList lost = new IntList();
    private final StampedSet revisited;

    PartialPlan(ShotGraph graph, StepMeter work) {
        this.graph = graph;
        this.work = work;
        slowness = graph.shots() > MOST_CACHED_SHOTS ? 3 : 1;
        price = new int[graph.shots()];
        cost = new int[graph.places()];
        via = new int[graph.places()];
        chosenGivers = new int[graph.places()];
        chosenUsers = new int[graph.places()];
        chosen = new SparseSet(graph.shots());
        survivors = new SparseSet(graph.enemies());
        unreached = new SparseSet(graph.targets());
        revisited = new StampedSet(graph.shots());
        Arrays.fill(price, FULL_PRICE);
        Arrays.fill(cost, OUT_OF_REACH);
        Arrays.fill(via, NONE);
        for (int target = 0; target < graph.targets(); target++) {
            missing(target).add(target);
        }
        for (int shot = 0; shot < graph.shots(); shot++) {
            if (graph.needs(shot).length == 0) {
                relax(shot);
            }
        }
        settle();
    }

    SparseSet chosen() {
        return chosen;
    }

    /** The enemies that the chosen shots do not give. */
    SparseSet survivors() {
        return survivors;
    }

    /** The destinations that the chosen shots do not give. */
    SparseSet unreached() {
        return unreached;
    }

    private SparseSet missing(int target) {
        return target < graph.enemies() ? survivors : unreached;
    }

    boolean wins() {
        return survivors.size() <= graph.spare() && unreached.size() == 0;
    }

    int costOfPlace(int place) {
        return cost[place];
    }

    int costOfShot(int shot) {
        int total = price[shot];
        for (int need : graph.needs(shot)) {
            if (cost[need] == OUT_OF_REACH) {
                return OUT_OF_REACH;
            }
            // Needs that share a way count it twice, so along a chain of them the sum can double each time.
            total = Math.min(total + cost[need], OUT_OF_REACH - 1);
        }
        return total;
    }

    /** The cheapest giver of a place that is within reach. */
    int via(int place) {
        return via[place];
    }

    /** A quick test that every chosen shot passes if the set wins without it and each other shot still fires. */
    boolean maySpare(int shot) {
        int killsLost = 0;
        for (int place : graph.gives(shot)) {
            if (chosenGivers[place] == 1 && via[place] == shot && cost[place] == 0) {
                if (chosenUsers[place] > 0 || graph.isDestination(place)) {
                    return false;
                }
                killsLost += place < graph.enemies() ? 1 : 0;
            }
        }
        return survivors.size() + killsLost <= graph.spare();
    }

    /** Costs are up to date after {@link #settle()}. */
    void choose(int shot) {
        chosen.add(shot);
        count(shot, 1);
        price[shot] = 0;
        relax(shot);
    }

    /** Takes a shot out and puts a price on it. Costs are up to date after {@link #settle()}. */
    void drop(int shot, int newPrice) {
        chosen.remove(shot);
        count(shot, -1);
        price[shot] = newPrice;
        int next = lost.size();
        loseGiftsOf(shot);
        for (; next < lost.size(); next++) {
            for (int user : graph.users(lost.get(next))) {
                loseGiftsOf(user);
            }
        }
    }

    /**
     * Finds new ways to the places that were lost, and passes on every fall in cost, cheapest first. If the budget ends
     * on the way, costs stay too high, so the set never seems to win when it does not.
     */
    void settle() {
        revisited.clear();
        while (!lost.isEmpty()) {
            for (int giver : graph.givers(lost.pop())) {
                if (revisited.add(giver)) {
                    relax(giver);
                }
            }
        }
        while (!cheapened.isEmpty() && work.mayGoOn()) {
            int key = cheapened.leastKey();
            int place = cheapened.pop();
            work.add(StepCosts.POP_CHEAPEST_PLACE);
            if (key == cost[place]) {
                for (int user : graph.users(place)) {
                    relax(user);
                }
            }
        }
    }

    private void count(int shot, int change) {
        for (int place : graph.gives(shot)) {
            chosenGivers[place] += change;
        }
        for (int place : graph.needs(shot)) {
            chosenUsers[place] += change;
        }
    }

    private void loseGiftsOf(int shot) {
        work.add(slowness * StepCosts.loseGifts(graph.gives(shot).length));
        for (int place : graph.gives(shot)) {
            if (via[place] == shot) {
                if (cost[place] == 0 && place < graph.targets()) {
                    missing(place).add(place);
                }
                cost[place] = OUT_OF_REACH;
                via[place] = NONE;
                lost.add(place);
            }
        }
    }

    private void relax(int shot) {
        int total = costOfShot(shot);
        work.add(slowness * StepCosts.relaxShot(graph.gives(shot).length));
        for (int place : graph.gives(shot)) {
            if (total < cost[place]) {
                cost[place] = total;
                via[place] = shot;
                cheapened.add(total, place);
                if (total == 0 && place < graph.targets()) {
                    missing(place).remove(place);
                }
            }
        }
    }
}
