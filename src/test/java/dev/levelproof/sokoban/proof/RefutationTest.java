package dev.levelproof.sokoban.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.TinyBoards;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a proof says of boxes or goals must be true of them by themselves, and not just of the level. */
class RefutationTest {
    private static final int LEVELS = 3000;

    @ParameterizedTest
    @EnumSource(Motion.class)
    void lostBoxesAndLostGoalsAreLostByThemselves(Motion motion) {
        SplittableRandom random = new SplittableRandom(1);
        TinyBoards boards = new TinyBoards(3, 4, TinyBoards.NO_NOTE);
        int claims = 0;
        for (int level = 0; level < LEVELS; level++) {
            List<String> rows = boards.playable(random);
            Explanation explanation = explain(rows, motion, random).orElse(null);
            if (explanation != null) {
                claims++;
                int pushes = motion == Motion.PUSH
                        ? PlainSearch.fewestPushes(keeping(explanation.lostBoxes(), "$*", " .", rows), "boxes")
                        : PlainSearch.fewestPushes(keeping(explanation.lostGoals(), ".*+", " $@", rows), "goals");
                assertThat(pushes)
                        .as("%s%n%s", explanation, String.join("\n", rows))
                        .isEqualTo(PlainSearch.LOST);
            }
        }
        assertThat(claims).isGreaterThan(LEVELS / 10);
    }

    /** The level is lost, but three of its goals are filled, with the player shut in on the fourth. */
    @Test
    void goalsThatCanBeFilledFromAnotherGoalAreNotLost() {
        List<String> rows = List.of("######", "#  $ #", "## * #", "#+** #", "######");
        Problem backward = Problem.forward(Board.of(rows)).reversed();
        PrunerFactory pruners = new PrunerFactory(backward, Work.unlimited());
        long[] window = backward.board().floor();
        RelaxedSearch search =
                new RelaxedSearch(Projection.ESCAPE.of(backward, backward.firstPlayers(), window), pruners, true);

        assertThat(search.run(1_000)).isEqualTo(RelaxedSearch.Status.LOST);
        assertThat(new Refutation(pruners, search).explanation().orElseThrow().lostGoals())
                .contains(new Cell(3, 1));
    }

    /** What the relaxation of a random window says, if it is lost. */
    private static Optional<Explanation> explain(List<String> rows, Motion motion, SplittableRandom random) {
        Problem forward = Problem.forward(Board.of(rows));
        if (!new Drawing(rows).find("$.*").stream().allMatch(forward.board()::contains)) {
            return Optional.empty();
        }
        Problem problem = motion == Motion.PUSH ? forward : forward.reversed();
        long[] window = problem.board().newSet();
        for (int square : Bits.squares(problem.board().floor())) {
            if (random.nextInt(5) > 0) {
                Bits.add(window, square);
            }
        }
        Projection projection = random.nextBoolean() ? Projection.ESCAPE : Projection.DELIVERY;
        PrunerFactory pruners = new PrunerFactory(problem, Work.unlimited());
        RelaxedSearch search = new RelaxedSearch(projection.of(problem, problem.firstPlayers(), window), pruners, true);
        return search.run(1_000_000) == RelaxedSearch.Status.LOST
                ? new Refutation(pruners, search).explanation()
                : Optional.empty();
    }

    /** The rows with some symbols replaced by others, except in the given cells. */
    private static List<String> keeping(List<Cell> kept, String symbols, String others, List<String> rows) {
        List<String> edited = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            char[] cells = rows.get(row).toCharArray();
            for (int col = 0; col < cells.length; col++) {
                int index = symbols.indexOf(cells[col]);
                cells[col] = index < 0 || kept.contains(new Cell(row, col)) ? cells[col] : others.charAt(index);
            }
            edited.add(new String(cells));
        }
        return edited;
    }
}
