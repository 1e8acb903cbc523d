package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.plain.SecondOpinion;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SecondOpinionTest {
    private static Level level(String rows, String win) {
        return NotedLevel.of(List.of(rows.split("/")), "Win: " + win, "Edge: wall");
    }

    /** The searches are made to go wrong by giving them a board with one wall or pit too many. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '@$.^ * '             | '@$#. * '             | goals        | AUTO   | is DEAD_START   | 1 push
            '@$  E/#   #'         | '@$  E/#####'         | exit         | NONE   | is UNSOLVABLE   | 1 push
            '     /@$ . /     /     ' | '     /@$#. /     /     ' | boxes, goals | AUTO   | needs 4 pushes  | 2 pushes
            '@ E/   '             | '@#E/   '             | exit         | MOVES  | needs 4 moves   | 2 moves
            """)
    void aFalseClaimIsAFaultAndNoVerdict(
            String rows, String misread, String win, Optimize optimize, String claim, String truth) {
        Level level = level(rows, win);
        Level other = level(misread, win);
        SolveOptions options = SolveOptions.of(Budget.ofEffort(1_000_000), optimize);
        Work work = new Work(options.startMeter());
        PlayableLevel wrong = PlayableLevel.of(other, Drawing.of(other), work);

        assertThatIllegalStateException()
                .isThrownBy(() -> SokobanEngine.checked(level, Drawing.of(level), wrong, work, options))
                .withMessageContainingAll(claim, "wins it in " + truth);
    }

    /** That no true claim is refused is shown by {@link TinyBoardsTest}. */
    @ParameterizedTest
    @MethodSource("dev.levelproof.sokoban.TinyBoards#wins")
    void anOptimumThatIsOneTooHighIsRefused(String win) {
        SplittableRandom random = new SplittableRandom(win.hashCode());
        int refused = 0;
        for (int i = 0; i < 1000 && refused < 100; i++) {
            List<String> rows = new TinyBoards(2, 4, win).playable(random);
            Drawing drawing = Drawing.of(NotedLevel.of(rows, "Win: " + win));
            for (Unit unit : List.of(Unit.PUSHES, Unit.MOVES)) {
                int fewest =
                        unit == Unit.MOVES ? PlainSearch.fewestMoves(rows, win) : PlainSearch.fewestPushes(rows, win);
                if (fewest != PlainSearch.LOST) {
                    Solution claimed = new Solution.Moves("R".repeat(fewest + 1), unit);
                    assertThatIllegalStateException()
                            .isThrownBy(() -> SecondOpinion.checkOptimum(drawing, claimed))
                            .withMessageEndingWith("wins it in " + unit.count(fewest));
                    refused++;
                }
            }
        }
        assertThat(refused).isPositive();
    }
}
