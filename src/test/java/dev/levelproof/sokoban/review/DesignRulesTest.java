package dev.levelproof.sokoban.review;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.SmallLevels;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.solution.Replay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DesignRulesTest {
    private static final List<String> EVERY_RULE =
            DesignRules.ALL.stream().map(Rule::id).toList();

    private static final List<List<String>> SOLVABLE = LongStream.range(0, 200)
            .mapToObj(SmallLevels::random)
            .filter(rows -> PlainSearch.fewestPushes(rows) > 0)
            .toList();

    @Test
    void aShortcutMarksTheSquareThatOnlyItUses() {
        List<Finding> findings = review("shortcut", """
                #######
                #     #
                #     #
                #@$ . #
                #     #
                #######""", "drUluRRurD");
        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.message())
                    .isEqualTo("the level can be won in 2 pushes, where the stored solution takes 4"
                            + " and never uses the square at (3,3)");
            assertThat(finding.cells()).containsExactly(new Cell(3, 3));
            assertThat(finding.solution()).isEqualTo("RR");
        });
    }

    @Test
    void aShortcutOnTheSameSquaresMarksWhereItTurnsOff() {
        String board = """
                ########
                #      #
                #@$ .  #
                ########""";
        assertThat(review("shortcut", board, "RurrdLulldRR")).singleElement().satisfies(finding -> {
            assertThat(finding.message()).endsWith("turns off with push 2, of the box at (2,3)");
            assertThat(finding.cells()).containsExactly(new Cell(2, 3));
        });
        assertThat(review("shortcut", board, "RurrdLulldRR", "RR")).isEmpty();
        assertThat(review("shortcut", board, "LLLLLL")).isEmpty();
    }

    @Test
    void aShortcutSavesAFifth() {
        for (int fewest : List.of(8, 9)) {
            String board = "#".repeat(14) + "\n#" + " ".repeat(12) + "#\n#@$" + " ".repeat(fewest - 1) + "."
                    + " ".repeat(10 - fewest) + "#\n" + "#".repeat(14);
            assertThat(review("shortcut", board, "RurrdLulld" + "R".repeat(fewest)))
                    .hasSize(fewest == 8 ? 1 : 0);
        }
    }

    @Test
    void aRoomThatNothingNeedsIsUnused() {
        assertThat(review("unused-floor", """
                ########
                #@$  . #
                # ######
                #   ####
                ########"""))
                .singleElement()
                .satisfies(finding -> assertThat(finding.cells())
                        .containsExactly(new Cell(2, 1), new Cell(3, 1), new Cell(3, 2), new Cell(3, 3)));
    }

    @Test
    void neitherOfTwoEqualWaysIsUnused() {
        assertThat(review("unused-floor", """
                ########
                #      #
                # #### #
                #@#.$  #
                # #### #
                #      #
                ########""")).isEmpty();
    }

    @Test
    void aBoxInTheWayIsNotIdle() {
        assertThat(review("idle-box", """
                ########
                #      #
                #@$ * .#
                #      #
                #*     #
                ########"""))
                .singleElement()
                .satisfies(finding -> assertThat(finding.cells()).containsExactly(new Cell(4, 1)));
    }

    @Test
    void outsideTheClassicGameOnlyAShortcutIsClaimed() {
        Level level = level(List.of("#########", "#      E#", "#@$ .  *#", "#########"), "RurrdLulldRRurrrr")
                .withNotes(List.of(new Note("Win", "boxes, exit", 5)));
        assertThat(DesignRules.check(level, EVERY_RULE, () -> false))
                .singleElement()
                .satisfies(finding -> assertThat(finding.solution()).matches("RR[ur]{5}"));
    }

    @Test
    void theEdgeOfTheGridServesAsAWall() {
        Level level = level(List.of("@$.  ", "    *")).withNotes(List.of(new Note("Edge", "wall", 3)));
        assertThat(DesignRules.check(level, EVERY_RULE, () -> false))
                .map(finding -> finding.cells().size())
                .containsExactly(6, 1);
    }

    @Test
    void aLevelThatIsWonAtTheStartGetsNothing() {
        assertThat(DesignRules.check(level(List.of("########", "#@*    #", "########"), "R"), EVERY_RULE, () -> false))
                .isEmpty();
    }

    @Test
    void aCancelledReviewClaimsNothing() {
        Level level = level(List.of("########", "#@$.   #", "#     *#", "########"));
        assertThat(DesignRules.check(level, EVERY_RULE, () -> false)).hasSize(2);
        assertThat(DesignRules.check(level, EVERY_RULE, () -> true)).isEmpty();
    }

    /** The stored solution is that of the level with one more wall. */
    @Test
    void shortcutsAreThoseOfAPlainSearch() {
        int found = 0;
        for (List<String> rows : SOLVABLE.subList(0, 25)) {
            int fewest = PlainSearch.fewestPushes(rows);
            for (Cell wall : cellsWith(rows, ' ')) {
                Solution.Moves stored = anySolution(with(rows, List.of(wall), '#'));
                if (stored == null || stored.pushes() == fewest) {
                    continue;
                }
                List<Finding> findings = review("shortcut", level(rows, stored.lurd()));
                boolean clear = stored.pushes() - fewest >= 2 && 5 * fewest <= 4 * stored.pushes();
                assertThat(findings).as("%s %s", rows, stored).hasSize(clear ? 1 : 0);
                for (Finding finding : findings) {
                    assertThat(Replay.confirms(rows, finding.solution())).isTrue();
                    assertThat(new Solution.Moves(finding.solution(), null).pushes())
                            .isEqualTo(fewest);
                    assertThat(finding.cells()).isNotEmpty();
                }
                found += findings.size();
            }
        }
        assertThat(found).isGreaterThan(5);
    }

    @Test
    void unusedFloorCostsAPlainSearchNoPushWhateverSolutionIsStored() {
        int found = 0;
        for (List<String> rows : SOLVABLE) {
            List<Finding> findings = review("unused-floor", level(rows));
            List<Cell> all = findings.stream()
                    .flatMap(finding -> finding.cells().stream())
                    .toList();
            assertThat(cellsWith(rows, ' ')).containsAll(all);
            assertThat(findings).allMatch(finding -> finding.cells().size() >= 4 && isConnected(finding.cells()));
            assertThat(PlainSearch.fewestPushes(with(rows, all, '#')))
                    .as("%s", rows)
                    .isEqualTo(PlainSearch.fewestPushes(rows));
            assertThat(review("unused-floor", level(rows, anySolution(rows).lurd())))
                    .isEqualTo(findings);
            if (!findings.isEmpty()) {
                String proof = findings.get(0).solution();
                assertThat(Replay.confirms(with(rows, all, '#'), proof)).isTrue();
                assertThat(new Solution.Moves(proof, null).pushes()).isEqualTo(PlainSearch.fewestPushes(rows));
            }
            found += findings.size();
        }
        assertThat(found).isGreaterThan(10);
    }

    @Test
    void idleBoxesAreThoseOfAPlainSearch() {
        Random random = new Random(1);
        int idle = 0;
        int busy = 0;
        for (List<String> bare : SOLVABLE) {
            List<Cell> floor = cellsWith(bare, ' ').stream()
                    .filter(Board.of(bare)::contains)
                    .toList();
            Cell box = floor.get(random.nextInt(floor.size()));
            List<String> rows = with(bare, List.of(box), '*');
            int fewest = PlainSearch.fewestPushes(rows);
            boolean expected = fewest == PlainSearch.fewestPushes(bare)
                    && fewest == PlainSearch.fewestPushes(with(bare, List.of(box), '#'));
            // With several boxes on goals, more than one finding would be right.
            if (cellsWith(bare, '*').isEmpty()) {
                assertThat(review("idle-box", level(rows)))
                        .as("%s", rows)
                        .map(Finding::cells)
                        .isEqualTo(expected ? List.of(List.of(box)) : List.of());
                idle += expected ? 1 : 0;
                busy += !expected && fewest > 0 ? 1 : 0;
            }

            List<String> two = with(rows, List.of(floor.get(random.nextInt(floor.size()))), '*');
            for (Finding finding : review("idle-box", level(two))) {
                for (List<Cell> boxes : List.of(finding.cells(), finding.cells().subList(0, 1))) {
                    assertThat(List.of(with(two, boxes, '#'), with(two, boxes, ' ')))
                            .map(PlainSearch::fewestPushes)
                            .containsOnly(PlainSearch.fewestPushes(two));
                }
            }
        }
        assertThat(List.of(idle, busy)).allMatch(count -> count > 2);
    }

    private static List<Finding> review(String rule, String board, String... solutions) {
        return review(rule, level(board.lines().toList(), solutions));
    }

    private static List<Finding> review(String rule, Level level) {
        return DesignRules.check(level, List.of(rule), () -> false);
    }

    private static Level level(List<String> rows, String... solutions) {
        return Level.of(Game.SOKOBAN, rows)
                .withSolutions(Arrays.stream(solutions)
                        .map(moves -> new StoredSolution("", moves, 1))
                        .toList());
    }

    private static Solution.Moves anySolution(List<String> rows) {
        return PlainSearch.fewestPushes(rows) == PlainSearch.LOST
                ? null
                : new PushSearch(100_000, 100_000, () -> false).solve(level(rows), Integer.MAX_VALUE);
    }

    private static List<Cell> cellsWith(List<String> rows, char symbol) {
        int width = rows.get(0).length();
        String all = String.join("", rows);
        return IntStream.range(0, all.length())
                .filter(i -> all.charAt(i) == symbol)
                .mapToObj(i -> new Cell(i / width, i % width))
                .toList();
    }

    private static List<String> with(List<String> rows, List<Cell> cells, char symbol) {
        char[][] grid = rows.stream().map(String::toCharArray).toArray(char[][]::new);
        cells.forEach(cell -> grid[cell.row()][cell.col()] = symbol);
        return Arrays.stream(grid).map(String::new).toList();
    }

    private static boolean isConnected(List<Cell> cells) {
        List<Cell> reached = new ArrayList<>(cells.subList(0, 1));
        for (int i = 0; i < reached.size(); i++) {
            Cell from = reached.get(i);
            cells.stream()
                    .filter(to -> Math.abs(to.row() - from.row()) + Math.abs(to.col() - from.col()) == 1
                            && !reached.contains(to))
                    .forEach(reached::add);
        }
        return reached.size() == cells.size();
    }
}
