package dev.levelproof.sokoban.explain;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Explanation.Edit;
import dev.levelproof.level.Explanation.Repair;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.SmallLevels;
import dev.levelproof.sokoban.SokobanEngine;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.explain.EditedLevel.Piece;
import dev.levelproof.sokoban.rules.Checks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class ExplainerTest {
    private static final Budget AMPLE = Budget.ofEffort(1_000_000);

    @Property(seed = "1", tries = 300)
    void lostBoxesAreLostAndEachIsNeeded(@ForAll long seed) {
        List<String> rows = SmallLevels.random(seed);
        Assume.that(isLost(rows));
        Explanation explanation = explain(rows);
        EditedLevel level = new EditedLevel(rows);

        assertThat(explanation.minimal()).isTrue();
        assertThat(isLost(level.withOnly(explanation.lostBoxes()).rows())).isTrue();
        for (Cell box : explanation.lostBoxes()) {
            List<Cell> rest = new ArrayList<>(explanation.lostBoxes());
            rest.remove(box);
            assertThat(isLost(level.withOnly(rest).rows())).isFalse();
        }
    }

    @Property(seed = "2", tries = 300)
    void aRepairIsFoundExactlyWhenThereIsOne(@ForAll long seed) {
        List<String> rows = SmallLevels.random(seed);
        Assume.that(isLost(rows));
        Repair repair = explain(rows).repair();

        if (repair == null) {
            assertThat(everyEdit(new EditedLevel(rows)))
                    .filteredOn(edited -> PlainSearch.fewestPushes(edited.rows()) > 0)
                    .isEmpty();
        } else {
            assertMends(rows, repair);
        }
    }

    @Test
    void movesABoxOutOfACorner() {
        Explanation explanation = explain("""
                #######
                #$    #
                #     #
                # @$..#
                #######
                """);

        assertThat(explanation.lostBoxes()).containsExactly(new Cell(1, 1));
        assertThat(requireNonNull(explanation.repair()).describe()).isEqualTo("move the box from (1,1) to (2,2)");
    }

    @Test
    void removesOneWallToFreeTwoBoxes() {
        assertThat(repairOf("""
                ##########
                #   #    #
                # @ # $$ #
                #   # .. #
                #####    #
                ##########
                """).edit()).isEqualTo(Edit.REMOVE_WALL);
    }

    @Test
    void movesAGoalThatIsWalledOff() {
        assertThat(repairOf("""
                #########
                #@$  ##.#
                #########
                """).describe()).isEqualTo("move the goal from (1,7) to (1,4)");
    }

    @Test
    void movesThePlayerToTheRightSide() {
        assertThat(repairOf("""
                #########
                #@.$ $. #
                #########
                """).describe()).isEqualTo("move the player from (1,1) to (1,4)");
    }

    @Test
    void doesNotOfferToPutTheLastBoxOnItsGoalOrToOpenTheOuterWall() {
        Explanation explanation = explain("""
                ####
                #$@#
                #.##
                ####
                """);

        assertThat(explanation.lostBoxes()).containsExactly(new Cell(1, 1));
        assertThat(explanation.repair()).isNull();
    }

    @Test
    void findsFourLostBoxesAmongMany() {
        String text = """
                ####################
                #                  #
                #  $.  $.  $.  $.  #
                #                  #
                #  $.   **   $. $. #
                #       *$ .       #
                #  $.         $. @ #
                #                  #
                ####################
                """;

        assertThat(explain(text).lostBoxes())
                .containsExactly(new Cell(4, 8), new Cell(4, 9), new Cell(5, 8), new Cell(5, 9));
        assertThat(explain(text).minimal()).isTrue();
        assertThat(repairOf(text).edit()).isEqualTo(Edit.MOVE_BOX);
    }

    @Test
    void claimsNothingOnceCancelledOrOutOfTime() {
        List<String> rows = List.of("########", "# $$ ..#", "#@     #", "########");
        Meter late = new Meter(new Budget(Duration.ZERO, Budget.UNLIMITED, AMPLE.memoryBytes()));

        assertThat(Explainer.explain(rows, Outcome.of(Verdict.UNSOLVABLE, List.of()), new Meter(AMPLE)))
                .isNotNull();
        assertThat(Explainer.explain(rows, Outcome.of(Verdict.UNSOLVABLE, List.of()), new Meter(AMPLE, () -> true)))
                .isNull();
        assertThat(Explainer.explain(rows, Outcome.of(Verdict.UNSOLVABLE, List.of()), late))
                .isNull();
    }

    @Test
    void claimsNothingWithoutMemory() {
        List<String> rows = List.of("########", "# $$ ..#", "#@     #", "########");

        assertThat(Explainer.explain(
                        rows,
                        Outcome.of(Verdict.UNSOLVABLE, List.of()),
                        new Meter(new Budget(null, Budget.UNLIMITED, 0))))
                .isNull();
    }

    private static void assertMends(List<String> rows, Repair repair) {
        List<String> edited = new CandidateEdit(repair.edit(), repair.cell(), repair.to(), 0)
                .applyTo(new EditedLevel(rows))
                .rows();

        assertThat(Checks.validity(new Drawing(edited))).isEmpty();
        assertThat(repair.solution()).isNotEmpty();
        assertThat(Replay.confirms(edited, repair.solution())).isTrue();
    }

    /** Every inner wall removed and every move into the player's area, with none of the explainer's shortcuts. */
    private static List<EditedLevel> everyEdit(EditedLevel level) {
        Drawing drawing = level.drawing();
        Board board = Board.of(level.rows());
        List<Cell> cells = drawing.find(Drawing.SYMBOLS);
        cells.removeIf(cell -> cell.row() % (drawing.height() - 1) == 0 || cell.col() % (drawing.width() - 1) == 0);
        List<EditedLevel> edits = new ArrayList<>();
        for (Piece piece : Piece.values()) {
            for (Cell from :
                    cells.stream().filter(cell -> level.has(piece, cell)).toList()) {
                EditedLevel without = level.remove(piece, from);
                if (piece == Piece.WALL) {
                    edits.add(without);
                } else {
                    cells.stream()
                            .filter(to -> level.hasRoomFor(piece, to) && board.contains(to))
                            .forEach(to -> edits.add(without.add(piece, to)));
                }
            }
        }
        return edits;
    }

    private static Repair repairOf(String text) {
        Repair repair = requireNonNull(explain(text).repair());
        assertMends(text.lines().toList(), repair);
        return repair;
    }

    private static Explanation explain(String text) {
        return explain(text.lines().toList());
    }

    private static Explanation explain(List<String> rows) {
        Outcome outcome =
                new SokobanEngine().solve(Level.of(Game.SOKOBAN, rows), SolveOptions.of(AMPLE, Optimize.NONE));
        assertThat(outcome.verdict().isLost()).isTrue();
        assertThat(outcome.difficulty()).isNull();
        return requireNonNull(outcome.explanation());
    }

    private static boolean isLost(List<String> rows) {
        return PlainSearch.fewestPushes(rows) == PlainSearch.LOST;
    }
}
