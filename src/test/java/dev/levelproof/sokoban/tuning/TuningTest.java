package dev.levelproof.sokoban.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TuningTest {
    @Test
    void everyStandardValueIsInItsRange() {
        for (Parameter parameter : Parameter.values()) {
            assertThat(Tuning.STANDARD.get(parameter))
                    .as("%s", parameter)
                    .isBetween(parameter.least(), parameter.most());
        }
    }

    @Test
    void aValueOutOfRangeIsRefused() {
        for (double value : new double[] {-0.1, 1, Double.NaN}) {
            assertThatThrownBy(() -> Tuning.STANDARD.with(Parameter.MEETING_SHARE, value))
                    .hasMessageStartingWith("MEETING_SHARE must be from 0.0 to 0.95");
        }
    }

    @Test
    void valuesAtTheEndsOfTheRangesChangeTheSearchButNotTheTruth() {
        List<String> rows = PulledLevel.random(3, 12, 14, 18).rows();
        Set<Long> nodes = new HashSet<>();
        for (int seed = 0; seed < 24; seed++) {
            Work work = new Work(new Meter(Budget.ofEffort(30_000)));
            Problem problem = Problem.forward(Board.of(rows), Deadline.NONE, extremes(new SplittableRandom(seed)));

            Answer answer = Solver.solve(problem, work, SpareCores.NONE);

            assertThat(answer).isNotInstanceOf(Answer.Unsolvable.class);
            if (answer instanceof Answer.Solved solved) {
                assertThat(Replay.confirms(rows, solved.lurd())).isTrue();
            }
            nodes.add(work.nodes());
        }
        assertThat(nodes).hasSizeGreaterThan(5);
    }

    private static Tuning extremes(SplittableRandom random) {
        Tuning tuning = Tuning.STANDARD;
        for (Parameter parameter : Parameter.values()) {
            tuning = tuning.with(parameter, random.nextBoolean() ? parameter.least() : parameter.most());
        }
        return tuning;
    }
}
