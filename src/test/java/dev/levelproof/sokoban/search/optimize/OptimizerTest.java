package dev.levelproof.sokoban.search.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.Walks;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.optimize.Vicinity.Reach;
import dev.levelproof.sokoban.search.optimize.VicinitySearch.Metric;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OptimizerTest {
    @Property(tries = 25, seed = "7")
    void shorteningGainsOnARandomWalkAndKeepsItValid(@ForAll long seed) {
        PulledLevel level = PulledLevel.random(seed, 11, 12, 10);
        String wandering = Replay.of(level.rows(), level.solution()).solution();
        Work audited = new Work(new Meter(Budget.ofEffort(3_000_000)), true);
        String shorter = Optimizer.improve(Problem.forward(Board.of(level.rows())), audited, wandering, Optimize.AUTO)
                .lurd();
        assertThat(Replay.confirms(level.rows(), shorter)).isTrue();
        assertThat(new Solution.Moves(shorter, null).pushes()).isLessThan(new Solution.Moves(wandering, null).pushes());
    }

    @Property(tries = 12, seed = "11")
    void aVicinitySearchNeverLengthensAndItsResultReplays(@ForAll long seed, @ForAll Metric metric) {
        PulledLevel level = PulledLevel.random(seed, 9, 9, 5);
        Board board = Board.of(level.rows());
        Pushes known =
                Pushes.of(board, Replay.of(level.rows(), level.solution()).solution());
        Pushes found = searchVicinity(board, known, metric, new Reach(4, 2));
        assertThat(Replay.confirms(level.rows(), found.toLurd(board))).isTrue();
        if (metric == Metric.MOVES) {
            assertThat(found.toLurd(board).length())
                    .isLessThanOrEqualTo(known.toLurd(board).length());
        } else {
            assertThat(found.size()).isLessThanOrEqualTo(known.size());
        }
    }

    @Test
    void twoBoxesExchangeGoalsWhichReroutingOneCannotDo() {
        List<String> rows =
                List.of("#########", "#       #", "#@$   . #", "#       #", "# $   . #", "#       #", "#########");
        Board board = Board.of(rows);
        Pushes known = new Pushes();
        carry(board, known, new Cell(2, 2), "rrddrr");
        carry(board, known, new Cell(4, 2), "ruurrr");
        assertThat(Replay.confirms(rows, known.toLurd(board))).isTrue();
        Rerouter rerouter = new Rerouter(Problem.forward(board), Work.unlimited());
        for (int box : Bits.squares(board.boxes())) {
            assertThat(rerouter.reroute(known, box)).isNull();
        }
        Pushes fewestPushes = searchVicinity(board, known, Metric.PUSHES, new Reach(12, 12));
        assertThat(fewestPushes.size()).isEqualTo(8);
        assertThat(Replay.confirms(rows, fewestPushes.toLurd(board))).isTrue();
        assertThat(searchVicinity(board, known, Metric.MOVES, new Reach(12, 12)).toLurd(board))
                .hasSize(14);
    }

    @Property(tries = 4, seed = "3")
    void shorteningRepeatsUnderAnEffortAndSurvivesTooLittleMemory(@ForAll long seed, @ForAll boolean moves) {
        PulledLevel level = PulledLevel.random(seed, 14, 14, 16);
        Optimize goal = moves ? Optimize.MOVES : Optimize.PUSHES;
        Solution.Moves first =
                new Solution.Moves(Replay.of(level.rows(), level.solution()).solution(), null);
        for (long bytes : new long[] {400_000, 100_000_000}) {
            Budget budget = new Budget(null, 100_000, bytes);
            Solution.Moves shorter = improve(level, first, goal, budget);
            assertThat(Replay.confirms(level.rows(), shorter.lurd())).isTrue();
            assertThat(moves ? shorter.moves() : shorter.pushes())
                    .isLessThanOrEqualTo(moves ? first.moves() : first.pushes());
            assertThat(improve(level, first, goal, budget)).isEqualTo(shorter);
        }
    }

    @Property(tries = 8, seed = "5")
    void askingForTheFewestMovesNeverGivesMoreThanTheDefault(@ForAll long seed) {
        PulledLevel level = PulledLevel.random(seed, 11, 12, 9);
        Solution.Moves first =
                new Solution.Moves(Replay.of(level.rows(), level.solution()).solution(), null);
        for (long effort : new long[] {300, 3000, 30_000}) {
            Budget budget = Budget.ofEffort(effort);
            Solution.Moves usual = improve(level, first, Optimize.AUTO, budget);
            assertThat(improve(level, first, Optimize.MOVES, budget).moves()).isLessThanOrEqualTo(usual.moves());
            assertThat(improve(level, first, Optimize.PUSHES, budget).pushes()).isLessThanOrEqualTo(usual.pushes());
        }
    }

    /** The search for the fewest pushes gets only a part of the budget for the fewest moves. */
    @Property(tries = 6, seed = "9")
    void askingForTheFewestMovesGivesNoMoreThanAskingForTheFewestPushes(@ForAll long seed) {
        PulledLevel level = PulledLevel.random(seed, 11, 12, 9);
        Solution.Moves first =
                new Solution.Moves(Replay.of(level.rows(), level.solution()).solution(), null);
        assertThat(improve(level, first, Optimize.MOVES, Budget.ofEffort(200_000))
                        .moves())
                .isLessThanOrEqualTo(improve(level, first, Optimize.PUSHES, Budget.ofEffort(40_000))
                        .moves());
    }

    @Test
    void theDefaultKeepsTheFewestPushesAndFinishesOneBoxBeforeTheNext() {
        List<String> rows = List.of("########", "#@$   .#", "#      #", "# $   .#", "########");
        String toAndFro = "R" + "dldR" + "uuR" + "dldR" + "uuRR" + "dlldRR";
        assertThat(Replay.confirms(rows, toAndFro)).isTrue();
        Solution.Moves usual =
                Optimizer.improve(Problem.forward(Board.of(rows)), Work.unlimited(), toAndFro, Optimize.AUTO);
        assertThat(usual.optimal()).isEqualTo(Unit.PUSHES);
        assertThat(usual.pushes()).isEqualTo(8);
        assertThat(usual.moves()).isEqualTo(PlainSearch.fewestMoves(rows));
    }

    @Property(tries = 25, seed = "13")
    void reorderingKeepsThePushesAndAddsNoMoves(@ForAll long seed) {
        PulledLevel level = PulledLevel.random(seed, 10, 11, 8);
        Board board = Board.of(level.rows());
        Pushes known =
                Pushes.of(board, Replay.of(level.rows(), level.solution()).solution());
        Pushes found = new Reorderer(board, Work.unlimited()).reorder(known, Integer.MAX_VALUE, Long.MAX_VALUE);
        assertThat(found.size()).isEqualTo(known.size());
        assertThat(Replay.confirms(level.rows(), found.toLurd(board))).isTrue();
        assertThat(found.toLurd(board).length())
                .isLessThanOrEqualTo(known.toLurd(board).length());
    }

    private static Solution.Moves improve(PulledLevel level, Solution.Moves first, Optimize goal, Budget budget) {
        return Optimizer.improve(
                Problem.forward(Board.of(level.rows())), new Work(new Meter(budget)), first.lurd(), goal);
    }

    private static Pushes searchVicinity(Board board, Pushes known, Metric metric, Reach reach) {
        VicinitySearch search = new VicinitySearch(Problem.forward(board), Work.unlimited(), known, metric, 0);
        search.run(reach);
        return search.best();
    }

    private static void carry(Board board, Pushes pushes, Cell from, String route) {
        int box = board.square(from);
        for (char letter : route.toCharArray()) {
            pushes.add(box, Walks.direction(letter));
            box += board.step(Walks.direction(letter));
        }
    }

    @Test
    void reroutingRemovesADetourWhoseEndsAreFarApart() {
        List<String> rows = List.of("#########", "#       #", "#@$  .  #", "#       #", "# $  .  #", "#########");
        String detour = "RRRR" + "dlllldRRR" + "urrruL";
        assertThat(Replay.confirms(rows, detour)).isTrue();
        Board board = Board.of(rows);
        Pushes shorter = new Rerouter(Problem.forward(board), Work.unlimited())
                .reroute(Pushes.of(board, detour), board.square(new Cell(2, 2)));
        assertThat(shorter.size()).isEqualTo(6);
        assertThat(Replay.confirms(rows, shorter.toLurd(board))).isTrue();
    }
}
