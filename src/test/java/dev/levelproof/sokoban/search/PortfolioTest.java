package dev.levelproof.sokoban.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Search;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PortfolioTest {
    private static final List<String> SOLVABLE = List.of("######", "#@$ .#", "######");

    /** A strategy whose search gives up at its first step. */
    private static final class Idle implements Strategy, IncompleteSearch {
        private final boolean applies;
        private int steps;
        private Work work;

        Idle(boolean applies) {
            this.applies = applies;
        }

        @Override
        public Set<Assumption> assumes() {
            return Set.of();
        }

        @Override
        public boolean appliesTo(Task task) {
            return applies;
        }

        @Override
        public long share(Round round) {
            return round.ticks();
        }

        @Override
        public Search start(Task task) {
            work = task.work();
            return this;
        }

        @Override
        public String name() {
            return "idle";
        }

        @Override
        public SearchResult.Unrefuted advance() {
            steps++;
            work.spend(Work.MILLISECOND);
            return SearchResult.RUNNING;
        }
    }

    @Test
    void aSearchThatIdleIsDroppedAndTheOthersGoOn() {
        Idle applies = new Idle(true);
        Idle doesNotApply = new Idle(false);
        Board board = Board.of(SOLVABLE);
        Work work = Work.unlimited();
        Task task = Task.of(Problem.forward(board), work, Role.leading(Task.Scope.LIGHT, 0, null));

        List<Strategy> strategies = List.of(doesNotApply, applies, new FessStrategy());
        try (HelperThreads none = new HelperThreads(work.meter(), SpareCores.NONE)) {
            assertThat(new Portfolio(task, strategies).run(none)).isEqualTo(new Answer.Solved("RR", "plan-forward"));
        }
        assertThat(applies.steps).isPositive();
        assertThat(doesNotApply.steps).isZero();
    }
}
