package dev.levelproof.sokoban.search.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the use of mirror images against a search that prunes nothing. {@link PruningTest} has the other levels. */
class TwoSidedSearchTest {
    private static final int SIDE = 5;

    /** A mirror is three bits: upside down, left for right, and then rows for columns. */
    @ParameterizedTest
    @CsvSource({"1,1,2", "2,2,2", "3,3,2", "4,4,2", "7,7,2", "1,2,4", "4,7,4", "5,5,4", "1,4,8"})
    void findsTheFewestMovesOnSymmetricLevels(int first, int second, int images) {
        SplittableRandom random = new SplittableRandom(8L * first + second);
        for (int solved = 0; solved < 12; ) {
            List<String> rows = symmetricLevel(random, first, second);
            Problem problem = Problem.forward(Board.of(rows));
            int boxes = problem.targetSquares().length;
            boolean whole = IntStream.range(0, problem.board().size())
                            .filter(problem.board()::isFloor)
                            .count()
                    == String.join("", rows).replace("#", "").length();
            if (!whole || boxes > 4 || problem.board().isSolved() || !problem.mustFillEveryTarget()) {
                continue;
            }
            String level = String.join("\n", rows);
            if (problem.regionsAround(problem.origins()).length == 1) {
                assertThat(new Mirrors(problem).count()).as(level).isGreaterThanOrEqualTo(images);
            }
            int fewest = PlainSearch.fewestMoves(rows);
            if (fewest == PlainSearch.LOST) {
                assertThat(finish(problem, 1000, 1000).shorter()).as(level).isNull();
                continue;
            }
            solved++;
            assertThat(finish(problem, fewest, fewest).shorter()).as(level).isNull();
            for (int known : new int[] {fewest + 1, 1000}) {
                String lurd = finish(problem, known, fewest).shorter().toLurd(problem.board());
                assertThat(lurd).as(level).hasSize(fewest);
                assertThat(Replay.confirms(rows, lurd)).as(level).isTrue();
            }
        }
    }

    /** The boxes part the floor, and the mirror image of the player is on their other side. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "########/#  $  .#/# @##  #/#.  $  #/########",
                "###########/#@#  *  # #/#. $   $ .#/# #  #  # #/###########",
                "########/#   $ .#/#  ##  #/## ## ##/#@ ##  #/#. $   #/########",
                "#######/#  ## #/# ## .#/#  $  #/#  $@ #/#. ## #/# ##  #/#######"
            })
    void findsTheFewestMovesWhereThePlayerBreaksTheSymmetry(String level) {
        List<String> rows = List.of(level.split("/"));
        Problem problem = Problem.forward(Board.of(rows));
        int fewest = PlainSearch.fewestMoves(rows);

        Proof proof = finish(problem, fewest + 2, fewest);

        assertThat(proof.shorter().toLurd(problem.board())).hasSize(fewest);
    }

    private static Proof finish(Problem problem, int lengthToBeat, int fewest) {
        Work work = Work.unlimited();
        Proof search = new TwoSidedSearch(
                problem,
                work,
                new PrunerFactory(problem, work).pruner(Pruning.CHEAP, Guarantee.FEWEST_MOVES),
                new PrunerFactory(problem.reversed(), work).pruner(Pruning.CHEAP, Guarantee.FEWEST_MOVES),
                lengthToBeat);
        // The tables of small groups are built only once a level has proved costly.
        work.spend(1000 * Work.MILLISECOND);
        int highest = 0;
        while (search.advance()) {
            highest = Math.max(highest, search.provedBound());
        }
        assertThat(highest).isLessThanOrEqualTo(fewest);
        assertThat(search.provedBound()).isEqualTo(fewest);
        return search;
    }

    /** All but the player is the same in both mirrors. */
    private static List<String> symmetricLevel(SplittableRandom random, int first, int second) {
        char[][] cells = new char[SIDE + 2][SIDE + 2];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, '#'));
        String symbols = "       #$$..*";
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            int row = 1 + cell / SIDE;
            int col = 1 + cell % SIDE;
            boolean corner = (row == 1 || row == SIDE) && (col == 1 || col == SIDE);
            char symbol = random.nextInt(corner ? 4 : 2) > 0 ? ' ' : symbols.charAt(random.nextInt(symbols.length()));
            paint(cells, row, col, symbol, first, second);
        }
        int row = 1 + random.nextInt(SIDE);
        int col = 1 + random.nextInt(SIDE);
        if (cells[row][col] != ' ' && cells[row][col] != '.') {
            return symmetricLevel(random, first, second);
        }
        cells[row][col] = cells[row][col] == ' ' ? '@' : '+';
        return Arrays.stream(cells).map(String::new).toList();
    }

    private static void paint(char[][] cells, int row, int col, char symbol, int... mirrors) {
        if (cells[row][col] == symbol) {
            return;
        }
        cells[row][col] = symbol;
        for (int mirror : mirrors) {
            int r = (mirror & 1) == 0 ? row : SIDE + 1 - row;
            int c = (mirror & 2) == 0 ? col : SIDE + 1 - col;
            paint(cells, mirror < 4 ? r : c, mirror < 4 ? c : r, symbol, mirrors);
        }
    }
}
