package dev.levelproof.sokoban.difficulty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Difficulty.Factor;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Orientations;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.SmallLevels;
import dev.levelproof.sokoban.SokobanEngine;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.solution.Replay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class RaterTest {
    private static final List<String> HARD = """
            ##########
            ###  .#  #
            ##  #.   #
            #@$  .#$##
            # #  *   #
            # $$## # #
            ###.     #
            ##########
            """.lines().toList();

    /** Its positions are too many to map whole, so the order of the survey shows in the score. */
    private static final List<String> ROOMY = """
            ##########
            #   .    #
            # $   $  #
            #  ## .  #
            # $ @  $ #
            #.     #.#
            ##########
            """.lines().toList();

    /** If this fails, the survey or something under it has changed: fit the weights again and raise the version. */
    @Test
    void scoresAreThoseThatTheModelWasFittedWith() {
        assertThat(List.of(
                        rate(HARD).score(),
                        rate(ROOMY).score(),
                        rate(hall(6, 2, true)).score()))
                .containsExactly(80.1, 22.0, 82.9);
    }

    @Property(seed = "2", tries = 60)
    void rotationAndReflectionChangeNothing(@ForAll long seed) {
        assertSameInEveryOrientation(SmallLevels.random(seed));
    }

    @Property(tries = 60, seed = "9")
    void theSolutionFoundInRatingFitsTheLevelAsItIsDrawn(@ForAll long seed) {
        for (List<String> turned :
                Orientations.of(PulledLevel.random(seed, 7, 8, 2).rows())) {
            Rater.Rating rating = Rater.rateInTime(Board.of(turned), new Meter(Budget.ofEffort(1)))
                    .orElseThrow();
            assertThat(Replay.confirms(turned, rating.solution())).isTrue();
        }
    }

    @Test
    void rotationAndReflectionChangeNothingWhereTheSurveyIsCutShort() {
        assertSameInEveryOrientation(ROOMY);
        assertSameInEveryOrientation(hall(5, 3, true));
    }

    @Test
    void marginsAndDecorationChangeNothing() {
        assertThat(rate(ROOMY.stream().map(row -> "  " + row + " #*#").toList()))
                .isEqualTo(rate(ROOMY));
    }

    @Test
    void budgetAndOptimizingChangeNothing() {
        Level level = Level.of(Game.SOKOBAN, HARD);
        Outcome starved = new SokobanEngine().solve(level, SolveOptions.of(Budget.ofEffort(1), Optimize.NONE));
        assertThat(starved.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(starved.difficulty()).isEqualTo(rate(HARD));
        for (Optimize optimize : Optimize.values()) {
            Outcome solved = new SokobanEngine().solve(level, SolveOptions.of(Budget.ofEffort(5_000_000), optimize));
            assertThat(solved.verdict()).isEqualTo(Verdict.SOLVED);
            assertThat(solved.difficulty()).isEqualTo(rate(HARD));
        }
    }

    @Test
    void nothingIsRatedUnlessAsked() {
        SolveOptions unrated =
                new SolveOptions(Budget.ofEffort(1_000_000), Optimize.NONE, false, SpareCores.NONE, () -> false);

        assertThat(new SokobanEngine()
                        .solve(Level.of(Game.SOKOBAN, HARD), unrated)
                        .difficulty())
                .isNull();
    }

    @Property(seed = "3", tries = 100)
    void factorsAddUpToTheScoreWeightiestFirst(@ForAll long seed) {
        Difficulty difficulty = rate(SmallLevels.random(seed));

        assertThat(difficulty.score()).isBetween(0.0, 100.0);
        assertThat(difficulty.factors().stream().mapToDouble(Factor::points).sum())
                .isCloseTo(difficulty.score(), within(1e-9));
        assertThat(difficulty.factors())
                .isSortedAccordingTo(Comparator.comparingDouble(Factor::points).reversed());
    }

    @Test
    void theEasiestLevelsAreAtTheBottomOfTheScale() {
        assertThat(rate(List.of("####", "#@*#", "####"))).isEqualTo(new Difficulty(0, List.of()));
        assertThat(rate(List.of("#####", "#@$.#", "#####")).band()).isEqualTo(Difficulty.Band.TRIVIAL);
    }

    @Test
    void lengthTellsApartLevelsThatCannotGoWrong() {
        assertThat(rate(List.of("######", "#@$ .#", "######")).score())
                .isGreaterThan(rate(List.of("#####", "#@$.#", "#####")).score());
    }

    @Test
    void largeLevelsRiseWithSizeAndStayBelowTheTop() {
        List<Double> scores = List.of(4, 8, 24, 60).stream()
                .map(side -> rate(hall(side, side, true)).score())
                .toList();

        assertThat(scores).isSorted().doesNotHaveDuplicates();
        assertThat(scores.get(2)).isLessThan(99);
    }

    @Test
    void aLargeLevelIsEasierWhenItsBoxesAreOutOfEachOthersWay() {
        Profile open = Profile.of(Board.of(hall(4, 5, false)), Deadline.NONE);

        assertThat(open.surveyed()).isFalse();
        assertThat(open.values()).containsEntry(Measure.ENTANGLED, 0.0);
        assertThat(rate(hall(4, 5, false)).score())
                .isLessThan(rate(hall(4, 5, true)).score() - Difficulty.Band.WIDTH);
    }

    /** Spaced boxes on the left, a block of goals on the right, and perhaps a wall whose door is blocked. */
    private static List<String> hall(int boxRows, int boxCols, boolean divided) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < 2 * boxRows + 3; row++) {
            boolean hasBoxes = row % 2 == 0 && row >= 2 && row <= 2 * boxRows;
            String left = (row == 0 ? "@" : " ") + (hasBoxes ? " $" : "  ").repeat(boxCols) + "  ";
            String door = row == 2 ? "*" : row == 0 ? " " : "#";
            String goals = (row >= 2 && row < 2 + boxRows ? "." : " ").repeat(boxCols);
            rows.add("#" + left + (divided ? door : " ") + "  " + goals + "#");
        }
        String wall = "#".repeat(rows.get(0).length());
        rows.add(0, wall);
        rows.add(wall);
        return rows;
    }

    private static void assertSameInEveryOrientation(List<String> rows) {
        Difficulty expected = rate(rows);
        for (List<String> turned : Orientations.of(rows)) {
            assertThat(rate(turned)).isEqualTo(expected);
        }
    }

    private static Difficulty rate(List<String> rows) {
        return Rater.rate(Board.of(rows));
    }
}
