package dev.levelproof.sokoban.search.fess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class FitMoveModelTest {
    @Test
    void recoversTheOddsThatMadeTheSamples() {
        SplittableRandom random = new SplittableRandom(1);
        List<MoveSample> samples = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            short[] values = {(short) random.nextInt(2), (short) random.nextInt(2)};
            double logit = -2 + 1.5 * values[0];
            samples.add(new MoveSample(values, random.nextDouble() < 1 / (1 + Math.exp(-logit))));
        }

        double[][] weights = FitMoveModel.fit(samples);

        assertThat(weights[0][1] - weights[0][0]).isBetween(1.35, 1.65);
        assertThat(weights[1][1] - weights[1][0]).isBetween(-0.15, 0.15);
    }

    @Test
    void theShippedWeightsCoverEveryTrait() {
        for (MoveTrait trait : MoveTrait.values()) {
            int first = trait.ordinal() * MoveTrait.VALUES;

            assertThat(Arrays.stream(MoveWeights.of(false), first, first + MoveTrait.VALUES)
                            .distinct())
                    .as(trait.name())
                    .hasSizeGreaterThan(1);
        }
    }
}
