package dev.levelproof.sokoban.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Meter;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.SpareCores;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Pushes;
import dev.levelproof.sokoban.board.Replay;
import dev.levelproof.sokoban.board.Work;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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

    private static Course course(List<String> rows) {
        return Course.forward(Board.of(rows));
    }

    @Property(tries = 400, seed = "5")
    void agreesWithASearchThatPrunesNothing(@ForAll long seed) {
        List<String> rows = PulledLevel.random(seed, 7, 8, 3).disturbed(seed);
        Answer answer = Solver.solve(course(rows), audited(AMPLE), SpareCores.NONE);
        assertThat(answer.unsolvable()).isEqualTo(PlainSearch.fewestPushes(rows) == PlainSearch.LOST);
        assertThat(answer.unsolvable() || Replay.confirms(rows, answer.solution()))
                .isTrue();
    }

    @Property(tries = 40, seed = "6")
    void attemptsAloneSolveLevelsUnderAudit(@ForAll long seed) {
        List<String> rows = PulledLevel.random(seed, 11, 12, 12).rows();
        Work work = audited(AMPLE);
        try (Crew none = new Crew(Board.of(rows), work.meter(), SpareCores.NONE)) {
            Answer answer = Solver.search(course(rows), work, Portfolio.Lineup.ATTEMPTS_ONLY, (int) seed, none);
            assertThat(answer.solution()).as(String.join("\n", rows)).isNotNull();
            assertThat(Replay.confirms(rows, answer.solution())).isTrue();
        }
    }

    @Test
    void attemptsNeverClaimAProof() {
        List<String> lost = List.of("########", "#.  $$.#", "#   @  #", "########");
        assertThat(Solver.solve(course(lost), audited(AMPLE), SpareCores.NONE).unsolvable())
                .isTrue();
        Work work = audited(50_000);
        try (Crew none = new Crew(Board.of(lost), work.meter(), SpareCores.NONE)) {
            assertThat(Solver.search(course(lost), work, Portfolio.Lineup.ATTEMPTS_ONLY, 0, none)
                            .unsolvable())
                    .isFalse();
        }
    }

    @Test
    void solvesBoardsWiderThanAWord() {
        List<String> rows = PulledLevel.random(3, 6, 90, 10).rows();
        assertThat(Replay.confirms(
                        rows,
                        Solver.solve(course(rows), audited(AMPLE), SpareCores.NONE)
                                .solution()))
                .isTrue();
    }

    @Property(tries = 25, seed = "7")
    void shorteningGainsOnARandomWalkAndKeepsItValid(@ForAll long seed) {
        PulledLevel level = PulledLevel.random(seed, 11, 12, 10);
        String wandering = Replay.of(level.rows(), level.solution()).solution();
        String shorter = Solver.shorten(course(level.rows()), audited(AMPLE), wandering, Optimize.AUTO)
                .solution();
        assertThat(Replay.confirms(level.rows(), shorter)).isTrue();
        assertThat(new Solution.Moves(shorter, null).pushes()).isLessThan(new Solution.Moves(wandering, null).pushes());
    }

    @Test
    void reroutingRemovesADetourWhoseEndsAreFarApart() {
        List<String> rows = List.of("#########", "#       #", "#@$  .  #", "#       #", "# $  .  #", "#########");
        String detour = "RRRR" + "dlllldRRR" + "urrruL";
        assertThat(Replay.confirms(rows, detour)).isTrue();
        Board board = Board.of(rows);
        Pushes shorter = new Rerouter(Course.forward(board), Work.unlimited())
                .reroute(Pushes.of(board, detour), board.square(new Cell(2, 2)));
        assertThat(shorter.size()).isEqualTo(6);
        assertThat(Replay.confirms(rows, shorter.toLurd(board))).isTrue();
    }

    @Test
    void underAnEffortLimitSpareCoresChangeNothing() {
        List<String> rows = COSTLY;
        AtomicInteger offers = new AtomicInteger();
        Work alone = new Work(new Meter(Budget.ofEffort(400_000)));
        Work offered = new Work(new Meter(Budget.ofEffort(400_000)));
        Answer first = Solver.solve(course(rows), alone, SpareCores.NONE);
        Answer second = Solver.solve(course(rows), offered, task -> offers.incrementAndGet() > 0);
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
        try (Crew crew = new Crew(Board.of(rows), meter, runAtOnce)) {
            assertThat(Replay.confirms(rows, crew.recruitAndAsk().solution())).isTrue();
            assertThat(crew.size()).isOne();
        }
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
