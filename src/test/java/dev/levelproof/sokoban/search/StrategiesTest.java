package dev.levelproof.sokoban.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.Slip;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Guide;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Search;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Strategies that the portfolio seldom needs on a level of a test's size, each on its own. */
class StrategiesTest {
    private static final String UNSOLVED = "-";

    /** The name of the search that found a solution, which is replayed. The audit is on. */
    private static String winner(Strategy strategy, List<String> rows, String oldSolution) {
        Board board = Board.of(rows);
        Guide guide = Guide.of(board, oldSolution).orElse(null);
        Work work = new Work(new Meter(Budget.ofEffort(40_000)), true);
        try {
            Search search =
                    strategy.start(Task.of(Problem.forward(board), work, Role.leading(Task.Scope.FULL, 0, guide)));
            SearchResult result = SearchResult.RUNNING;
            while (result instanceof SearchResult.Running) {
                result = search.advance();
            }
            assertThat(Replay.confirms(
                            rows, ((SearchResult.Found) result).solution().toLurd(board)))
                    .isTrue();
            return search.name();
        } catch (Work.Spent spent) {
            return UNSOLVED;
        }
    }

    @Test
    void meetingInTheMiddleSolvesLevelsOnItsOwn() {
        List<String> winners = new ArrayList<>();
        for (int seed = 0; seed < 30; seed++) {
            winners.add(winner(
                    new MeetingStrategy(), PulledLevel.random(seed, 9, 11, 10).rows(), ""));
        }
        assertThat(winners).filteredOn("meet-in-the-middle"::equals).hasSizeGreaterThan(24);
    }

    @Test
    void anOldSolutionGuidesTheAttempts() {
        List<String> winners = new ArrayList<>();
        for (int seed = 0; winners.size() < 25; seed++) {
            PulledLevel level = PulledLevel.random(seed, 10, 12, 10);
            Slip.random(level.rows(), new SplittableRandom(seed))
                    .filter(slip -> Replay.of(slip.rows(), level.solution()).solution() == null)
                    .ifPresent(slip -> winners.add(winner(new FessStrategy(), slip.rows(), level.solution())));
        }
        assertThat(winners).filteredOn(name -> name.startsWith("guided-")).hasSizeGreaterThan(12);
    }
}
