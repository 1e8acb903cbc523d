package dev.levelproof.sokoban.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.SolveOptions;
import dev.levelproof.sokoban.SokobanEngine;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChecksTest {
    /** Each finding of a board as its rule and cells. */
    private static List<String> findings(String board) {
        Level level = Level.of(Game.SOKOBAN, board.lines().toList());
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
        assertThat(findings("#######\n#@$$x+#\n#######"))
                .containsExactly(
                        "unknown-symbol [(1,4)]", "several-players [(1,1), (1,5)]", "count-mismatch [(1,2), (1,3)]");
        assertThat(findings("####\n#. #\n####")).containsExactly("no-player []", "no-boxes []");
    }

    @Test
    void aSolvedLevelGetsNoDeadStartFinding() {
        assertThat(findings("####\n#@*#\n####")).containsExactly("already-solved []");
    }
}
