package dev.levelproof.sokoban.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.sokoban.NotedLevel;
import dev.levelproof.sokoban.SokobanEngine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChecksTest {
    /** Each finding of a board as its rule and cells. */
    private static List<String> findings(String board, String... notes) {
        Level level = NotedLevel.of(board.lines().toList(), notes);
        return new SokobanEngine()
                .solve(level, SolveOptions.of(Budget.ofEffort(100_000), Optimize.NONE)).findings().stream()
                        .map(finding -> finding.rule() + " " + finding.cells())
                        .toList();
    }

    @Test
    void aBoxInACornerGetsEveryFindingThatApplies() {
        assertThat(findings("""
                ######
                #$   #
                # @ .#
                ######"""))
                .containsExactly("dead-square [(1,1)]", "frozen-box [(1,1)]", "no-push [(1,1), (2,2)]");
    }

    @Test
    void aLevelWithPitsAndNoGoalsIsNotToldOfGoals() {
        Level level = NotedLevel.of(List.of("######", "#@ ^ #", "#$   #", "######"), "Win: pits");
        SolveOptions options = SolveOptions.of(Budget.ofEffort(100_000), Optimize.NONE);

        assertThat(new SokobanEngine().solve(level, options).findings())
                .map(Finding::message)
                .contains("the box at (2,1) is held fast")
                .noneMatch(message -> message.contains("goal"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '*$. /    / * @' | held fast
            ' ** /*$ +/  $.' | held fast, unless a box is pushed to a dead square
            '#   /*@$ /.** ' | for good
            ' * */$@  /. * ' | push from, unless a box is pushed to a dead square
            """)
    void saysThatBoxesCannotMoveOnlyIfNoPushMovesThem(String rows, String ending) {
        Level level = NotedLevel.of(List.of(rows.split("/")), "Edge: wall");
        SolveOptions options = SolveOptions.of(Budget.ofEffort(100_000), Optimize.NONE);

        assertThat(new SokobanEngine().solve(level, options).findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.message()).endsWith(ending));
    }

    @Test
    void aPairAlongAWallIsFrozen() {
        assertThat(findings("""
                ########
                # .$$. #
                #  $ . #
                #   @  #
                ########""")).containsExactly("frozen-box [(1,3), (1,4)]");
    }

    @Test
    void twoBoxesThatShareOneGoalHaveNoMatching() {
        assertThat(findings("""
                ########
                # $ $ .#
                #      #
                #  @ . #
                ########""")).containsExactly("no-matching [(1,2), (1,4)]");
    }

    @Test
    void aGoalBehindBoxesThatCannotMoveIsSealed() {
        assertThat(findings("""
                #########
                #.**    #
                ####  $ #
                #    @  #
                #########""")).contains("sealed-corral [(1,2)]");
    }

    @Test
    void aBoxOutsideIsAFaultButOneOnAGoalIsDecoration() {
        assertThat(findings("#########\n#@$ .#$.#\n#########")).containsExactly("unreachable-box [(1,6)]");
        assertThat(findings("########\n#@$ .#*#\n########")).isEmpty();
    }

    @Test
    void anOpenWallIsMarkedAtItsGap() {
        assertThat(findings("######\n#@$ .#\n#\n######")).containsExactly("open-wall [(2,5)]");
    }

    @Test
    void anInvalidLevelGetsAllItsFaultsAtOnce() {
        assertThat(findings("#######\n#@$$ +#\n#######"))
                .containsExactly("several-players [(1,1), (1,5)]", "count-mismatch [(1,2), (1,3)]");
        assertThat(findings("####\n#. #\n####")).containsExactly("no-player []", "no-boxes []");
    }

    @Test
    void aSolvedLevelGetsNoDeadStartFinding() {
        assertThat(findings("####\n#@*#\n####")).containsExactly("already-solved []");
    }

    @Test
    void anUnknownSymbolIsReportedAlone() {
        assertThat(findings("#######\n#P$$x.#\n#######")).containsExactly("unknown-symbol [(1,1), (1,4)]");
        assertThat(findings("######\n#@$^E#\n######")).containsExactly("unknown-symbol [(1,3), (1,4)]");
        assertThat(findings("######\n#@$^E#\n######", "Win: a medal")).containsExactly("unknown-symbol [(1,3), (1,4)]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    @$^E       | pits, exit              |
                    @$^E       | Exit and PITS.          |
                    @-E        | exit                    |
                    @$.        | push all boxes to goals |
                    @$.#$      | goals                   |
                    @$.#.      | boxes                   |
                    @$.        | boxes, switches         | bad-note []
                    @$.E       | boxes or exit           | bad-note []
                    @$.        | exit                    | bad-note []
                    @$..       | boxes, goals            | count-mismatch [(0,2), (0,3)]
                    @-^        | pits                    | no-boxes []
                    @$*        | goals                   | already-solved []
                    @$.#$      | boxes                   | unreachable-box [(0,4)]
                    @$.#.      | goals                   | no-matching [(0,4)]
                    @$^#^      | pits                    | no-matching [(0,4)]
                    ^$@-^      | pits                    | no-matching [(0,4)]
                    @$^^E      | exit                    | no-matching [(0,2), (0,3)]
                    @^$-E      | exit                    | no-push [(0,0)]; no-matching [(0,1)]
                    @$-#E      | exit                    | unsolvable [(0,4)]
                    @$.E       | boxes, exit             | unsolvable []
                    """)
    void theStartIsJudgedByTheWinNote(String row, String win, String expected) {
        assertThat(String.join("; ", findings(row.replace('-', ' '), "Win: " + win, "Edge: wall")))
                .isEqualTo(expected == null ? "" : expected);
    }

    @Test
    void aBoxInACornerIsFatalOnlyIfItIsNeeded() {
        String board = "######\n#$   #\n#@$^ #\n######";
        assertThat(findings(board, "Win: pits")).isEmpty();
        assertThat(findings(board, "Win: boxes")).contains("dead-square [(1,1)]", "frozen-box [(1,1)]");
    }

    @Test
    void onlyTheNoteMakesTheEdgeAWall() {
        assertThat(findings("@$.", "Edge: Wall")).isEmpty();
        assertThat(findings("@$.", "Edge: wrap")).containsExactly("open-wall [(0,0)]");
        assertThat(findings("####\n#@ E\n####", "Win: exit")).containsExactly("open-wall [(1,3)]");
    }
}
