package dev.levelproof.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PairedComparisonTest {
    private static final double LIMIT = 2;

    @Test
    void findsASpeedUpThoughManyRunsHitTheLimit() {
        PairedComparison comparison = PairedComparison.of(runs(1, 1), runs(2, 2), SolverRun::seconds);

        assertThat(comparison.isMoreThanNoise()).isTrue();
        assertThat(comparison.speedUp()).isBetween(1.6, 2.4);
    }

    @Test
    void seldomTakesLuckForAGain() {
        long falseAlarms = IntStream.range(0, 20)
                .filter(seed -> PairedComparison.of(runs(1, seed), runs(1, 100 + seed), SolverRun::seconds)
                        .isMoreThanNoise())
                .count();

        assertThat(falseAlarms).isLessThanOrEqualTo(3);
    }

    /** Levels whose mean times differ a hundredfold, with three runs of each. */
    private static List<SolverRun> runs(double speed, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<SolverRun> runs = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            int level = i / 3;
            double seconds = random.nextExponential() * 0.1 * Math.pow(100, level / 200.0) / speed;
            String strategy = seconds < LIMIT ? "any" : SolverRun.UNSETTLED;
            runs.add(new SolverRun("#" + level, i % 3, strategy, Math.min(seconds, LIMIT), 0, 0));
        }
        return runs;
    }
}
