package dev.levelproof.sokoban.difficulty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.levelproof.level.Orientations;
import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.SmallLevels;
import dev.levelproof.sokoban.board.Board;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

final class SurveyTest {

    @Property(seed = "1", tries = 400)
    void agreesWithASearchThatPrunesNothing(@ForAll long seed) {
        List<String> rows = SmallLevels.random(seed);
        Board board = Board.of(rows);
        if (board.cells(board.boxes()).size()
                < String.join("", rows).chars().filter(c -> c == '$').count()) {
            return;
        }
        NaiveHeuristic heuristic = new NaiveHeuristic(board, Deadline.NONE);
        Survey survey = Survey.of(heuristic, new SurveyMemory());
        Winnability winnability = new Winnability(survey.graph());
        int fewest = PlainSearch.fewestPushes(rows);

        assertThat(survey.foundWin()).isEqualTo(fewest != PlainSearch.LOST);
        assertThat(winnability.isWinnable(PushGraph.START)).isEqualTo(survey.foundWin());
        if (survey.foundWin()) {
            assertThat(winnability.pushesToWin(PushGraph.START)).isEqualTo(fewest);
        } else {
            assertThat(DirectDelivery.shareLeft(heuristic.problem())).isPositive();
        }
    }

    @Property(seed = "2", tries = 400)
    void mapsTheSameInOneWordAsInMany(@ForAll long seed) {
        assertSameMaps(Board.of(SmallLevels.random(seed)));
    }

    @Test
    void mapsTheSameWhenTheFloorFillsTheWord() {
        assertSameMaps(board("""
                ##########
                #.  $   .#
                #   #    #
                #$  $  # #
                #  ## $  #
                #. @   # #
                # $# .  $#
                #    #   #
                #.  $  ..#
                ##########
                """));
    }

    @Test
    void mapsTheSameWhenTheFloorIsOneRowOrColumnThatFillsTheWord() {
        String row = "#.  $ *  $@$   $ .." + " ".repeat(45) + ".#";
        for (List<String> rows : Orientations.of(List.of("#".repeat(66), row, "#".repeat(66)))) {
            assertSameMaps(Board.of(rows));
        }
    }

    private static void assertSameMaps(Board board) {
        NaiveHeuristic heuristic = new NaiveHeuristic(board, Deadline.NONE);
        Survey general = new AnySizeSurvey(heuristic, new SurveyMemory());
        general.explore();
        Survey chosen = Survey.of(heuristic, new SurveyMemory());

        assertThat(chosen).isInstanceOf(OneWordSurvey.class);
        assertThat(chosen.graph())
                .usingRecursiveComparison()
                .withEqualsForType(Arrays::equals, int[].class)
                .isEqualTo(general.graph());
    }

    @Test
    void measuresALevelThatCanBeWorkedOutByHand() {
        // Three positions in a row, each with one push. The player walks once, before the first.
        Map<Measure, Double> values = Profile.of(board("""
                #######
                #@ $ .#
                #######
                """), Deadline.NONE).values();

        assertThat(values)
                .containsEntry(Measure.RISK, 0.0)
                .containsEntry(Measure.GOAL_TRAPS, 0.0)
                .containsEntry(Measure.DETOUR, 1.0)
                .containsEntry(Measure.RARE_WINS, 1.0)
                .containsEntry(Measure.LOST_SHARE, 0.0)
                .containsEntry(Measure.WALKS, 1.0)
                .containsEntry(Measure.NARROWNESS, 1.0)
                .containsEntry(Measure.GOAL_CHOICE, 1.0);
    }

    @Test
    void pushesThatLoseCostTheSimulatedPlayerAttempts() {
        Profile safe = Profile.of(board("""
                ########
                #.$@$ .#
                ########
                """), Deadline.NONE);
        Profile risky = Profile.of(board("""
                ########
                #      #
                #.$@$  #
                #     .#
                ########
                """), Deadline.NONE);

        assertThat(safe.values().get(Measure.LOST_SHARE)).isZero();
        assertThat(risky.values().get(Measure.LOST_SHARE)).isPositive();
        assertThat(risky.values().get(Measure.RISK)).isGreaterThan(safe.values().get(Measure.RISK));
    }

    @Test
    void theSimulatedPlayerPrefersThePushThatLooksBetter() {
        // One push wins. The other leads to a lost position that seems two steps short of a win.
        PushGraph graph = new PushGraph(new SurveyMemory());
        graph.addPosition(1, 1);
        graph.addPosition(0, 0);
        graph.addPosition(1, 1);
        graph.open(0);
        graph.addPush(0, 1, 10, 11);
        graph.addPush(0, 2, 10, 9);
        graph.open(2);

        assertThat(new SimulatedPlayer(graph, new Winnability(graph)).risk())
                .isCloseTo(Math.log(1 + 1 / (1.3 * 1.3)), within(1e-9));
    }

    @Test
    void aPushOntoAGoalThatAnotherBoxNeedsIsATrap() {
        // Only the right box can reach the right goal. Pushed left instead, it fills the only goal of the other.
        Profile profile = Profile.of(board("""
                #########
                #       #
                # ## ## #
                #@$ .$ .#
                #########
                """), Deadline.NONE);

        assertThat(profile.values().get(Measure.GOAL_TRAPS)).isStrictlyBetween(0.0, 1.0);
    }

    @Test
    void anAbandonedPositionLeavesNoPushesBehind() {
        PushGraph graph = new PushGraph(new SurveyMemory());
        graph.addPosition(2, 1);
        graph.addPosition(1, 1);
        graph.addPosition(0, 1);
        graph.open(0);
        graph.addPush(0, 1, 10, 11);
        graph.open(1);
        graph.addPush(1, 2, 11, 12);

        graph.abandon(1);

        assertThat(graph.pushes()).isEqualTo(1);
        assertThat(new Winnability(graph).isUndecided(PushGraph.START)).isTrue();
    }

    private static Board board(String text) {
        return Board.of(text.lines().toList());
    }
}
