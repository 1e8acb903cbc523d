package dev.levelproof.sokoban.difficulty;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.sokoban.difficulty.WithinPackFit.Played;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class FitDifficultyTest {
    private static final List<Measure> MEASURES = List.of(Measure.LOST_SHARE, Measure.NARROWNESS);
    private static final int PACKS = 6;
    private static final int PLACES = 100;

    private final Random random = new Random(1);

    private interface Maker {
        Played level(int pack, int place);
    }

    @Test
    void findsASignalThatIsThere() {
        List<Played> levels = levels(PACKS, (pack, place) -> {
            double lost = random.nextDouble();
            return played(pack, place, lost + 0.05 * random.nextDouble(), lost, random.nextDouble());
        });

        FitDifficulty.Agreement agreement = new FitDifficulty(levels).crossValidate(MEASURES);

        assertThat(agreement.withinPacks()).isGreaterThan(0.95);
        assertThat(agreement.overall()).isGreaterThan(0.95);
    }

    /** Each pack has a rule of its own, which only a fit that had seen the pack could follow. */
    @Test
    void learnsNothingFromThePackThatItIsTestedOn() {
        List<Played> levels = levels(2, (pack, place) -> {
            double lost = random.nextDouble();
            double narrowness = random.nextDouble();
            return played(pack, place, pack == 0 ? lost : narrowness, lost, narrowness);
        });

        assertThat(new FitDifficulty(levels).crossValidate(MEASURES).withinPacks())
                .isLessThan(0.3);
    }

    /** Later levels are narrower and keep only the better players, but narrowness itself does nothing. */
    @Test
    void doesNotBlameTheBoardForPlayersWhoDropOut() {
        assertNarrownessCountsForLittle(levels(PACKS, (pack, place) -> {
            double lost = random.nextDouble();
            double late = Math.log(place) / 3;
            return played(pack, place, lost - late, lost, late + random.nextDouble());
        }));
    }

    @Test
    void doesNotBlameTheBoardForAPacksAudience() {
        assertNarrownessCountsForLittle(levels(PACKS, (pack, place) -> {
            double lost = random.nextDouble();
            return played(pack, place, lost + 0.2 * pack, lost, 0.2 * pack + random.nextDouble());
        }));
    }

    private static void assertNarrownessCountsForLittle(List<Played> levels) {
        WithinPackFit fit = new WithinPackFit(levels, MEASURES);

        assertThat(Math.abs(fit.weight(Measure.NARROWNESS))).isLessThan(0.1 * fit.weight(Measure.LOST_SHARE));
    }

    private static List<Played> levels(int packs, Maker maker) {
        List<Played> levels = new ArrayList<>();
        for (int i = 0; i < packs * PLACES; i++) {
            levels.add(maker.level(i / PLACES, 1 + i % PLACES));
        }
        return levels;
    }

    private static Played played(int pack, int place, double failureRate, double lost, double narrowness) {
        Profile profile = new Profile(true, Map.of(Measure.LOST_SHARE, lost, Measure.NARROWNESS, narrowness), null);
        return new Played("pack " + pack, place, failureRate, profile);
    }
}
