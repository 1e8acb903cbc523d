package dev.levelproof.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * How much faster one build or setting settles levels than another, and whether that is more than luck.
 *
 * <p>A search that keeps restarting settles a level at a roughly steady rate, which differs hugely between levels. So
 * the rates are compared level by level, and pooled by the method of Mantel and Haenszel. A run that hits its limit
 * adds its time and no success. The interval comes from drawing the levels again at random, a bootstrap.
 *
 * @param speedUp the new rate over the old; the truth is between {@code low} and {@code high} 19 times in 20
 */
record PairedComparison(int levels, double speedUp, double low, double high) {
    private static final int DRAWS = 2000;

    /** One level's successes on each side, weighted by the other side's share of the time. */
    private record Evidence(double forOld, double forNew) {}

    /** Compares the levels that both lists have, by a measure of what a run cost. */
    static PairedComparison of(List<SolverRun> older, List<SolverRun> newer, ToDoubleFunction<SolverRun> cost) {
        Map<String, List<SolverRun>> olderByLevel = byLevel(older);
        List<Evidence> evidence = new ArrayList<>();
        byLevel(newer).forEach((level, runs) -> {
            if (olderByLevel.containsKey(level)) {
                evidence.add(weigh(olderByLevel.get(level), runs, cost));
            }
        });
        SplittableRandom random = new SplittableRandom(0);
        double[] draws = new double[DRAWS];
        Arrays.setAll(
                draws,
                unused -> ratio(evidence.stream()
                        .map(any -> evidence.get(random.nextInt(evidence.size())))
                        .toList()));
        Arrays.sort(draws);
        return new PairedComparison(evidence.size(), ratio(evidence), draws[DRAWS / 40], draws[DRAWS - 1 - DRAWS / 40]);
    }

    boolean isMoreThanNoise() {
        return low > 1 || high < 1;
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "%.2f times as fast on %d levels (%.2f to %.2f): %s",
                speedUp,
                levels,
                low,
                high,
                isMoreThanNoise() ? "more than noise" : "within noise");
    }

    private static Map<String, List<SolverRun>> byLevel(List<SolverRun> runs) {
        return runs.stream().collect(Collectors.groupingBy(SolverRun::level, TreeMap::new, Collectors.toList()));
    }

    private static Evidence weigh(List<SolverRun> older, List<SolverRun> newer, ToDoubleFunction<SolverRun> cost) {
        double olderCost = older.stream().mapToDouble(cost).sum();
        double newerCost = newer.stream().mapToDouble(cost).sum();
        double newerShare = olderCost + newerCost == 0 ? 0.5 : newerCost / (olderCost + newerCost);
        return new Evidence(successes(older) * newerShare, successes(newer) * (1 - newerShare));
    }

    private static long successes(List<SolverRun> runs) {
        return runs.stream().filter(SolverRun::settled).count();
    }

    private static double ratio(List<Evidence> evidence) {
        return evidence.stream().mapToDouble(Evidence::forNew).sum()
                / evidence.stream().mapToDouble(Evidence::forOld).sum();
    }
}
