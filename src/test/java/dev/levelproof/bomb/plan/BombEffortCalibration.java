package dev.levelproof.bomb.plan;

import dev.levelproof.bomb.RandomMaps;
import dev.levelproof.bomb.lp.BranchAndCut;
import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.bomb.shots.Bounds;
import dev.levelproof.bomb.shots.DisjointLandmarks;
import dev.levelproof.bomb.shots.Reducer;
import dev.levelproof.bomb.shots.ShotGraph;
import dev.levelproof.bomb.shots.ShotLister;
import dev.levelproof.bomb.util.StepMeter;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Times each group of {@code StepCosts} alone on seeded maps. A group that is charged rightly takes 1 ns a step. */
public final class BombEffortCalibration {
    private static final Budget EACH_PART = Budget.ofEffort(200_000);
    private static final long MEMORY = 96L << 20;
    private static final int DEFAULT_MAPS = 20;

    private final Map<String, Long> nanos = new LinkedHashMap<>();
    private final Map<String, Long> units = new LinkedHashMap<>();

    private BombEffortCalibration() {}

    /** Takes the number of maps. The first pass over them only warms the JVM. */
    public static void main(String[] args) {
        int maps = args.length > 0 ? Integer.parseInt(args[0]) : DEFAULT_MAPS;
        new BombEffortCalibration().measure(maps);
        BombEffortCalibration warm = new BombEffortCalibration();
        warm.measure(maps);
        System.out.println("| Group | ns a step |\n|---|---|");
        warm.nanos.forEach(
                (group, time) -> System.out.printf("| %s | %.2f |%n", group, time / (1000.0 * warm.units.get(group))));
    }

    private void measure(int maps) {
        for (int seed = 0; seed < maps; seed++) {
            measure(new MapReader(RandomMaps.pillars(seed, 31, 31, 0.3, 40, "Range: " + (2 + seed % 2))).map());
        }
    }

    private void measure(BombMap map) {
        int[] greedy = time("Greedy play", meter -> GreedyPlayer.play(map, meter));
        ShotGraph all = time(
                "Listing shots",
                meter -> new ShotLister(map, new StepMeter(meter)).list(ShotLister.ALL_BRICKS, MEMORY));
        ShotGraph graph = time(
                "Reductions",
                meter -> Reducer.reduce(all, EnumSet.allOf(Reducer.Reduction.class), new StepMeter(meter)));
        List<int[]> landmarks =
                time("Closures and landmarks", meter -> DisjointLandmarks.of(graph, true, new StepMeter(meter)));
        Bounds bounds = new Bounds(greedy, landmarks.size(), BombMap.NO_LIMIT, true);
        time("Local search", meter -> {
            new LocalSearch(graph, bounds, new StepMeter(meter), 0).run(EACH_PART.effort());
            return bounds;
        });
        time("Branch and cut", meter -> {
            new BranchAndCut(graph, landmarks, bounds, MEMORY, new StepMeter(meter), () -> {}).run();
            return bounds;
        });
    }

    private <T> T time(String group, Function<Meter, T> part) {
        Meter meter = new Meter(EACH_PART);
        long start = System.nanoTime();
        T result = part.apply(meter);
        nanos.merge(group, System.nanoTime() - start, Long::sum);
        units.merge(group, meter.spent(), Long::sum);
        return result;
    }
}
