package dev.levelproof.sokoban.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.search.strategy.Team;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Several threads on one level. They all start at once, as a level of a test's size is over before a helper joins. */
class TeamTest {
    private static final int THREADS = 4;

    private static Answer search(List<String> rows, Role role, long effort) {
        Work work = new Work(new Meter(Budget.ofEffort(effort)));
        try (HelperThreads none = new HelperThreads(work.meter(), SpareCores.NONE)) {
            return Solver.search(Problem.forward(Board.of(rows)), work, role, none);
        }
    }

    private static List<Answer> searchTogether(List<String> rows, Team team, long effort) {
        team.prepareMeetings(1 << 16);
        List<Role> roles = new ArrayList<>(List.of(new Role(team, 0, Task.Scope.FULL, 0, null)));
        for (int thread = 1; thread < THREADS; thread++) {
            Task.Scope scope = thread == 1 ? Task.Scope.PUSHING : Task.Scope.LIGHT;
            team.join(scope);
            roles.add(new Role(team, thread, scope, thread, null));
        }
        List<CompletableFuture<Answer>> searches = roles.stream()
                .map(role -> CompletableFuture.supplyAsync(() -> search(rows, role, effort)))
                .toList();
        return searches.stream().map(CompletableFuture::join).toList();
    }

    @Property(tries = 150, seed = "21")
    void everyThreadAgreesWithASearchThatPrunesNothing(@ForAll long seed) {
        List<String> rows = PulledLevel.random(seed, 7, 8, 4).disturbed(seed);
        Problem problem = Problem.forward(Board.of(rows));
        Assume.that(!problem.board().isSolved()
                && problem.mustFillEveryTarget()
                && Bits.isSubset(problem.origins(), problem.live()));
        boolean lost = PlainSearch.fewestPushes(rows) == PlainSearch.LOST;

        List<Answer> answers = searchTogether(rows, new Team(), 20_000);

        assertThat(answers).anyMatch(Answer::isSettled);
        for (Answer answer : answers) {
            if (answer instanceof Answer.Solved solved) {
                assertThat(Replay.confirms(rows, solved.lurd())).isTrue();
            }
            assertThat(answer).isNotInstanceOf(lost ? Answer.Solved.class : Answer.Unsolvable.class);
        }
    }

    @Test
    void whatOtherThreadsHaveLearnedReachesANewcomerAndRejectsNoPositionOfASolution() {
        int patterns = 0;
        int lostPairs = 0;
        for (int seed = 0; seed < 25; seed++) {
            PulledLevel level = PulledLevel.random(seed, 11, 12, 24);
            Board board = Board.of(level.rows());
            Team team = new Team();
            assertThat(searchTogether(level.rows(), team, 20_000)).noneMatch(Answer.Unsolvable.class::isInstance);

            assertThat(lostPairs(newcomer(board, new Team()))).isZero();
            lostPairs += lostPairs(newcomer(board, team));
            Task task = newcomer(board, team);
            for (SearchContext context : List.of(task.pushing(), task.pulling())) {
                patterns += team.deadlocks(context.problem()).patternCount();
                assertNoneIsRejected(Pushes.of(board, level.solution()), board, context);
            }
        }
        assertThat(patterns).as("patterns shared").isPositive();
        assertThat(lostPairs).as("pairs that a newcomer knows to be lost").isPositive();
    }

    private static Task newcomer(Board board, Team team) {
        return Task.of(Problem.forward(board), Work.unlimited(), new Role(team, THREADS, Task.Scope.LIGHT, 0, null));
    }

    /** Counts the boxes side by side that a thread rejects before it has worked long enough to build a table. */
    private static int lostPairs(Task task) {
        Problem problem = task.pushing().problem();
        Board board = problem.board();
        Pruner pruner = task.pushing().pruner(Set.of(Pruning.SMALL_GROUPS));
        Position position = new Position(problem);
        int lost = 0;
        for (int left : Bits.squares(problem.live())) {
            long[] pair = board.newSet();
            Bits.add(pair, left);
            Bits.add(pair, left + 1);
            if (Bits.isSubset(pair, problem.live()) && !Bits.has(pair, board.player())) {
                position.set(pair, board.player());
                lost += pruner.prunes(position) ? 1 : 0;
            }
        }
        return lost;
    }

    private static void assertNoneIsRejected(Pushes solution, Board board, SearchContext context) {
        Position position = new Position(context.problem());
        long[] boxes = board.boxes().clone();
        for (int i = 0; i < solution.size(); i++) {
            Bits.move(boxes, solution.box(i), solution.box(i) + board.step(solution.direction(i)));
            position.set(boxes, solution.box(i));
            assertThat(context.pruner(Pruning.ALL).prunes(position)).isFalse();
        }
    }
}
