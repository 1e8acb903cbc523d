package dev.levelproof.bomb;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Verdict;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A seeded sample of what {@code BombEnumeration} checks in full. */
class TinyMapsTest {
    private static final int GRIDS_OF_EACH_SIZE = 60;

    @Test
    void theEngineAgreesWithBruteForceUnderEveryRuleset() {
        EveryRuleset rulesets = new EveryRuleset();
        Random random = new Random(1);
        for (TinyMaps maps : TinyMaps.ALL) {
            random.longs(GRIDS_OF_EACH_SIZE, 0, maps.count()).forEach(number -> maps.check(number, rulesets));
        }

        assertThat(rulesets.verdicts())
                .containsOnlyKeys(Verdict.SOLVED, Verdict.DEAD_START, Verdict.UNSOLVABLE, Verdict.INVALID)
                .allSatisfy((verdict, times) -> assertThat(times).isGreaterThan(500));
    }
}
