package dev.levelproof.sokoban.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Task;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SolverTest {
    private static final long AMPLE = 3_000_000;

    /** The first random level that takes the solver more than a few rounds. */
    private static final List<String> COSTLY = IntStream.range(0, 200)
            .mapToObj(seed -> PulledLevel.random(seed, 24, 24, 90).rows())
            .filter(rows -> !Solver.solve(Board.of(rows), new Meter(Budget.ofEffort(150_000)))
                    .isSettled())
            .findFirst()
            .orElseThrow();

    private static Work audited(long effort) {
        return new Work(new Meter(Budget.ofEffort(effort)), true);
    }

    private static String lurd(Answer answer) {
        return ((Answer.Solved) answer).lurd();
    }

    private static Problem problem(List<String> rows) {
        return Problem.forward(Board.of(rows));
    }

    @Property(tries = 400, seed = "5")
    void agreesWithASearchThatPrunesNothing(@ForAll long seed) {
        List<String> rows = PulledLevel.random(seed, 7, 8, 3).disturbed(seed);
        Answer answer = Solver.solve(problem(rows), audited(AMPLE), SpareCores.NONE);
        assertThat(answer instanceof Answer.Unsolvable).isEqualTo(PlainSearch.fewestPushes(rows) == PlainSearch.LOST);
        assertThat(answer instanceof Answer.Unsolvable || Replay.confirms(rows, lurd(answer)))
                .isTrue();
    }

    @Property(tries = 40, seed = "6")
    void attemptsAloneSolveLevelsUnderAudit(@ForAll long seed) {
        List<String> rows = PulledLevel.random(seed, 11, 12, 12).rows();
        Work work = audited(AMPLE);
        try (HelperThreads none = new HelperThreads(work.meter(), SpareCores.NONE)) {
            Answer answer = Solver.search(problem(rows), work, Role.leading(Task.Scope.LIGHT, (int) seed, null), none);
            assertThat(answer).as(String.join("\n", rows)).isInstanceOf(Answer.Solved.class);
            assertThat(Replay.confirms(rows, lurd(answer))).isTrue();
        }
    }

    @Test
    void attemptsNeverClaimAProof() {
        List<String> lost = List.of("########", "#.  $$.#", "#   @  #", "########");
        assertThat(Solver.solve(problem(lost), audited(AMPLE), SpareCores.NONE)).isInstanceOf(Answer.Unsolvable.class);
        Work work = audited(50_000);
        try (HelperThreads none = new HelperThreads(work.meter(), SpareCores.NONE)) {
            assertThat(Solver.search(problem(lost), work, Role.leading(Task.Scope.LIGHT, 0, null), none))
                    .isInstanceOf(Answer.Unknown.class);
        }
    }

    @Test
    void solvesBoardsWiderThanAWord() {
        List<String> rows = PulledLevel.random(3, 6, 90, 10).rows();
        assertThat(Replay.confirms(rows, lurd(Solver.solve(problem(rows), audited(AMPLE), SpareCores.NONE))))
                .isTrue();
    }

    @Test
    void underAnEffortLimitSpareCoresChangeNothing() {
        List<String> rows = COSTLY;
        AtomicInteger offers = new AtomicInteger();
        Work alone = new Work(new Meter(Budget.ofEffort(400_000)));
        Work offered = new Work(new Meter(Budget.ofEffort(400_000)));
        Answer first = Solver.solve(problem(rows), alone, SpareCores.NONE);
        Answer second = Solver.solve(problem(rows), offered, task -> offers.incrementAndGet() > 0);
        assertThat(alone.ticks()).isGreaterThan(100 * Work.MILLISECOND);
        assertThat(second).isEqualTo(first);
        assertThat(offered.ticks()).isEqualTo(alone.ticks());
        assertThat(offers).hasValue(0);
    }

    @Test
    void aSpareCoreHandsItsSolutionToTheLevel() {
        List<String> rows = PulledLevel.random(2, 11, 12, 10).rows();
        Meter meter = new Meter(new Budget(Duration.ofMinutes(1), Budget.UNLIMITED, 64L << 20));
        SpareCores runAtOnce = task -> {
            task.run();
            return true;
        };
        try (HelperThreads helpers = new HelperThreads(meter, runAtOnce)) {
            Task task = Task.of(problem(rows), new Work(meter), Role.leading(Task.Scope.FULL, 0, null));
            helpers.recruit(task);

            assertThat(Replay.confirms(rows, lurd(helpers.answer()))).isTrue();
            assertThat(task.team().threads()).isEqualTo(2);
        }
    }

    /** No table of distances fits, so the prover is the only search. */
    @Test
    @Timeout(value = 1, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aVastBoardWithSpareGoalsSpendsItsBudgetAndEnds() {
        List<String> rows = new ArrayList<>(Collections.nCopies(80, "#" + ".".repeat(80) + "#"));
        rows.set(0, "#".repeat(82));
        rows.set(40, "#@ $ $ $ $ $" + " ".repeat(69) + "#");
        rows.set(79, "#".repeat(82));
        Meter meter = new Meter(Budget.ofEffort(5_000));

        assertThat(problem(rows).hasDistanceTable()).isFalse();
        assertThat(Solver.solve(Board.of(rows), meter).isSettled()).isFalse();
        assertThat(meter.reached()).isEqualTo(Meter.Limit.EFFORT);
    }

    @Test
    void runningOutOfMemoryIsUnknownForThatReason() {
        Meter meter = new Meter(new Budget(null, AMPLE, 20_000));
        assertThat(Solver.solve(Board.of(COSTLY), meter).isSettled()).isFalse();
        assertThat(meter.reached()).isEqualTo(Meter.Limit.MEMORY);
    }

    @Test
    void aCancelledSearchEndsAsIfOutOfTime() {
        Meter meter = new Meter(Budget.ofEffort(Budget.UNLIMITED), () -> true);
        assertThat(Solver.solve(Board.of(COSTLY), meter).isSettled()).isFalse();
        assertThat(meter.reached()).isEqualTo(Meter.Limit.TIME);
    }
}
