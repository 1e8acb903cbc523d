package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.Judge;
import dev.levelproof.level.Cell;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.solution.Guide;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** What the engine makes of a level that was solved, and has then had one slip. */
class EditedLevelsTest {
    private static final SolveOptions AMPLE = SolveOptions.of(Budget.ofEffort(500_000), Optimize.NONE);

    private record Case(PulledLevel before, Slip slip) {
        Level cold() {
            return Level.of(Game.SOKOBAN, slip.rows());
        }

        Level withStaleSolution(String moves) {
            return cold().withSolutions(List.of(new StoredSolution("Solution", moves, 1)));
        }

        Level withEarlierVersion() {
            return cold().withEarlier(new EarlierVersion(before.rows(), before.solution()));
        }
    }

    private static List<Case> cases(int count, int height, int width, int boxes) {
        List<Case> cases = new ArrayList<>();
        for (int seed = 0; cases.size() < count; seed++) {
            PulledLevel level = PulledLevel.random(seed, height, width, boxes);
            Slip.random(level.rows(), new SplittableRandom(seed)).ifPresent(slip -> cases.add(new Case(level, slip)));
        }
        return cases;
    }

    @Test
    void undoingTheEditIsTheRepairAndTheVerdictIsTheSameWithAnyGuide() {
        int lost = 0;
        for (Case edited : cases(300, 7, 8, 4)) {
            Outcome cold = Judge.judge(edited.cold(), AMPLE).outcome();
            Outcome known = Judge.judge(edited.withEarlierVersion(), AMPLE).outcome();
            Outcome stale = Judge.judge(edited.withStaleSolution(edited.before().solution()), AMPLE)
                    .outcome();
            assertThat(List.of(known.verdict(), stale.verdict())).containsOnly(cold.verdict());
            if (cold.verdict().isLost()) {
                lost++;
                Explanation.Repair repair = known.explanation().repair();
                assertThat(repair.undo()).isTrue();
                assertThat(repair.cell()).isEqualTo(edited.slip().to());
                assertThat(repair.to()).isEqualTo(edited.slip().from());
                assertThat(repair.describe()).startsWith("undo the edit: ");
                assertThat(stale.explanation().repair().undo())
                        .as(edited.toString())
                        .isTrue();
            }
        }
        assertThat(lost).isGreaterThan(20);
    }

    @Test
    void aGuideFindsTheEditFromTheMovesAloneInAnyCaseAndAfterThePlayerHasMoved() {
        List<String> rows = List.of("########", "#@ $ #.#", "# $  . #", "########");
        String moves = "rRRRlllldRRR";
        assertThat(Guide.of(Board.of(rows), moves).orElseThrow().conflicts()).containsExactly(new Cell(1, 5));
        assertThat(Guide.of(Board.of(rows), moves.toLowerCase(Locale.ROOT))
                        .orElseThrow()
                        .conflicts())
                .containsExactly(new Cell(1, 5));
        List<String> playerMoved = List.of("########", "# @$  .#", "# $  . #", "########");
        Guide shifted = Guide.of(Board.of(playerMoved), moves).orElseThrow();
        assertThat(shifted.start()).isEqualTo(new Cell(1, 1));
        assertThat(shifted.conflicts()).isEmpty();
        assertThat(Guide.of(Board.of(rows), "uuuuuuuuuuUUUUUUUUUU")).isEqualTo(Optional.empty());
    }

    @Test
    void aProofOfAPartNamesItAndIsCertified() {
        // The two boxes on the left jam each other, beside more boxes than any search of the whole could cover.
        Level level = Level.of(Game.SOKOBAN, """
                ####################
                #                  #
                #                  #
                ## ##  $ $ $ $ $ $ #
                ##$##              #
                ## ##  $ $ $ $ $ $ #
                ##$##              #
                ## ##              #
                #                  #
                #      ..........  #
                #      ....    @   #
                ####################
                """.lines().toList());
        Outcome outcome = new SokobanEngine().solve(level, AMPLE);
        assertThat(outcome.verdict()).isEqualTo(Verdict.UNSOLVABLE);
        assertThat(outcome.explanation().lostBoxes()).isNotEmpty().allMatch(box -> box.col() < 4);
        assertThat(new SokobanEngine().certify(level, AMPLE).orElseThrow().lines())
                .hasSizeLessThan(200);
    }
}
