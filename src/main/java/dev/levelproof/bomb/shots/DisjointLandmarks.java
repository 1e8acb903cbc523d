package dev.levelproof.bomb.shots;

import dev.levelproof.bomb.util.MinHeap;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds landmarks that share no shot, so that their number is a lower bound: Wong's dual ascent for Steiner trees, with
 * unit costs. It grows a zone back from each target over the shots already used, smallest landmark first.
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
        finished = new boolean[graph.targets()];
        for (int shot = 0; shot < graph.shots(); shot++) {
            everyShot.add(shot);
        }
    }

    /**
     * As many as the budget allows. They lead to required targets only, so there are none if nothing is required.
     *
     * @param trimmed whether to {@link GoalZone#trim} them, for use as rows
     */
    public static List<int[]> of(ShotGraph graph, boolean trimmed, StepMeter work) {
        boolean anyRequired = IntStream.range(0, graph.targets()).anyMatch(graph::isRequired);
        return anyRequired ? new DisjointLandmarks(graph, work).find(trimmed) : List.of();
    }

    private List<int[]> find(boolean trimmed) {
        List<int[]> landmarks = new ArrayList<>();
        MinHeap targets = new MinHeap();
        for (int target = 0; target < graph.targets(); target++) {
            if (graph.isRequired(target)) {
                targets.add(graph.givers(target).length, target);
            }
        }
        while (!targets.isEmpty() && work.mayGoOn()) {
            int expectedSize = targets.leastKey();
            int target = targets.pop();
            if (!growZone(target)) {
                finished[target] = true;
                continue;
            }
            int[] landmark = zone.landmark();
            if (landmark.length <= expectedSize) {
                landmarks.add(trimmed ? zone.trim(landmark) : landmark);
                for (int shot : landmark) {
                    used[shot] = true;
                }
            }
            targets.add(landmark.length, target);
        }
        return landmarks;
    }

    /** Makes each used shot that gives into the zone need it too. False if the start, or another target, is met. */
    private boolean growZone(int target) {
        zone.clear();
        zone.add(target);
        for (int next = 0; next < zone.places().size(); next++) {
            int place = zone.places().get(next);
            if (place != target && graph.isRequired(place) && !finished[place]) {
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
