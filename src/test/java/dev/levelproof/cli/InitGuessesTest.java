package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Verdict;
import dev.levelproof.workflow.init.Init;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the evidence does not settle fails the gate until it is confirmed, and what it settles does not. */
class InitGuessesTest extends InitProject {
    @Test
    void aTieIsToldInTheOutputAndTheFile() throws IOException {
        String open = "########\n#      #\n#      #\n#  $.  #\n#   $. #\n#@     #\n#      #\n########";
        save(folder.resolve("levels.json"), json(List.of(open), board -> rows(board, "10234")));

        assertThat(init()).contains("Two readings tie");
        assertThat(settings()).contains("# To decide: Two readings tie").containsPattern("(?m)^# legend = ");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void lostLevelsDoNotPassUnderTheLegendThatWinsThem(int levels) throws IOException {
        for (int i = 0; i < levels; i++) {
            save(folder.resolve("part" + i + "/level.csv"), csv(swapped(BOARDS.get(1)), "10324"));
        }

        assertThat(init()).contains("No run passes until");
        assertThat(settings()).containsOnlyOnce("[[packs]]");
        assertFailsOnlyOnAGuess("as the game reads them");

        Files.writeString(
                folder.resolve("levelproof.toml"),
                confirmed().replaceFirst("(?m)^legend.*", "").replace("# legend", "legend"));
        assertThat(verdicts()).hasSize(levels).containsOnly(Verdict.DEAD_START);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[{'rows': %, 'scores': {'par': 1}}]", "{'all': [%, %], 'scores': {'par': 1}}"})
    void levelsWithAParThatIsNotReadStayAndFail(String text) throws IOException {
        save(
                folder.resolve("b.json"),
                text.replace("%", "['#######', '#@ $ .#', '#######']").replace('\'', '"'));
        init();

        assertThat(settings()).doesNotContain("exclude", "legend").contains("# ignore = [\"scores\"]");
        assertThat(verdicts()).contains(Verdict.INVALID);
    }

    @Test
    void aFewWinsDoNotOverruleTheUsualSymbolsUnasked() throws IOException {
        save(folder.resolve("levels.json"), json(BOARDS, board -> rows(board, "=_$.M")));
        init();

        assertFailsOnlyOnAGuess("as the game reads them");
        assertThat(boards()).isEqualTo(BOARDS);
    }

    @Test
    void aLostLevelDoesNotPassWithItsListsSwapped() throws IOException {
        BiFunction<Integer, Integer, String> cell = (row, col) -> "{\"x\": " + col + ", \"y\": " + row + "}";
        save(
                folder.resolve("levels.json"),
                json(
                        List.of(swapped(BOARDS.get(1))),
                        board -> "{\"tiles\": " + rows(board, "10000") + ", \"a\": [" + cells(board, '$', cell)
                                + "], \"b\": [" + cells(board, '.', cell) + "], \"hero\": " + cells(board, '@', cell)
                                + "}"));
        init();

        assertFailsOnlyOnAGuess("as the game reads them");
    }

    @ParameterizedTest
    @ValueSource(strings = {"X .$@", "w.gbp", "10324"})
    void namesSettleTheLegendOfOneLevel(String symbols) throws IOException {
        save(folder.resolve("levels.json"), json(List.of(BOARDS.get(1)), board -> rows(board, symbols)));
        save(folder.resolve("tiles.py"), "CRATE = 2");
        init();

        assertThat(boards()).containsExactly(BOARDS.get(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#     #\n#   @ #=#      \n#   @ #:Edge: wall", "#     #=#  $  #:Win: goals"})
    void theSameMistakeInTwoLevelsIsNoRuleYet(String edit) throws IOException {
        String[] parts = edit.split("[=:]", 3);
        String board = "#######\n#.    #\n# $   #\n#     #\n#   @ #\n#######";
        String damaged = board.replace(parts[0], parts[1]);
        save(
                folder.resolve("levels.json"),
                json(List.of(damaged, damaged.replace("#.  ", "# . "), BOARDS.get(1)), each -> rows(each, "10324")));
        init();

        assertFailsOnlyOnAGuess(parts[2]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# .$@*+_", "#-.$@*+_", "#_.$@*+ ", "# .$@*+-"})
    void aSecondSymbolForFloorInTheRoomsMayBeIce(String symbols) throws IOException {
        List<String> icy = new ArrayList<>(BOARDS);
        icy.add("########\n#@$~~. #\n#      #\n########");
        save(folder.resolve("levels.json"), json(icy, board -> rows(board, symbols)));
        init();

        assertFailsOnlyOnAGuess("are all plain floor");
    }

    @Test
    void theLevelsOfAnXsbPackMaySpellFloorEachInItsOwnWay() throws IOException {
        save(folder.resolve("levels.xsb"), BOARDS.get(0), "", BOARDS.get(1).replace(' ', '-'));
        init();

        assertThat(boards()).hasSize(2);
    }

    @Test
    void oneSymbolForFloorAndAnotherAroundTheWallsAreClear() throws IOException {
        save(folder.resolve("levels.txt"), "  #####\n###__.#\n#@$___#\n#_____#\n#######");
        init();

        assertThat(boards()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"~#@$~.#~=plain floor", "~#@$.~#~=a wall"})
    void paddingInARoomLosesNoLevelAndIsLeftToAPerson(String row) throws IOException {
        String[] sides = row.split("=", -1);
        List<String> boards = new ArrayList<>();
        for (String board : BOARDS) {
            boards.add(board.replaceAll("(?m)^.+$", "~$0~"));
            boards.add(board.replaceAll("(?m)^.+$", "~~$0"));
        }
        boards.add("~######~\n" + sides[0] + "\n~######~");
        save(folder.resolve("levels.json"), json(boards, board -> rows(board, "10324678")));
        init();

        assertFailsOnlyOnAGuess("'8' is " + sides[1]);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tests/1.sok", "testMaps/1.txt", "saves/1.txt"})
    void levelsThatOnlyTheirFolderSpeaksAgainstAreLeftToAPerson(String name) throws IOException {
        save(folder.resolve("demo/a.sok"), BOARDS.get(0));
        save(folder.resolve(name), Invocation.CORNER);
        init();

        assertFailsOnlyOnAGuess("none of the game's levels is in " + name);

        Files.delete(folder.resolve("levelproof.toml"));
        new Init(folder, List.of("demo", name.substring(0, name.indexOf('/'))), null).run(new StringWriter());
        assertThat(verdicts()).containsExactlyInAnyOrder(Verdict.SOLVED, Verdict.DEAD_START);
    }

    @ParameterizedTest
    @ValueSource(strings = {"curses/configure", "Makefile.in", "vendor/art/logo.c", "src/test/resources/lost.sok"})
    void scriptsLibrariesAndFixturesAreNoLevels(String name) throws IOException {
        save(folder.resolve("level.sok"), BOARDS.get(0));
        save(
                folder.resolve(name),
                name.endsWith(".c")
                        ? "char *a[] = "
                                + rows(BOARDS.get(1), USUAL).replace('[', '{').replace(']', '}') + ";"
                        : Invocation.CORNER);

        assertThat(init()).containsPattern("Left out .*" + name);
        assertThat(boards()).containsExactly(BOARDS.get(0));
    }

    @Test
    void buttonsMayBeTheGoals() throws IOException {
        BiFunction<Integer, Integer, String> cell = (row, col) -> "{\"x\": " + col + ", \"y\": " + row + "}";
        save(
                folder.resolve("levels.json"),
                json(
                        BOARDS,
                        board -> "{\"walls\": " + rows(board, "10000") + ", \"boxes\": [" + cells(board, '$', cell)
                                + "], \"buttons\": [" + cells(board, '.', cell) + "], \"player\": "
                                + cells(board, '@', cell) + "}"));
        init();

        assertFailsOnlyOnAGuess("'buttons' holds the goals");
        assertThat(boards()).isEqualTo(BOARDS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"extra/levels.txt", "map.txt", "extra/levels.json"})
    void aLoneFileThatIsNamedLikeLevelsIsNotLeftOutInSilence(String name) throws IOException {
        save(folder.resolve("data/a.sok"), BOARDS.get(0));
        save(folder.resolve(name), "[\"4_3_1g2a3a2b1b\"]");

        assertThat(init()).contains("are not checked", name);
        assertFailsOnlyOnAGuess("none of the game's levels is in " + name);
    }
}
