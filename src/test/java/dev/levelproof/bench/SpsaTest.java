package dev.levelproof.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class SpsaTest {
    private static final Parameter TOO_LOW = Parameter.ATTEMPT_PATIENCE;
    private static final Parameter TOO_HIGH = Parameter.WINDOW_LEAST_POSITIONS;

    @Test
    void findsTheBestValuesThroughNoise() {
        Spsa spsa = new Spsa(Tuning.STANDARD, List.of(TOO_LOW, TOO_HIGH), 0.02);
        SplittableRandom random = new SplittableRandom(1);

        for (int round = 0; round < 3000; round++) {
            Spsa.Match match = spsa.nextMatch(random);
            double first = meanTime(match.first()) * random.nextExponential();
            double second = meanTime(match.second()) * random.nextExponential();
            spsa.learn(match, (second - first) / (second + first));
        }

        assertThat(spsa.value(TOO_LOW) / TOO_LOW.standard()).isBetween(2.2, 4.0);
        assertThat(spsa.value(TOO_HIGH) / TOO_HIGH.standard()).isBetween(0.37, 0.67);
    }

    /** It is least at three times the one standard value, and half the other. */
    private static double meanTime(Tuning tuning) {
        double low = Math.log(tuning.get(TOO_LOW) / TOO_LOW.standard() / 3);
        double high = Math.log(tuning.get(TOO_HIGH) / TOO_HIGH.standard() * 2);
        return Math.exp((low * low + high * high) / 2);
    }
}
