package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A sample of what {@code TinyBoardsCheck} goes through in full, and of somewhat larger boards. */
class TinyBoardsTest {
    private static final int[][] SIZES = {{1, 7}, {7, 1}, {2, 3}, {2, 5}, {3, 3}, {4, 3}};
    private static final int BOARDS_OF_A_SIZE = 80;
    private static final List<Optimize> MODES = List.of(Optimize.PUSHES, Optimize.MOVES, Optimize.AUTO);

    @ParameterizedTest
    @MethodSource("dev.levelproof.sokoban.TinyBoards#rulesets")
    void verdictsOptimaAndBoundsAreTheTrueOnes(String win) {
        SplittableRandom random = new SplittableRandom(win.hashCode());
        List<Verdict> verdicts = new ArrayList<>();
        for (int[] size : SIZES) {
            TinyBoards boards = new TinyBoards(size[0], size[1], win);
            for (int i = 0; i < BOARDS_OF_A_SIZE; i++) {
                verdicts.add(boards.check(boards.random(random), random.nextBoolean(), MODES));
            }
        }

        assertThat(verdicts).contains(Verdict.SOLVED).anyMatch(Verdict::isLost);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 | '@$.^ * '        | goals
            1 | '@$.^ * '        | boxes, goals
            1 | 'E@$.^^ * '      | goals, exit
            1 | '@$.^^ * $'      | goals
            """)
    void aGoalThatHasItsBoxNeedsNoVisit(int height, String cells, String win) {
        assertThat(new TinyBoards(height, cells.length() / height, win).check(cells, true, MODES))
                .isEqualTo(Verdict.SOLVED);
    }

    @Test
    void theNumbersGiveEveryBoardOnce() {
        TinyBoards boards = new TinyBoards(1, 3, "goals");

        assertThat(LongStream.range(0, boards.count()).mapToObj(boards::board))
                .hasSize(3 * 2 * 7 * 7)
                .doesNotHaveDuplicates()
                .allMatch(cells -> cells.matches("[ #$*.^E]*[@+][ #$*.^E]*") && cells.length() == 3);
    }
}
