package dev.levelproof.judge.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Playtest;
import dev.levelproof.store.Samples;
import org.junit.jupiter.api.Test;

class PlayerAgreementTest {
    /** Each level is its difficulty, then its wins in ten plays. */
    private static PlayerAgreement of(int... levels) {
        PlayerAgreement agreement = new PlayerAgreement();
        agreement.add(Samples.lost("unrated", 1), new Playtest(10, 0));
        for (int i = 0; i < levels.length; i += 2) {
            agreement.add(Samples.solved("p", i / 2 + 1, levels[i]), new Playtest(10, levels[i + 1]));
        }
        return agreement;
    }

    @Test
    void onlyTheOrderCounts() {
        assertThat(of(1, 9, 2, 8, 90, 7).rankCorrelation()).isEqualTo(1);
        assertThat(of(1, 9, 2, 8, 90, 7).widestGaps(5)).isEmpty();
        assertThat(of(1, 0, 2, 8, 90, 9).rankCorrelation()).isEqualTo(-1);
    }

    @Test
    void tiesShareTheirMeanRank() {
        // The ranks are 1, 2, 3, 4 and 2.5, 2.5, 1, 4: their products sum to 1.5, their squares to 5 and 4.5.
        PlayerAgreement agreement = of(10, 5, 20, 5, 30, 9, 40, 1);
        assertThat(agreement.rankCorrelation()).isEqualTo(0.32);
        assertThat(agreement.byDisagreement())
                .extracting(PlayerAgreement.Ranked::gap)
                .containsExactly(-2.0, 1.5, 0.5, 0.0);
    }

    @Test
    void thereIsNoCorrelationWithoutAnOrder() {
        assertThat(of(1, 9, 2, 8).rankCorrelation()).isNull();
        assertThat(of(1, 5, 2, 5, 3, 5).rankCorrelation()).isNull();
    }
}
