package dev.levelproof.bomb.shots;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StampedSet;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.Arrays;

/**
 * A set of places, and the <em>landmark</em> that it stands for. The player starts with no place, so a plan that takes
 * any place of the zone has a first shot to do so: one that gives a place inside and needs none.
 */
public final class GoalZone {
    private final ShotGraph graph;
    private final StepMeter work;
    private final StampedSet inside;
    private final StampedSet examined;
    private final ShotClosure without;
    private final IntList places = new IntList();
    private final IntList entries = new IntList();
    private int enemies;
    private boolean holdsDestination;

    public GoalZone(ShotGraph graph, StepMeter work) {
        this.graph = graph;
        this.work = work;
        inside = new StampedSet(graph.places());
        without = new ShotClosure(graph, work);
        examined = new StampedSet(graph.shots());
    }

    public void clear() {
        inside.clear();
        places.clear();
        enemies = 0;
        holdsDestination = false;
    }

    public void add(int place) {
        if (inside.add(place)) {
            places.add(place);
            enemies += place < graph.enemies() ? 1 : 0;
            holdsDestination |= graph.isDestination(place);
        }
    }

    /** In the order added. */
    IntList places() {
        return places;
    }

    /** Whether it holds a destination, or more enemies than may be spared, so that every plan must enter it. */
    public boolean isUnavoidable() {
        return holdsDestination || enemies > graph.spare();
    }

    boolean isNeededBy(int shot) {
        return inside.containsAny(graph.needs(shot));
    }

    /** The shots that can be first to enter the zone, in rising order. */
    public int[] landmark() {
        entries.clear();
        examined.clear();
        for (int i = 0; i < places.size(); i++) {
            int[] givers = graph.givers(places.get(i));
            work.add(StepCosts.findEntries(givers.length));
            for (int giver : givers) {
                if (examined.add(giver) && !isNeededBy(giver)) {
                    entries.add(giver);
                }
            }
        }
        int[] landmark = entries.toArray();
        Arrays.sort(landmark);
        work.add(StepCosts.sortLandmark(landmark.length));
        return landmark;
    }

    /**
     * Leaves out the shots whose needs cannot be met without firing the landmark, since none of them can be its first.
     * This takes a pass over the whole graph, and repays it several times over in rounds of the relaxation.
     */
    public int[] trim(int[] landmark) {
        without.clear();
        int next = 0;
        for (int shot = 0; shot < graph.shots(); shot++) {
            if (next < landmark.length && landmark[next] == shot) {
                next++;
            } else {
                without.add(shot);
            }
        }
        entries.clear();
        for (int shot : landmark) {
            if (graph.needs(shot).length == 0 || without.gives(without.lastNeed(shot))) {
                entries.add(shot);
            }
        }
        return entries.toArray();
    }
}
