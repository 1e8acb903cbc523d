package dev.levelproof.bomb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Wrong answers are caught. That right ones pass shows in every other test of the engine. */
class BombSecondOpinionTest {

    @Test
    void onSmallMapsEveryFalseLossAndMostFalseOptimaAreCaught() {
        int solved = 0;
        int boundsCaught = 0;
        for (int seed = 0; seed < 300; seed++) {
            Level level = seed % 2 == 0 ? RandomMaps.tiny(seed) : RandomMaps.tinyVariant(seed);
            Outcome truth = Maps.solve(level);
            if (truth.verdict() != Verdict.DEAD_START) {
                assertCaught(level, Outcome.of(Verdict.DEAD_START, List.of()), "finds a useful first bomb");
            }
            if (truth.solution() instanceof Solution.Plan plan) {
                solved++;
                assertCaught(level, Outcome.of(Verdict.UNSOLVABLE, List.of()), "wins a map judged UNSOLVABLE");
                Solution.Plan tooHigh = new Solution.Plan(plan.lowerBound() + 1, plan.routes());
                Throwable fault = catchThrowable(() ->
                        BombSecondOpinion.confirm(new MapReader(level).map(), Outcome.solved(tooHigh, List.of())));
                if (fault != null) {
                    assertThat(fault).hasMessageContaining("beats the lower bound");
                    boundsCaught++;
                }
            }
        }
        assertThat(solved).isGreaterThan(50);
        assertThat(boundsCaught).isGreaterThan(solved * 9 / 10);
    }

    @Test
    void aMapOfAGamesSizeThatIsWronglyCalledLostIsCaught() {
        Level level = RandomMaps.pillars(2, 13, 31, 0.3, 14, "Range: 1", "Retreat: yes");

        assertCaught(level, Outcome.of(Verdict.UNSOLVABLE, List.of()), "wins a map judged UNSOLVABLE");
    }

    @Test
    void theSearchGivesUpOnAMapThatIsTooLargeForIt() {
        BombMap map = new MapReader(RandomMaps.pillars(1, 255, 255, 0.3, 500, "Range: 1")).map();

        assertThat(new PlainSearch(map, 200_000).winsWithin(BombMap.NO_LIMIT)).isFalse();
    }

    private static void assertCaught(Level level, Outcome wrong, String message) {
        assertThatIllegalStateException()
                .as("%s", level)
                .isThrownBy(() -> BombSecondOpinion.confirm(new MapReader(level).map(), wrong))
                .withMessageContaining(message);
    }
}
