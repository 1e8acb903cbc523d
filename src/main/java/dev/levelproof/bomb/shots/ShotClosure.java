package dev.levelproof.bomb.shots;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.Arrays;

/** A set of shots, each fired as soon as its needs are met. It costs only as much as the shots in it. */
public final class ShotClosure {
    private static final int NEVER = Integer.MAX_VALUE;
    private static final int NONE = -1;

    private final ShotGraph graph;
    private final StepMeter work;

    /** How many useful shots were fired before each place was given. */
    private final int[] takenAt;

    /** A shot waits for one unmet need at a time, in a list linked through {@link #nextWaiting}. */
    private final int[] firstWaiting;

    private final int[] nextWaiting;
    private final IntList touched = new IntList();
    private final IntList woken = new IntList();
    private final IntList fired = new IntList();
    private int kills;
    private int destinations;

    public ShotClosure(ShotGraph graph, StepMeter work) {
        this.graph = graph;
        this.work = work;
        takenAt = new int[graph.places()];
        firstWaiting = new int[graph.places()];
        nextWaiting = new int[graph.shots()];
        Arrays.fill(takenAt, NEVER);
        Arrays.fill(firstWaiting, NONE);
    }

    public void clear() {
        while (!touched.isEmpty()) {
            int place = touched.pop();
            takenAt[place] = NEVER;
            firstWaiting[place] = NONE;
        }
        fired.clear();
        kills = 0;
        destinations = 0;
    }

    /** Adds a shot that is not yet in the set. */
    public void add(int shot) {
        woken.add(shot);
        while (!woken.isEmpty()) {
            fireOrWait(woken.pop());
        }
    }

    /** Starts again with a winning part of these shots, if they have one, from which no shot can be left out. */
    public void takeEnoughOf(int[] bestFirst) {
        clear();
        int size = 0;
        while (size < bestFirst.length && !wins()) {
            add(bestFirst[size++]);
        }
        if (!wins()) {
            return;
        }
        int[] shots = Arrays.copyOf(bestFirst, size);
        for (int doubted = size - 1; doubted >= 0 && work.mayGoOn(); doubted--) {
            takeAllBut(shots, size, doubted);
            if (wins()) {
                shots[doubted] = shots[--size];
            }
        }
        takeAllBut(shots, size, NONE);
    }

    private void takeAllBut(int[] shots, int size, int leftOut) {
        clear();
        for (int i = 0; i < size; i++) {
            if (i != leftOut) {
                add(shots[i]);
            }
        }
    }

    public boolean wins() {
        return kills >= graph.killsToWin() && destinations == graph.targets() - graph.enemies();
    }

    public boolean gives(int place) {
        return takenAt[place] != NEVER;
    }

    /** Of a shot that has needs, one that is not given, or else the one that was given last. */
    public int lastNeed(int shot) {
        int last = graph.needs(shot)[0];
        for (int need : graph.needs(shot)) {
            last = takenAt[need] > takenAt[last] ? need : last;
        }
        return last;
    }

    /** The cells of the shots that gave something new, in the order fired. */
    public int[] cells() {
        int[] cells = fired.toArray();
        for (int i = 0; i < cells.length; i++) {
            cells[i] = graph.cell(cells[i]);
        }
        return cells;
    }

    private void fireOrWait(int shot) {
        work.add(StepCosts.CHECK_NEEDS);
        for (int need : graph.needs(shot)) {
            if (takenAt[need] == NEVER) {
                nextWaiting[shot] = firstWaiting[need];
                firstWaiting[need] = shot;
                touched.add(need);
                return;
            }
        }
        boolean useful = false;
        work.add(StepCosts.fireShot(graph.gives(shot).length));
        for (int place : graph.gives(shot)) {
            if (takenAt[place] == NEVER) {
                useful = true;
                takenAt[place] = fired.size();
                touched.add(place);
                kills += place < graph.enemies() ? 1 : 0;
                destinations += graph.isDestination(place) ? 1 : 0;
                for (int waiting = firstWaiting[place]; waiting != NONE; waiting = nextWaiting[waiting]) {
                    woken.add(waiting);
                }
            }
        }
        if (useful) {
            fired.add(shot);
        }
    }
}
