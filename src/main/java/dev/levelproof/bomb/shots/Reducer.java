package dev.levelproof.bomb.shots;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Shrinks a shot graph. Each rule keeps the fewest bombs, and a plan of the small graph is a plan of the large one. */
public final class Reducer {
    /** The table of what each place implies grows with the square of this. */
    public static final int MOST_PLACES = 4096;

    /** The rules, which tests switch on one at a time. */
    public enum Reduction {
        /** A shot need not give what the player must already have in order to fire it. */
        KNOWN_GIFTS,
        /** A shot need not ask for a place that another of its needs implies. */
        KNOWN_NEEDS,
        /** A shot goes if another can always be fired in its stead and gives as much. */
        DOMINANCE,
        /** A place goes unless it is a target or a shot that leads to a target needs it. */
        RELEVANCE
    }

    private final ShotGraph graph;
    private final StepMeter work;
    private final int words;

    /** For each place, the places that the player has whenever they have it. All bits for one that is out of reach. */
    private final long[][] implied;

    private final long[] known;
    private final int[][] needs;
    private final int[][] gives;
    private final boolean[] kept;
    private final IntList scratch = new IntList();

    private Reducer(ShotGraph graph, StepMeter work) {
        this.graph = graph;
        this.work = work;
        words = (graph.places() + Long.SIZE - 1) / Long.SIZE;
        implied = new long[graph.places()][words];
        known = new long[words];
        needs = new int[graph.shots()][];
        gives = new int[graph.shots()][];
        kept = new boolean[graph.shots()];
    }

    /** Applies the rules again for as long as that pays. If the budget ends, the graph is reduced less. */
    public static ShotGraph reduce(ShotGraph graph, Set<Reduction> rules, StepMeter work) {
        ShotGraph reduced = graph;
        int before;
        do {
            before = reduced.shots();
            reduced = new Reducer(reduced, work).pass(rules);
        } while (reduced.shots() < before - before / 50);
        return reduced;
    }

    private ShotGraph pass(Set<Reduction> rules) {
        if (!findImplied()) {
            return graph;
        }
        for (int shot = 0; shot < kept.length; shot++) {
            gatherKnown(graph.needs(shot));
            needs[shot] = rules.contains(Reduction.KNOWN_NEEDS) ? essential(graph.needs(shot)) : graph.needs(shot);
            gives[shot] = rules.contains(Reduction.KNOWN_GIFTS) ? unknown(graph.gives(shot)) : graph.gives(shot);
            kept[shot] &= gives[shot].length > 0;
        }
        boolean[] relevant = new boolean[graph.places()];
        if (rules.contains(Reduction.RELEVANCE)) {
            dropIrrelevant(relevant);
        } else {
            Arrays.fill(relevant, true);
        }
        if (rules.contains(Reduction.DOMINANCE)) {
            dropDominated();
        }
        return rebuild(relevant);
    }

    /**
     * A place implies what all its givers have in common: what they give, and what their needs imply. Starting from
     * everything and narrowing gives the largest such sets, which hold by induction over the shots of any plan. Marks
     * the shots that can ever be fired as kept, and returns false if the budget ends first.
     */
    private boolean findImplied() {
        int[] unmet = new int[kept.length];
        boolean[] reached = new boolean[graph.places()];
        boolean[] queued = new boolean[kept.length];
        IntList wave = new IntList();
        for (long[] row : implied) {
            Arrays.fill(row, -1L);
        }
        for (int shot = 0; shot < kept.length; shot++) {
            unmet[shot] = graph.needs(shot).length;
            if (unmet[shot] == 0) {
                wave.add(shot);
            }
        }
        while (!wave.isEmpty()) {
            int[] shots = wave.toArray();
            wave.clear();
            for (int shot : shots) {
                queued[shot] = false;
                kept[shot] = true;
                gatherKnown(graph.needs(shot));
                for (int place : graph.gives(shot)) {
                    known[place / Long.SIZE] |= 1L << place;
                }
                for (int place : graph.gives(shot)) {
                    if (narrow(implied[place]) || !reached[place]) {
                        wakeUsers(place, !reached[place], unmet, queued, wave);
                        reached[place] = true;
                    }
                }
                if (!work.mayGoOn()) {
                    return false;
                }
            }
        }
        return true;
    }

    private void wakeUsers(int place, boolean firstTime, int[] unmet, boolean[] queued, IntList wave) {
        work.add(StepCosts.wakeUsers(graph.users(place).length));
        for (int user : graph.users(place)) {
            unmet[user] -= firstTime ? 1 : 0;
            if (unmet[user] == 0 && !queued[user]) {
                queued[user] = true;
                wave.add(user);
            }
        }
    }

    private boolean narrow(long[] row) {
        long lost = 0;
        for (int word = 0; word < words; word++) {
            lost |= row[word] & ~known[word];
            row[word] &= known[word];
        }
        work.add(StepCosts.intersectPlaces(words));
        return lost != 0;
    }

