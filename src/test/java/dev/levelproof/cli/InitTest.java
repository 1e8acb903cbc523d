package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.config.UsageException;
import dev.levelproof.level.Verdict;
import dev.levelproof.workflow.init.CiSystem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writes known boards in a game's own way, and checks what {@code solve} says of them after {@code init}. */
class InitTest extends InitProject {
    @ParameterizedTest
    @ValueSource(strings = {"10234", "10324", "43210", "X.o&A", "+ x@*"})
    void theSolverFindsTheLegend(String symbols) throws IOException {
        save(folder.resolve("src/stages.js"), "const all = " + json(BOARDS, board -> rows(board, symbols)) + ";");

        String said = init();

        assertThat(said).contains("src/stages.js: 3 levels", "    #.  ###\n").doesNotContain("To decide");
        assertThat(boards()).isEqualTo(BOARDS);
    }

    @Test
    void aFolderOfFilesGetsOneLegendThatAlsoServesTheNextFile() throws IOException {
        for (int i = 0; i < 3; i++) {
            save(folder.resolve("maps/" + i + ".csv"), csv(BOARDS.get(i), "10324"));
        }
        init();
        save(folder.resolve("maps/bonus.csv"), csv(BOARDS.get(0), "10324"));

        assertThat(verdicts()).hasSize(4).containsOnly(Verdict.SOLVED);
    }

