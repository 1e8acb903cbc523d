package dev.levelproof.sokoban.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Search;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each greedy search alone, with the rules and stall checks that it otherwise keeps for hard levels. */
class GreedyStrategyTest {
    private static final int LEVELS = Integer.getInteger("levelproof.levels", 200);
    private static final Tuning EAGER = Tuning.STANDARD
            .with(Parameter.GREEDY_NODES_BEFORE_DEAR_RULES, 0)
            .with(Parameter.GREEDY_LONGEST_PAUSE, 0)
            .with(Parameter.GREEDY_STALL_SHARE, 1);

    /** Sets of squares are shifted in other ways once two rows, or one, no longer fit in a word. */
    private static final int[] EXTRA_COLUMNS = {0, 0, 25, 26, 57, 58, 70};

    @ParameterizedTest
    @EnumSource
    void itRunsDryExactlyWhereThePlainSearchDoes(Motion motion) {
        int won = 0;
        int lost = 0;
        for (int seed = 0; seed < LEVELS; seed++) {
            List<String> rows = PulledLevel.random(seed, 7, 7, 4 + seed % 3).disturbed(seed);
            Board board = Board.of(rows);
            if (board.isSolved() || !Problem.forward(board).mustFillEveryTarget()) {
                continue;
            }
            boolean winnable = PlainSearch.fewestPushes(rows) != PlainSearch.LOST;
            assertThat(solves(motion, rows)).as("%s", rows).isEqualTo(winnable);
            won += winnable ? 1 : 0;
            lost += winnable ? 0 : 1;
        }
        assertThat(Math.min(won, lost)).isGreaterThan(LEVELS / 10);
    }

    @ParameterizedTest
    @EnumSource
    void itSolvesSolvableLevelsOfAnyWidth(Motion motion) {
        for (int seed = 0; seed < LEVELS / 2; seed++) {
            List<String> rows = widened(
                    PulledLevel.random(seed, 7, 8, 5 + seed % 4).rows(), EXTRA_COLUMNS[seed % EXTRA_COLUMNS.length]);
            assertThat(solves(motion, rows)).as("%s", rows).isTrue();
        }
    }

    /** Digs a corridor to the right from the rightmost floor square. More floor never spoils a solution. */
    private static List<String> widened(List<String> rows, int columns) {
        List<String> open = rows.stream().map(row -> row.replaceAll("#+$", "")).toList();
        int longest = open.stream().mapToInt(String::length).max().orElseThrow();
        List<String> wide = new ArrayList<>();
        boolean dug = false;
        for (String row : open) {
            boolean digs = !dug && row.length() == longest;
            dug |= digs;
            wide.add(row + (digs ? " " : "#").repeat(longest + columns - row.length()) + "#");
        }
        return wide;
    }

    private static boolean solves(Motion motion, List<String> rows) {
        Board board = Board.of(rows);
        Problem problem = Problem.forward(board, Deadline.NONE, EAGER);
        Search search = new GreedyStrategy(motion)
                .start(Task.of(problem, Work.unlimited(), Role.leading(Task.Scope.FULL, 0, null)));
        SearchResult result = SearchResult.RUNNING;
        while (result instanceof SearchResult.Running) {
            result = search.advance();
        }
        if (result instanceof SearchResult.Found found) {
            assertThat(Replay.confirms(rows, found.solution().toLurd(board))).isTrue();
            return true;
        }
        return false;
    }
}
