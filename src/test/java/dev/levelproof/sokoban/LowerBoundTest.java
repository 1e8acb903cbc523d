package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.Judge;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A search for the optimum that is cut short still proves a bound, which is what refutes a hard level's par. */
class LowerBoundTest {
    @ParameterizedTest
    @CsvSource({"PUSHES, boxes", "MOVES, boxes", "PUSHES, goals", "MOVES, goals"})
    void theBoundIsTrueWhereverTheSearchIsCut(Unit unit, String win) {
        int partial = 0;
        for (long seed = 0; seed < 25; seed++) {
            PulledLevel pulled = PulledLevel.random(seed, 8, 8, unit == Unit.PUSHES ? 5 : 3);
            // A spare box sends the level to the other search. The old solution may no longer work then.
            List<String> rows = win.equals("boxes") ? pulled.rows() : withSpareBox(pulled.rows());
            Level level = stored(NotedLevel.of(rows, "Win: " + win), pulled.solution());
            int truth = unit == Unit.PUSHES ? PlainSearch.fewestPushes(rows, win) : PlainSearch.fewestMoves(rows, win);
            for (long effort = 2; effort < 3_000; effort += 1 + effort / 2) {
                Solution found = new SokobanEngine()
                        .solve(level, options(effort, Optimize.valueOf(unit.name())))
                        .solution();

                if (found != null) {
                    assertThat(found.lowerBound(unit)).as("%s", rows).isLessThanOrEqualTo(truth);
                    partial += found.optimal() == null && found.lowerBound(unit) > 0 ? 1 : 0;
                }
            }
        }
        assertThat(partial).isGreaterThan(10);
    }

    @Test
    void aParFarTooLowIsImpossibleThoughTheOptimumIsOutOfReach() {
        PulledLevel pulled = PulledLevel.random(1, 16, 16, 20);
        Level level = stored(NotedLevel.of(pulled.rows(), "Par: 5 moves"), pulled.solution());

        assertThat(Judge.judge(level, options(20_000, Optimize.NONE)).findings())
                .extracting(Finding::message)
                .singleElement()
                .asString()
                .matches("par is 5 moves, but at least \\d+ are needed, and the best known is \\d+");
    }

    private static List<String> withSpareBox(List<String> rows) {
        return List.of(
                String.join("\n", rows).replaceFirst("(?m)^(#+) ", "$1\\$").split("\n"));
    }

    private static Level stored(Level level, String moves) {
        return level.withSolutions(List.of(new StoredSolution("", moves, 0)));
    }

    private static SolveOptions options(long effort, Optimize optimize) {
        return new SolveOptions(Budget.ofEffort(effort), optimize, false, SpareCores.NONE, () -> false);
    }
}
