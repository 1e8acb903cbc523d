package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.piping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.puzzlescript.IceGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayCommandTest {
    private static final String HALL = "######\n#@$ .#\n######\n";

    @Test
    void withoutMovesItPlaysTheSolution() {
        Invocation run = piping(CORNER + "\nHall\n\n" + HALL, "replay", "-", "--level", "Hall");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).isEqualTo("""
                -:7: level 2 "Hall"

                ######
                #  @*#
                ######

                Won after 2 moves: RR
                """);
    }

    @Test
    void jsonlHasTheStartAndEachMoveUpToTheWin() {
        Invocation run = piping("#####\n#@$.#\n#####\n", "replay", "-", "--moves=U 3r", "--format=jsonl");

        assertThat(run.out().replace("[\"#\",\"#\",\"#\",\"#\",\"#\"]", "W")).isEqualTo("""
                {"step":0,"move":null,"blocked":null,"won":false,"cells":[W,["#","@","$",".","#"],W]}
                {"step":1,"move":"u","blocked":"walks into a wall","won":false,"cells":[W,["#","@","$",".","#"],W]}
                {"step":2,"move":"r","blocked":null,"won":true,"cells":[W,["#"," ","@","*","#"],W]}
                """);
    }

    @Test
    void stepsShowAPitFilledAndAnExitReached() {
        Invocation run = piping("######\n#@$^E#\n######\nWin: exit\n", "replay", "-", "--moves=rrrl", "--show=steps");

        assertThat(run.out())
                .containsSubsequence("Start\n", "#@$^E#", "Move 1 (r)\n", "# @ E#", "Move 3 (r)\n", "#   @#")
                .endsWith("Won after 3 moves: rrr\n1 move after the win was not played.\n");
    }

    @Test
    void movesThatAreBlockedOrDoNotWinAreToldButAreNoFailure() {
        Invocation run = piping(HALL, "replay", "-", "--moves=lr");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out())
                .contains("# @$.#")
                .endsWith("Move 1 (l) walks into a wall, and changes nothing.\nNot won after 2 moves: lr\n");
    }

    @Test
    void inColourEachCharacterIsTwoPixelsOfTheSprites() {
        String out = piping(HALL, "replay", "-", "--color=always").out();

        assertThat(out.lines().filter(line -> line.contains("\033[48;")).map(line -> line.replaceAll("\033.*?m", "")))
                .hasSize(3 * 2)
                .allMatch(line -> line.matches("[ ▀]{24}"));
    }

    @ParameterizedTest
    @CsvSource({"'" + IceGame.SLIDE + "', puzzlescript", "'', sokoban"})
    void theCellsOfAScriptAreItsObjectsWhicheverGameJudgesIt(String rules, String game) {
        String script = IceGame.text(rules, "PBG");

        assertThat(piping(script, "solve", "-", "--format=jsonl").out()).contains("\"game\":\"" + game + "\"");
        assertThat(piping(script, "replay", "-", "--moves=xr", "--format=jsonl")
                        .out()
                        .lines())
                .hasSize(3)
                .last()
                .asString()
                .endsWith("\"won\":true,\"cells\":[[\"background\",\"background player\",\"background box goal\"]]}");
    }

    @Test
    void cellsThatTheLegendHasNoSymbolForGetAKey() {
        assertThat(piping(IceGame.text(IceGame.SLIDE, "#PB~G#"), "replay", "-").out())
                .endsWith("#.P~1#\n  1 is background box goal\n\nWon after 1 move: r\n");
    }

    @Test
    void anAnimationMayOutlastTheTimeLimit() {
        String wide = "P" + ".".repeat(2_000) + "BG";
        Invocation run = piping(
                IceGame.text(IceGame.SLIDE, wide), "replay", "-", "--moves=rr", "--show=animation", "--time-limit=1ms");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out().split("\033\\[H", -1)).hasSize(1 + 3);
        assertThat(run.out()).containsSubsequence("Start", "\nP..", "Move 1", "\n.P.", "Move 2", "\n..P", "Not won");
    }

    @Test
    void aMoveThatNeverEndsIsNamed() {
        // The action key makes a wall, which then steps to and fro between the two squares of ice.
        String rules = "[ action Player ] [ Ice Box ] -> [ Player ] [ Ice Wall ]\n"
                + "[ Ice Wall | Ice no Wall ] -> [ Ice > Wall | Ice ] again";
        String script = IceGame.text(rules, "P.GX~").replace("LEGEND\n", "LEGEND\nX = Ice and Box\n");
        Invocation run = piping(script, "replay", "-", "--moves=ux");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("move 2 (x) cannot be played: the 'again' turns never come to rest");
    }

    @Test
    void aLostLevelHasNoSolutionToPlay() {
        Invocation run = piping(CORNER, "replay", "-");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("level 1 is DEAD_START: the box at (1,1)", "give --moves");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1   | rx      | --moves has 'x', which is no move of this game; use the letters u, d, l, r",
                "1   | r3      | --moves has a count or bracket out of place",
                "1   | 999999(999999r) | --moves has more than",
                "1-2 | r       | this is 2 levels of -; choose one, as in --level 1",
                "4   | r       | there is no level 4; the last is level 3",
                "2   | r       | level 2 cannot be played: there is no player",
                "3   | r       | level 3 cannot be played: the game bomb is not played by moves"
            })
    void whatCannotBePlayedIsRefusedWithItsCause(String level, String moves, String message) {
        String pack = HALL + "\n######\n# $ .#\n######\n\n#####\n#@.G#\n#####\nGame: bomb\n";
        Invocation run = piping(pack, "replay", "-", "--level", level, "--moves", moves);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains(message);
    }
}