    private void gatherKnown(int[] places) {
        Arrays.fill(known, 0);
        for (int place : places) {
            for (int word = 0; word < words; word++) {
                known[word] |= implied[place][word];
            }
        }
        work.add(StepCosts.uniteImplied(places.length, words));
    }

    private static boolean has(long[] set, int place) {
        return (set[place / Long.SIZE] & 1L << place) != 0;
    }

    private int[] unknown(int[] places) {
        scratch.clear();
        for (int place : places) {
            if (!has(known, place)) {
                scratch.add(place);
            }
        }
        return scratch.toArray();
    }

    /** Of two needs that imply each other, the later stays. */
    private int[] essential(int[] places) {
        scratch.clear();
        for (int i = 0; i < places.length; i++) {
            boolean isImplied = false;
            for (int k = 0; k < scratch.size(); k++) {
                isImplied |= has(implied[scratch.get(k)], places[i]);
            }
            for (int k = i + 1; k < places.length; k++) {
                isImplied |= has(implied[places[k]], places[i]);
            }
            if (!isImplied) {
                scratch.add(places[i]);
            }
        }
        return scratch.toArray();
    }

    private void dropIrrelevant(boolean[] relevant) {
        boolean[] useful = new boolean[kept.length];
        IntList open = new IntList();
        for (int target = 0; target < graph.targets(); target++) {
            relevant[target] = true;
            open.add(target);
        }
        while (!open.isEmpty()) {
            int place = open.pop();
            for (int giver : graph.givers(place)) {
                if (kept[giver] && !useful[giver] && contains(gives[giver], place)) {
                    useful[giver] = true;
                    markRelevant(needs[giver], relevant, open);
                }
            }
        }
        for (int shot = 0; shot < kept.length; shot++) {
            kept[shot] = useful[shot];
            scratch.clear();
            for (int place : gives[shot]) {
                if (relevant[place]) {
                    scratch.add(place);
                }
            }
            gives[shot] = scratch.toArray();
            work.add(StepCosts.filterGifts(gives[shot].length));
        }
    }

    private static void markRelevant(int[] places, boolean[] relevant, IntList open) {
        for (int place : places) {
            if (!relevant[place]) {
                relevant[place] = true;
                open.add(place);
            }
        }
    }

    /** One at a time, and only in favour of a shot that is still kept, so that one of two equals stays. */
    private void dropDominated() {
        long[] digests = new long[kept.length];
        for (int shot = 0; shot < kept.length; shot++) {
            for (int place : gives[shot]) {
                digests[shot] |= 1L << place;
            }
        }
        for (int shot = 0; shot < kept.length && work.mayGoOn(); shot++) {
            if (kept[shot]) {
                gatherKnown(needs[shot]);
                int[] rivals = graph.givers(rarest(gives[shot]));
                work.add(StepCosts.screenRivals(rivals.length));
                for (int i = 0; i < rivals.length && kept[shot]; i++) {
                    int rival = rivals[i];
                    boolean mayGiveAsMuch = (digests[shot] & ~digests[rival]) == 0;
                    kept[shot] = !(mayGiveAsMuch && rival != shot && kept[rival] && replaces(rival, shot));
                }
            }
        }
    }

    private int rarest(int[] places) {
        int rarest = places[0];
        for (int place : places) {
            rarest = graph.givers(place).length < graph.givers(rarest).length ? place : rarest;
        }
        return rarest;
    }

    private boolean replaces(int rival, int shot) {
        work.add(StepCosts.COMPARE_NEEDS);
        for (int place : needs[rival]) {
            if (!has(known, place)) {
                return false;
            }
        }
        for (int place : gives[shot]) {
            work.add(StepCosts.findGift(gives[rival].length));
            if (!contains(gives[rival], place)) {
                return false;
            }
        }
        return true;
    }

    private static boolean contains(int[] places, int wanted) {
        for (int place : places) {
            if (place == wanted) {
                return true;
            }
        }
        return false;
    }

    private ShotGraph rebuild(boolean[] relevant) {
        int[] numbers = new int[graph.places()];
        int places = 0;
        for (int place = 0; place < numbers.length; place++) {
            numbers[place] = relevant[place] ? places++ : Places.NONE;
        }
        List<ShotGraph.Shot> shots = new ArrayList<>();
        for (int shot = 0; shot < kept.length; shot++) {
            if (kept[shot]) {
                shots.add(new ShotGraph.Shot(
                        graph.cell(shot), renumber(needs[shot], numbers), renumber(gives[shot], numbers)));
            }
        }
        return new ShotGraph(places, graph.enemies(), graph.targets(), graph.killsToWin(), shots);
    }

    private int[] renumber(int[] places, int[] numbers) {
        int[] renumbered = new int[places.length];
        for (int i = 0; i < places.length; i++) {
            renumbered[i] = numbers[places[i]];
        }
        work.add(StepCosts.renumberPlaces(places.length));
        return renumbered;
    }
}
