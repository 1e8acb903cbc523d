package dev.levelproof.sokoban.variant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.NotedLevel;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.SokobanEngine;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Levels of the size that games have. */
class VariantSolverTest {
    private static final long EFFORT = 3_000_000;

    static Stream<PitLevel.Kind> kinds() {
        return Stream.of(
                new PitLevel.Kind("pits", true, 10, 0, 0, 0),
                new PitLevel.Kind("exit", true, 10, 4, 0, 0),
                new PitLevel.Kind("pits, exit", false, 10, 2, 0, 0),
                new PitLevel.Kind("exit", false, 1, 20, 0, 0),
                new PitLevel.Kind("boxes", false, 6, 0, 4, 3),
                new PitLevel.Kind("goals, exit", true, 5, 3, 5, 0),
                new PitLevel.Kind("boxes, goals, pits, exit", true, 6, 0, 6, 0),
                new PitLevel.Kind("boxes, goals, exit", true, 0, 0, 12, 0),
                new PitLevel.Kind("goals", true, 0, 5, 12, 0));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void solvesLevelsWithTenBouldersOrMore(PitLevel.Kind kind) {
        for (int seed = 0; seed < 3; seed++) {
            Level level = PitLevel.random(kind, seed);
            Outcome outcome = new SokobanEngine().solve(level, SolveOptions.of(Budget.ofEffort(EFFORT), Optimize.NONE));

            assertThat(outcome.verdict()).as(String.join("\n", level.rows())).isEqualTo(Verdict.SOLVED);
        }
    }

    /** A classic level with a box or a goal taken away. */
    @ParameterizedTest
    @CsvSource({"boxes, $", "goals, ."})
    void theClassicSolverServesLevelsWithSpares(String win, String taken) {
        String rows = String.join("\n", PulledLevel.random(5, 14, 16, 25).rows());
        Level level = NotedLevel.of(rows.replaceFirst("\\" + taken, " ").lines().toList(), "Win: " + win);
        VariantProblem variant = new VariantProblem(Drawing.of(level), Deadline.NONE);
        Work work = Work.unlimited();

        SearchResult result =
                new ClassicAttempts(variant, new TargetDistances(variant, work), work).play(1000 * Work.MILLISECOND);

        String lurd = new Itinerary(variant).untilWon(((SearchResult.Found) result).solution());
        assertThat(Replay.confirms(level.rows(), Ruleset.of(level), lurd)).isTrue();
    }

    /** Three boxes for three pits would do, but the pair by the right wall can only be pushed into it. */
    @Test
    void aBoxThatMustBeWastedIsMissedAtOnce() {
        String board = """
                #########
                #@  ^^^ #
                #   #####
                #     $ #
                # $   $ #
                #   #####
                #########""";

        assertThat(boundOf(board)).isEqualTo(PushBound.LOST);
        assertThat(boundOf(board.replace("^^^", "^^ "))).isLessThan(PushBound.LOST);
    }

    /** The way up to the pit is from the corner, where a box is stuck. */
    @Test
    void aStuckBoxIsAWallToTheOthers() {
        String board = """
                #######
                ##^####
                ##  $@#
                ##$   #
                #######""";

        assertThat(boundOf(board)).isEqualTo(PushBound.LOST);
        assertThat(boundOf(board.replace("##$", "## "))).isLessThan(PushBound.LOST);
    }

    private static int boundOf(String board) {
        Level level = NotedLevel.of(board.lines().toList(), "Win: pits");
        VariantProblem variant = new VariantProblem(Drawing.of(level), Deadline.NONE);
        return new PushBound(variant, Work.unlimited()).of(new VariantPosition(variant));
    }
}
