package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.difficulty.Rater;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The time runs out by cancellation, after a counted number of looks at the clock, so load changes nothing. */
class TimeLimitTest {
    private static final PulledLevel PULLED = PulledLevel.random(1, 50, 70, 40);
    private static final List<String> LARGE = PULLED.rows();

    private static Meter outOfTimeAfter(int looks) {
        AtomicInteger left = new AtomicInteger(looks);
        return new Meter(Budget.ofEffort(Budget.UNLIMITED), () -> left.decrementAndGet() < 0);
    }

    @Test
    void aRatingIsTheUsualOneOrNone() {
        Board board = Board.of(LARGE);

        for (int looks : new int[] {0, 1, 100}) {
            assertThat(Rater.rateInTime(board, outOfTimeAfter(looks))).isEmpty();
        }
        assertThat(Rater.rateInTime(board, outOfTimeAfter(Integer.MAX_VALUE)))
                .map(Rater.Rating::difficulty)
                .contains(Rater.rate(board));
    }

    @Test
    void aRatingDrawsOnNoEffort() {
        Board board = Board.of(LARGE);

        assertThat(Rater.rateInTime(board, new Meter(Budget.ofEffort(1))))
                .map(Rater.Rating::difficulty)
                .contains(Rater.rate(board));
    }

    @Test
    void theSurveyOfASmallBoardStopsToo() {
        Board board = Board.of(PulledLevel.random(1, 16, 16, 40).rows());

        assertThat(Rater.rateInTime(board, outOfTimeAfter(0))).isEmpty();
    }

    @Test
    void loopsThatAreChargedNothingStop() {
        Problem problem = Problem.forward(Board.of(LARGE), Deadline.of(outOfTimeAfter(0)));

        assertThatThrownBy(problem.reversed()::firstPlayers).isInstanceOf(Work.Spent.class);
        assertThatThrownBy(() -> problem.loneBox().endsReached(problem, problem.targetSquares()))
                .isInstanceOf(Work.Spent.class);
    }

    @Test
    void wheneverTheTimeRunsOutTheVerdictIsHonest() {
        List<String> lost =
                List.of(String.join("\n", LARGE).replaceFirst("#  ", "#\\$.").split("\n"));

        for (int looks = 0; looks < 300; looks += 1 + looks / 2) {
            Outcome outcome = solve(LARGE, looks);
            assertThat(outcome.verdict()).isEqualTo(Verdict.UNKNOWN);
            assertThat(outcome.findings().get(0).message()).startsWith("time ran out");
            assertThat(outcome.difficulty()).isNull();
            assertThat(solve(lost, looks).verdict()).isEqualTo(Verdict.DEAD_START);
        }
    }

    @Test
    void aStoredSolutionStillCountsAndTheMissingRatingIsReported() {
        Level level =
                Level.of(Game.SOKOBAN, LARGE).withSolutions(List.of(new StoredSolution("", PULLED.solution(), 0)));

        Outcome outcome = solve(level, 0);

        assertThat(outcome.verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(outcome.difficulty()).isNull();
        assertThat(outcome.findings())
                .extracting(Finding::message)
                .containsExactly("time ran out before the level was rated; raise --time-limit");
    }

    private static Outcome solve(List<String> rows, int looks) {
        return solve(Level.of(Game.SOKOBAN, rows), looks);
    }

    private static Outcome solve(Level level, int looks) {
        SolveOptions options = SolveOptions.of(Budget.ofEffort(Budget.UNLIMITED), Optimize.AUTO);
        return SokobanEngine.solve(level, options, new Work(outOfTimeAfter(looks)));
    }
}
