package dev.levelproof.bomb.shots;

import dev.levelproof.bomb.util.MinHeap;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds landmarks that share no shot, so that their number is a lower bound: Wong's dual ascent for Steiner trees, with
 * unit costs. It grows a zone back from each enemy over the shots already used, smallest landmark first.
 */
public final class DisjointLandmarks {
    private final ShotGraph graph;
    private final StepMeter work;
    private final GoalZone zone;
    private final ShotClosure everyShot;
    private final boolean[] used;
    private final boolean[] finished;

    private DisjointLandmarks(ShotGraph graph, StepMeter work) {
        this.graph = graph;
        this.work = work;
        zone = new GoalZone(graph, work);
        everyShot = new ShotClosure(graph, work);
        used = new boolean[graph.shots()];
        finished = new boolean[graph.enemies()];
        for (int shot = 0; shot < graph.shots(); shot++) {
            everyShot.add(shot);
        }
    }

    /**
     * As many as the budget allows. There are none unless every enemy must die.
     *
     * @param trimmed whether to {@link GoalZone#trim} them, for use as rows
     */
    public static List<int[]> of(ShotGraph graph, boolean trimmed, StepMeter work) {
        return graph.spare() > 0 ? List.of() : new DisjointLandmarks(graph, work).find(trimmed);
    }

    private List<int[]> find(boolean trimmed) {
        List<int[]> landmarks = new ArrayList<>();
        MinHeap enemies = new MinHeap();
        for (int enemy = 0; enemy < graph.enemies(); enemy++) {
            enemies.add(graph.givers(enemy).length, enemy);
        }
        while (!enemies.isEmpty() && work.mayGoOn()) {
            int expectedSize = enemies.leastKey();
            int enemy = enemies.pop();
            if (!growZone(enemy)) {
                finished[enemy] = true;
                continue;
            }
            int[] landmark = zone.landmark();
            if (landmark.length <= expectedSize) {
                landmarks.add(trimmed ? zone.trim(landmark) : landmark);
                for (int shot : landmark) {
                    used[shot] = true;
                }
            }
            enemies.add(landmark.length, enemy);
        }
        return landmarks;
    }

    /** Makes each used shot that gives into the zone need it too. False if the start, or another enemy, is met. */
    private boolean growZone(int enemy) {
        zone.clear();
        zone.add(enemy);
        for (int next = 0; next < zone.places().size(); next++) {
            int place = zone.places().get(next);
            if (place != enemy && place < graph.enemies() && !finished[place]) {
                return false;
            }
            work.add(StepCosts.growZone(graph.givers(place).length));
            for (int giver : graph.givers(place)) {
                if (used[giver] && !zone.isNeededBy(giver)) {
                    if (graph.needs(giver).length == 0) {
                        return false;
                    }
                    zone.add(everyShot.lastNeed(giver));
                }
            }
        }
        return true;
    }
}
