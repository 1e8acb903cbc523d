package dev.levelproof.workflow.export;

import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Chooses levels that differ from each other in difficulty, length of solution, size and what their boards hold. */
final class Variety {
    private Variety() {}

    /** What levels are compared by. Counts go by their logarithm, since 2 and 4 differ more than 42 and 44. */
    static List<Double> traitsOf(Level level, Outcome outcome) {
        Solution solution = Objects.requireNonNull(outcome.solution());
        List<Unit> units = solution.units();
        String cells = String.join("", level.rows());
        return List.of(
                Objects.requireNonNull(outcome.difficulty()).score(),
                Math.log1p(solution.length(units.get(0))),
                Math.log1p(solution.length(units.get(units.size() - 1))),
                Math.log1p(level.rows().size()),
                Math.log1p(level.rows().stream().mapToInt(String::length).max().orElse(0)),
                Math.log1p(
                        (double) cells.chars().filter(c -> c != '#' && c != ' ').count()),
                cells.chars().filter(c -> c == '#').count() / (double) cells.length());
    }

    /** Takes the first, and then again and again the one that is farthest from all that are taken. */
    static <T> List<T> choose(List<T> pool, Function<T, List<Double>> traits, int count) {
        if (pool.size() <= count) {
            return pool;
        }
        double[][] points = pool.stream()
                .map(item -> traits.apply(item).stream()
                        .mapToDouble(Double::doubleValue)
                        .toArray())
                .toArray(double[][]::new);
        scale(points);
        double[] nearest = new double[points.length];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        List<T> chosen = new ArrayList<>();
        for (int next = 0; chosen.size() < count; ) {
            chosen.add(pool.get(next));
            nearest[next] = -1;
            double[] taken = points[next];
            for (int i = 0; i < points.length; i++) {
                nearest[i] = Math.min(nearest[i], squaredDistance(points[i], taken));
            }
            for (int i = 0; i < points.length; i++) {
                next = nearest[i] > nearest[next] ? i : next;
            }
        }
        return chosen;
    }

    /** Makes each trait run from 0 to 1. */
    private static void scale(double[][] points) {
        for (int trait = 0; trait < points[0].length; trait++) {
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (double[] point : points) {
                least = Math.min(least, point[trait]);
                most = Math.max(most, point[trait]);
            }
            for (double[] point : points) {
                point[trait] = most > least ? (point[trait] - least) / (most - least) : 0;
            }
        }
    }

    private static double squaredDistance(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += (a[i] - b[i]) * (a[i] - b[i]);
        }
        return sum;
    }
}