    @Test
    void yamlWithALegendOfItsOwn() throws IOException {
        save(
                folder.resolve("data/levels.yaml"),
                BOARDS.stream()
                        .map(board -> "- music: rain\n  map: |\n"
                                + board.lines()
                                        .map(row -> "    " + written(row, "X.o&A", "") + "\n")
                                        .collect(Collectors.joining()))
                        .collect(Collectors.joining()));
        init();

        assertThat(boards()).isEqualTo(BOARDS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anLdtkProjectWithOrWithoutNamesForItsValues(boolean named) throws IOException {
        List<String> names = List.of("wall", "crate", "target", "hero");
        String values = IntStream.range(0, 4)
                .mapToObj(i -> "{\"value\": " + (i + 1) + ", \"identifier\": "
                        + (named ? '"' + names.get(i) + '"' : null) + "}")
                .collect(Collectors.joining(","));
        List<String> boards = named ? BOARDS.subList(0, 1) : BOARDS;
        String levels = json(boards, board -> """
                {"identifier": "L%d", "layerInstances": [{"__identifier": "Grid",
                 "__type": "IntGrid", "layerDefUid": 1,
                 "__gridSize": 8, "__cWid": %d, "__cHei": 6, "intGridCsv": [%s]}]}""".formatted(
                        BOARDS.indexOf(board), board.indexOf('\n'), written(board.replace("\n", ""), "10324", ",")));
        save(
                folder.resolve("game.ldtk"),
                "{\"jsonVersion\": \"1.5.3\", \"defs\": {\"layers\": [{\"uid\": 1, \"identifier\": \"Grid\","
                        + " \"intGridValues\": [" + values + "]}]}, \"levels\": " + levels + "}");
        init();

        assertThat(boards()).isEqualTo(boards);
    }

    @Test
    void theMembersOfAnArchiveGetALegendAndItsReadmeIsLeftOut() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("assets.zip")))) {
            for (int i = 0; i < 3; i++) {
                zip.putNextEntry(new ZipEntry("maps/" + i + ".csv"));
                zip.write(csv(BOARDS.get(i), "10324").getBytes(StandardCharsets.UTF_8));
            }
            zip.putNextEntry(new ZipEntry("README.md"));
            zip.write(Invocation.CORNER.getBytes(StandardCharsets.UTF_8));
        }
        init();

        assertThat(boards()).isEqualTo(BOARDS);
    }

    @Test
    void unmarkedBombMapsGetTheirGame() throws IOException {
        save(folder.resolve("maps/1.txt"), "#######\n#@.B.G#\n#.#.#.#\n#.....#\n#######");
        save(folder.resolve("maps/2.txt"), "#######\n#@.#.G#\n#..#..#\n#######");
        init();

        assertThat(settings()).contains("\ngame = \"bomb\"\n").doesNotContain("\nlegend");
        assertThat(verdicts()).containsExactly(Verdict.SOLVED, Verdict.DEAD_START);
    }

    @Test
    void theWallsOfACorridorWithoutFloorAreWalls() throws IOException {
        save(folder.resolve("level1.csv"), csv("#####\n#@$.#\n#####", "10324"));
        init();

        assertThat(settings()).contains("\nlegend = \"1=wall,");
    }

    @Test
    void namesOutweighTheSolverSoALostLevelStaysLost() throws IOException {
        String lost = "stone,stone,stone,stone,stone,stone\nstone,crate,grass,spot,hero,stone\n"
                + "stone,grass,grass,grass,grass,stone\nstone,stone,stone,stone,stone,stone\n";
        save(folder.resolve("level1.csv"), lost);
        init();

        assertThat(verdicts()).containsExactly(Verdict.DEAD_START);
    }

    @Test
    void theCodeNamesATokenThatTheSolverCannotPlace() throws IOException {
        List<String> boards =
                List.of(BOARDS.get(0), BOARDS.get(1), BOARDS.get(2).replace("# @   #", "# @  *#"));
        save(folder.resolve("levels.json"), json(boards, board -> rows(board, "103245")));
        save(folder.resolve("tiles.py"), "WALL = 1\nBOX_ON_GOAL = 5\n");
        init();

        assertThat(boards()).isEqualTo(boards);
    }

    @ParameterizedTest
    @ValueSource(strings = {"10324675", "# .$@*+~", "X-gbp*+i"})
    void anUnknownTileGetsNoMeaning(String symbols) throws IOException {
        List<String> icy = new ArrayList<>(BOARDS);
        icy.add("########\n#@$~~ .#\n########");
        icy.add("#######\n#     #\n#@$ ~ #\n#    .#\n#######");
        save(folder.resolve("levels.json"), json(icy, board -> rows(board, symbols)));

        assertThat(init()).contains("leaves out '" + symbols.charAt(7) + "'", "--mechanics");
        assertThat(verdicts())
                .startsWith(ALL_SOLVED.toArray(Verdict[]::new))
                .endsWith(Verdict.INVALID, Verdict.INVALID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#.  ###=#   ###", "# $   #=# $ $ #", "#   @ #=#   @  ", "# $   #=#    $#"})
    void oneDamagedLevelEasesNoRule(String edit) throws IOException {
        String[] sides = edit.split("=", -1);
        List<String> boards = List.of(BOARDS.get(0).replace(sides[0], sides[1]), BOARDS.get(1), BOARDS.get(2));
        save(folder.resolve("levels.json"), json(boards, board -> rows(board, "10324")));
        init();

        assertThat(settings()).doesNotContain("notes");
        assertThat(verdicts().get(0)).isNotEqualTo(Verdict.SOLVED);
        assertThat(verdicts()).endsWith(Verdict.SOLVED, Verdict.SOLVED);
    }

    @Test
    void aPackWithoutBordersAndWithSpareGoalsGetsItsNotes() throws IOException {
        List<String> boards = List.of(".    .\n  $   \n ### @", ".  ###\n $   .\n  @  #", "#    .\n#$#   \n.  @##");
        save(folder.resolve("levels.json"), json(boards, board -> rows(board, "10324")));

        assertThat(init()).contains("notes = [\"Edge: wall\", \"Win: boxes\"]", "Check that this is");
        assertThat(verdicts()).isEqualTo(ALL_SOLVED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "y = \"up\"", "order = \"row-col\", first = 1", "size = 32", "order = \"index\""})
    void listedCellsGetTheirAxes(String axes) throws IOException {
        save(folder.resolve("data/game.json"), json(BOARDS, board -> {
            int width = board.indexOf('\n');
            BiFunction<Integer, Integer, String> cell = (row, col) -> axes.contains("up")
                    ? "{\"x\": " + col + ", \"y\": " + (5 - row) + "}"
                    : axes.contains("row")
                            ? "[" + (row + 1) + ", " + (col + 1) + "]"
                            : axes.contains("index")
                                    ? "" + (row * width + col)
                                    : axes.isEmpty()
                                            ? "[" + col + ", " + row + "]"
                                            : "[" + 32 * col + ", " + 32 * row + "]";
            return "{\"tiles\": " + rows(board, "10000") + ", \"cargo\": [" + cells(board, '$', cell) + "], \"pads\": ["
                    + cells(board, '.', cell) + "], \"hero\": " + cells(board, '@', cell) + "}";
        }));
        init();

        assertThat(boards()).isEqualTo(BOARDS);
    }

    @Test
    void listsWithoutTellingNamesGetTheirRolesAndOtherCellsAreLeftToAPerson() throws IOException {
        BiFunction<Integer, Integer, String> cell = (row, col) -> "{\"x\": " + col + ", \"y\": " + row + "}";
        save(
                folder.resolve("levels.json"),
                json(
                        BOARDS,
                        board -> "{\"music\": \"a\", \"a\": [" + cells(board, '.', cell)
                                + "], \"b\": [" + cells(board, '$', cell) + "], \"start\": " + cells(board, '@', cell)
                                + ", \"walls\": ["
                                + cells(board, '#', cell) + "], \"ice\": ["
                                + (board.equals(BOARDS.get(2)) ? cell.apply(1, 1) : "") + "]}"));
        init();

        assertThat(settings())
                .contains("boxes = \"b\", goals = \"a\"", "\nignore = [\"music\"]\n")
                .containsPattern("(?m)^# ignore = .*\"ice\"");
        assertThat(verdicts()).containsExactly(Verdict.SOLVED, Verdict.SOLVED, Verdict.INVALID);
    }

    @Test
    void tiledMapsWithUnnamedTilesOnTwoLayers() throws IOException {
        for (int i = 0; i < 3; i++) {
            String board = BOARDS.get(i);
            String size = "width=\"" + board.indexOf('\n') + "\" height=\"6\"";
            String layer = "<layer name=\"%s\" " + size + "><data encoding=\"csv\">%s</data></layer>";
            save(
                    folder.resolve("maps/m" + i + ".tmx"),
                    "<map orientation=\"orthogonal\" " + size + " tilewidth=\"8\" tileheight=\"8\">",
                    "<tileset firstgid=\"1\" name=\"art\" tilewidth=\"8\" tileheight=\"8\"/>",
                    layer.formatted("one", csv(board, "75655").strip().replace("\n", ",\n")),
                    layer.formatted("two", csv(board, "00032").strip().replace("\n", ",\n")),
                    "</map>");
        }
        init();

        assertThat(boards()).isEqualTo(BOARDS);
    }

    @Test
    void luaListsWithTheirIndexesAsKeys() throws IOException {
        String board = IntStream.range(0, 6)
                .mapToObj(row -> "[" + (row + 1) + "] = \"" + BOARDS.get(0).split("\n", -1)[row] + "\"")
                .collect(Collectors.joining(", ", "return { [1] = { ", " } }"));
        save(folder.resolve("levels.lua"), board);
        init();

        assertThat(boards()).containsExactly(BOARDS.get(0));
    }

    @Test
    void whatIsNoLevelIsExcludedButAnEmptiedLevelIsNot() throws IOException {
        save(folder.resolve("level1.txt"), BOARDS.get(0));
        save(folder.resolve("level2.txt"), "");
        save(folder.resolve("README.md"), Invocation.CORNER);
        save(folder.resolve("tests/lost.sok"), Invocation.CORNER);
        save(folder.resolve("build/level1.txt"), Invocation.CORNER);
        save(folder.resolve("config/keys [old].json"), "");

        assertThat(init()).contains("Left out (documentation): README.md");
        assertThat(verdicts()).containsExactly(Verdict.SOLVED, Verdict.INVALID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels/release/a.xsb", "levels/license-to-push.txt", "packs/FinalTest.xsb"})
    void aNameAloneHidesNoLevel(String name) throws IOException {
        save(folder.resolve("levels/first/a.xsb"), BOARDS.get(0));
        save(folder.resolve(name), Invocation.CORNER);
        init();

        assertThat(verdicts()).containsExactlyInAnyOrder(Verdict.SOLVED, Verdict.DEAD_START);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLevelWithoutItsPlayerIsNotTakenForASprite(boolean sameFile) throws IOException {
        String main = json(BOARDS, board -> rows(board, "10234"));
        String bonus = json(List.of(BOARDS.get(0).replace('@', ' ')), board -> rows(board, "10234"));
        if (sameFile) {
            save(folder.resolve("levels.json"), "{\"main\": " + main + ", \"bonus\": " + bonus + "}");
        } else {
            save(folder.resolve("data/main.json"), main);
            save(folder.resolve("extra/bonus.json"), bonus);
        }
        init();

        assertThat(verdicts())
                .startsWith(ALL_SOLVED.toArray(Verdict[]::new))
                .hasSize(4)
                .endsWith(Verdict.INVALID);
    }

    @ParameterizedTest
    @ValueSource(strings = {"X.obP*+_", "# .$@*+_"})
    void aUsualSymbolForFloorThatMayBeIceWinsNoLevel(String symbols) throws IOException {
        List<String> icy = new ArrayList<>(BOARDS);
        icy.add("########\n#@$~~. #\n#      #\n########");
        save(folder.resolve("levels.json"), json(icy, board -> rows(board, symbols)));
        save(folder.resolve("tiles.py"), symbols.startsWith("#") ? "ICE = '_'" : "");

        assertThat(init()).contains("may make a sound level fail: '_'");
        assertThat(verdicts())
                .startsWith(ALL_SOLVED.toArray(Verdict[]::new))
                .hasSize(4)
                .last()
                .isNotEqualTo(Verdict.SOLVED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"!first.json", "data/go!.json", "data/!first.json"})
    void aNameMayHaveAnExclamationMark(String name) throws IOException {
        save(folder.resolve(name), json(BOARDS, board -> rows(board, "10234")));
        init();

        assertThat(boards()).isEqualTo(BOARDS);
    }

    @Test
    void aRowMayHaveTwoThingsOnMostCells() throws IOException {
        List<String> boards = new ArrayList<>(BOARDS);
        boards.add("######\n#....#\n#$$$$#\n#@   #\n######");
        Map<Character, String> cells =
                Map.of('#', "{Wall}", ' ', "{Ground}", '.', "{Ground, true}", '$', "{Box}", '@', "{Man}");
        Function<String, String> row = text ->
                text.chars().mapToObj(cell -> cells.get((char) cell)).collect(Collectors.joining(",", "{", "}"));
        save(
                folder.resolve("maps.cpp"),
                boards.stream()
                        .map(board -> board.lines().map(row).collect(Collectors.joining(",\n", "{", "}")))
                        .collect(Collectors.joining(",\n", "Map maps[] = {", "};")));
        init();

        assertThat(boards()).isEqualTo(boards);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#    ", "10000"})
    void aListOfObjectsBesideRowsOfWalls(String symbols) throws IOException {
        Map<Character, String> types = Map.of('$', "crate", '@', "hero", '.', "target");
        save(folder.resolve("levels.json"), json(BOARDS, board -> {
            String objects = types.keySet().stream()
                    .sorted()
                    .map(piece -> cells(
                            board,
                            piece,
                            (row, col) ->
                                    "{\"type\": \"%s\", \"x\": %d, \"y\": %d}".formatted(types.get(piece), col, row)))
                    .collect(Collectors.joining(", "));
            return "{\"rows\": " + rows(board, symbols) + ", \"objects\": [" + objects + "]}";
        }));
        init();

        assertThat(boards()).isEqualTo(BOARDS);
    }

    @Test
    void aLostLevelInAFileOfItsOwnGetsNoLegendThatWinsIt() throws IOException {
        save(folder.resolve("src/stages.js"), json(BOARDS, board -> rows(board, "10324")));
        save(folder.resolve("extra/level.csv"), csv("#######\n#$    #\n# . @ #\n#     #\n#######", "10324"));

        assertThat(init()).contains("Two readings tie");
        assertThat(verdicts()).containsOnlyOnce(Verdict.DEAD_START).hasSize(4);
    }

    @Test
    void anEnginesProjectGetsAdviceAndNoFile() {
        save(folder.resolve("Level1.tscn"), "[gd_scene format=3]\n");

        assertThatThrownBy(this::init).isInstanceOf(UsageException.class).hasMessageContaining("JSON Lines");
        assertThat(folder.resolve("levelproof.toml")).doesNotExist();
    }

    @Test
    void nothingIsOverwritten() throws IOException {
        save(folder.resolve("levels/a.sok"), BOARDS.get(0));
        Path workflow = save(folder.resolve(".github/workflows/levels.yml"), "mine");
        Path pipeline = save(folder.resolve(".gitlab-ci.yml"), "mine");

        assertThatThrownBy(() -> init(CiSystem.GITHUB)).hasMessageContaining("levels.yml exists already");
        assertThat(folder.resolve("levelproof.toml")).doesNotExist();
        assertThat(init(CiSystem.GITLAB)).contains("include: .gitlab/levels.yml");
        assertThatThrownBy(this::init).hasMessageContaining("levelproof.toml exists already");
        assertThat(List.of(workflow, pipeline))
                .allSatisfy(file -> assertThat(file).hasContent("mine"));
    }

    @Test
    void theWorkflowsAreThoseOfTheDocs() throws IOException {
        List<String> documented = Pattern.compile("(?s)```yaml\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/ci.md")))
                .results()
                .map(block -> block.group(1).replace("VALIDATE: validate levels ", "VALIDATE: validate "))
                .toList();
        save(folder.resolve("levels/a.sok"), BOARDS.get(0));
        init(CiSystem.GITHUB);
        Files.delete(folder.resolve("levelproof.toml"));
        init(CiSystem.GITLAB);

        assertThat(folder.resolve(".github/workflows/levels.yml")).content().isEqualTo(documented.get(0));
        assertThat(folder.resolve(".gitlab-ci.yml")).content().isEqualTo(documented.get(1));
    }

    @Test
    void theWorkflowComparesEachPathOfTheProject() throws IOException {
        save(folder.resolve("my maps/a.sok"), BOARDS.get(0));
        save(folder.resolve("src/levels.js"), json(BOARDS, board -> rows(board, USUAL)));
        init(CiSystem.GITHUB);

        assertThat(folder.resolve(".github/workflows/levels.yml"))
                .content()
                .contains(
                        "diff \"$RUNNER_TEMP/base/my maps\" './my maps' ",
                        "test ! -e \"$RUNNER_TEMP/base/src/levels.js\" || $LEVELPROOF diff");
    }

    @Test
    void messagesSuggestOneLegendOnce() {
        save(folder.resolve("a.json"), json(BOARDS, board -> rows(board, "10234")));
        save(folder.resolve("b.json"), json(BOARDS, board -> rows(board, "10234")));

        String out = Invocation.of("solve", folder).out();

        assertThat(out).containsOnlyOnce("--legend").contains("2=goal,3=box", "levelproof init");
    }
}
