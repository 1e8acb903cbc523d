package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.levelproof.config.ConfigFile;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.pack.mechanics.ShippedMechanics;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Levels of every form, read for a file of rules. In the packs here, a single quote stands for a double one. */
class MechanicsReadingTest {
    private static final String WALLS = "wall,wall,wall,wall,wall,wall";
    private static final String RINK = WALLS + "/wall,player,box ice,ice,goal ice,wall/" + WALLS;
    private static final String RIM =
            "[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[0,1],[5,1],[0,2],[1,2],[2,2],[3,2],[4,2],[5,2]";

    @TempDir
    Path folder;

    static Stream<Arguments> forms() {
        String numbers = "legend = '1=Wall,2=Player,3=Box+Ice,4=ice,15=Goal + Ice'";
        return Stream.of(
                Arguments.of("a.sok", "Rink\n\n######\n#@%~!#\n######\n", ""),
                Arguments.of("a.sok", "XXXXXX\nXp$~.X\nXXXXXX\n", "legend = 'Wall=X,p=@,$=Box+Ice,.=!'"),
                Arguments.of("a.csv", "1,1,1,1,1,1\n1,2,3,4,15,1\n1,1,1,1,1,1\n", numbers),
                Arguments.of("a.csv", WALLS + "\nwall,player,%,ice,!,wall\n" + WALLS + "\n", ""),
                Arguments.of("a.json", "[{'name': 'Rink', 'rows': ['######', '#@%~!#', '######']}]", ""),
                Arguments.of("a.json", "{'variant': 'ice', 'map': '######\\n#@%~!#\\n######'}", ""),
                Arguments.of("a.json", "{'width': 6, 'tiles': [1,1,1,1,1,1,1,2,3,4,15,1,1,1,1,1,1,1]}", numbers),
                Arguments.of("a.yaml", "- name: Rink\n  board: |\n    ######\n    #@%~!#\n    ######\n", ""),
                Arguments.of("a.js", "const level = [\n '######',\n '#@%~!#',\n '######',\n];\n", ""),
                Arguments.of("a.py", "LEVEL = [\n [1,1,1,1,1,1],\n [1,2,3,4,15,1],\n [1,1,1,1,1,1],\n]\n", numbers),
                Arguments.of(
                        "a.slc",
                        "<SokobanLevels><LevelCollection><Level Id='1'><L>######</L><L>#@%~!#</L><L>######</L>"
                                + "</Level></LevelCollection></SokobanLevels>",
                        ""),
                Arguments.of(
                        "a.json",
                        "[{'walls': [" + RIM + "], 'player': [1,1], 'boxes': [[2,1]], 'goals': [[4,1]],"
                                + " 'frozen': [[2,1],[3,1],[4,1]]}]",
                        "fields = { Ice = 'frozen', walls = 'walls', player = 'player',"
                                + " boxes = 'boxes', goals = 'goals' }"),
                Arguments.of(
                        "a.json",
                        "[{'rows': ['######', '#@$ .#', '######'], 'frozen': [[2,1],[3,1],[4,1]]}]",
                        "fields = { ice = 'frozen' }"),
                Arguments.of(
                        "a.json",
                        "[{'rows': ['######', '#-~~~#', '######'], 'things': [{'type': 'Player', 'x': 1, 'y': 1},"
                                + " {'type': 'box', 'x': 2, 'y': 1}, {'type': 'Goal', 'x': 4, 'y': 1}]}]",
                        "fields = { objects = 'things' }"),
                Arguments.of("a.tmx", tiled("Ice", "<object id='3' type='Box' x='16' y='8'/>"), ""),
                Arguments.of("a.ldtk", """
                        {'__header__': {'fileType': 'LDtk Project JSON'}, 'jsonVersion': '1.5.3',
                         'defs': {'layers': [{'uid': 1, 'identifier': 'Ground', 'intGridValues': [
                           {'value': 1, 'identifier': 'wall'}, {'value': 2, 'identifier': 'ice'}]}]},
                         'levels': [{'identifier': 'Rink', 'pxWid': 48, 'pxHei': 24, 'layerInstances': [
                          {'__identifier': 'Things', '__type': 'Entities', '__cWid': 6, '__cHei': 3, '__gridSize': 8,
                           'entityInstances': [%s, %s, %s]},
                          {'__identifier': 'Ground', '__type': 'IntGrid', 'layerDefUid': 1, '__cWid': 6, '__cHei': 3,
                           '__gridSize': 8, 'intGridCsv': [1,1,1,1,1,1,1,0,2,2,2,1,1,1,1,1,1,1]}]}]}
                        """.formatted(entity("Player", 1), entity("Box", 2), entity("Goal", 4)), ""));
    }

    private static String entity(String name, int x) {
        return "{'__identifier': '%s', '__grid': [%d,1], '__pivot': [0,0], 'px': [%d,8], 'width': 8, 'height': 8}"
                .formatted(name, x, 8 * x);
    }

    private static String tiled(String secondTile, String boxes) {
        return """
                <map width='6' height='3' tilewidth='8' tileheight='8'>
                <tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>
                <tile id='0' type='Wall'/><tile id='1' type='%s'/></tileset>
                <layer width='6' height='3'><data encoding='csv'>1,1,1,1,1,1,1,0,2,2,2,1,1,1,1,1,1,1</data></layer>
                <objectgroup><object id='1' type='Player' x='8' y='8' width='8' height='8'/>
                <object id='2' name='goal' x='32' y='8' width='8' height='8'/>%s</objectgroup></map>
                """.formatted(secondTile, boxes.replace("/>", " width='8' height='8'/>"));
    }

    @ParameterizedTest(name = "{index}: {0} {2}")
    @MethodSource("forms")
    void everyFormGivesTheSameObjects(String name, String text, String keys) throws IOException {
        Level level = only(name, text, "mechanics = 'ice'\n" + keys);

        assertThat(level.faults()).isEmpty();
        assertThat(level.game()).isEqualTo(Game.PUZZLESCRIPT);
        assertThat(cellsOf(level)).isEqualTo(RINK);
        assertThat(level.rows()).containsExactly("######", "#@%~!#", "######");
    }

    @Test
    void floorOutsideClosedWallsMayBeLeftOut() throws IOException {
        Level ragged = only("a.sok", "   ###\n ###_####\n #@$ ~.#\n #######\n", "mechanics = 'ice'");

        assertThat(ragged.faults()).isEmpty();
        assertThat(ragged.rows()).containsExactly("--###---", "###-####", "#@$-~.#-", "#######-");
        assertThat(ragged.source().margin()).isEqualTo(1);
    }

    @Test
    void aBoardNeedsNoWalls() throws IOException {
        assertThat(only("a.sok", "Pond\n\n----\n@$~.\n----\n", "mechanics = 'ice'")
                        .rows())
                .containsExactly("----", "@$~.", "----");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ice    | ######/#@$~./######              | missing-cell     | nothing is drawn at (1,5)
            ice    | ######/ @$~.#/######             | missing-cell     | nothing is drawn at (1,0)
            ice    | ######/#@$?.#/######             | unknown-symbol   | Background, Wall, Player, Box, Goal, Ice
            ice    | #######/#@$2-.#/#######          | unknown-symbol   | '2' at (1,3)
            ice    | ######/#@$\uE100.#/######        | unknown-symbol   | at (1,3)
            keys   | ########/#@Kk$D.#/########       | unknown-symbol   | --legend 'k=Key'
            keys   | #######/#@k$D.#/#######          | unknown-symbol   | they write 'K'
            ice    | #####/#@$.#/#####/Win: boxes     | bad-note         | WINCONDITIONS
            ice    | #####/#@$.#/#####/Game: bomb     | unsupported-game | the game 'bomb'
            ice    | #####/#@$.#/#####/Game: Hexoban  | unsupported-game | the game 'Hexoban'
            ice    | ~~/@$~./----                     | missing-cell     | nothing is drawn at (0,2)
            ice    | -?--/@$~./----                   | unknown-symbol   | '?' at (0,1)
            ice    | #####/#@$.#/#####/Variant: pulls | unsupported-game | the variant 'pulls'
            """)
    void whatIsInDoubtIsRefused(String mechanics, String text, String rule, String words) throws IOException {
        Level level = only("a.sok", text.replace('/', '\n') + "\n", "mechanics = '" + mechanics + "'");

        assertThat(level.faults()).singleElement().satisfies(fault -> {
            assertThat(fault.rule()).isEqualTo(rule);
            assertThat(fault.message()).contains(words);
        });
        assertThat(level.objects()).isNull();
    }

    @Test
    void twoObjectsOfOneLayerDoNotShareACell() throws IOException {
        String box = "<object id='%d' type='Box' x='%d' y='8'/>";

        assertThat(only("a.tmx", tiled("Ice", box.formatted(3, 0)), "mechanics = 'ice'")
                        .faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.message()).contains("(1,0)", "Box and Wall"));
        assertThat(only("a.tmx", tiled("Ice", box.formatted(3, 16) + box.formatted(4, 16)), "mechanics = 'ice'")
                        .faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.message()).contains("on the same cell"));
        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> ReadOptions.of(Read.GAMES).withMechanics("ice").withLegend("X=Box+Wall"))
                .withMessageContaining("share a collision layer");
    }

    @Test
    void theNumbersOfAnEditorAreNotTheDigitsOfTheRules() throws IOException {
        saveRules("~ = Ice", "~ = Ice\n0 = Wall\n1 = Ice\n2 = Goal");
        String box = "<object id='3' type='Box' x='16' y='8'/>";

        assertThat(cellsOf(only("a.tmx", tiled("Ice", box), "mechanics = 'rules.txt'")))
                .isEqualTo(RINK);
        assertThat(only("a.tmx", tiled("", box), "mechanics = 'rules.txt'").faults())
                .map(Finding::message)
                .singleElement()
                .asString()
                .contains("'2' at (1,2) is no symbol");
        assertThat(only("a.csv", "1,1,1,1,1\n1,7,8,2,1\n1,1,1,1,1\n", "mechanics = 'rules.txt'")
                        .faults())
                .map(Finding::message)
                .singleElement()
                .asString()
                .endsWith("the rules say 0=Wall,1=Ice,2=Goal");
        assertThat(cellsOf(only("a.tmx", tiled("", box), "mechanics = 'rules.txt'\nlegend = '2=Ice'")))
                .isEqualTo(RINK);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "goal,wall,ice,box/ice,ice,ice,ice/player,box,goal,ice/ice,ice,ice,ice",
                "ice,player,ice/ice,box,ice/ice,goal,ice/wall,wall,wall",
                "ice,ice,ice/player,box,goal/ice,ice,ice",
                "player,ice/box,ice/goal,wall",
                "player,box,ice,goal"
            })
    void aTableWithoutAnOuterWallKeepsEveryRow(String cells) throws IOException {
        String words = cells.replace('/', '\n');
        List<String> names = List.of("wall", "player", "box", "goal", "ice");
        String symbols = words;
        String numbers = words;
        for (int i = 0; i < names.size(); i++) {
            symbols = symbols.replace(names.get(i), "#@$.~".substring(i, i + 1));
            numbers = numbers.replace(names.get(i), String.valueOf(i + 1));
        }
        String keys = "mechanics = 'ice'\n";

        assertThat(cellsOf(only("a.csv", words, keys))).isEqualTo(cells);
        assertThat(cellsOf(only("a.csv", symbols, keys))).isEqualTo(cells);
        assertThat(cellsOf(only("a.csv", numbers, keys + "legend = '1=Wall,2=Player,3=Box,4=Goal,5=Ice'")))
                .isEqualTo(cells);
    }

    static Stream<Arguments> flippedMaps() {
        String tiled = "<map orientation='orthogonal' width='3' height='1' tilewidth='8' tileheight='8'>"
                + "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'/>"
                + "<layer name='a' width='3' height='1'><data encoding='csv'>1,%s,2</data></layer>"
                + "<objectgroup name='b'>%s</objectgroup></map>";
        String object = "<object id='1' width='8' height='8' %s/>";
        String ldtk = "{'jsonVersion': '1.5.3', 'levels': [{'identifier': 'A', 'layerInstances': [{'__identifier': 'a',"
                + " '__type': 'Tiles', '__cWid': 3, '__cHei': 1, '__gridSize': 8, 'gridTiles': [{'px': [0, 0], 't': 1},"
                + " {'px': [8, 0], 't': 3, 'f': 1}, {'px': [16, 0], 't': 2}]}]}]}";
        return Stream.of(
                Arguments.of("a.tmx", tiled.formatted(0x80000003L, ""), "1=Player,2=Goal,3="),
                Arguments.of("a.tmx", tiled.formatted(0x20000003L, ""), "1=Player,2=Goal,3="),
                Arguments.of(
                        "a.tmx",
                        tiled.formatted(0, object.formatted("gid='2147483651' x='8' y='8'")),
                        "1=Player,2=Goal,3="),
                Arguments.of(
                        "a.tmx",
                        tiled.formatted(0, object.formatted("gid='3' x='16' y='0' rotation='180'")),
                        "1=Player,2=Goal,3="),
                Arguments.of("a.ldtk", ldtk, "tile1=Player,tile2=Goal,tile3="));
    }

    @ParameterizedTest
    @MethodSource("flippedMaps")
    void aFlippedArrowIsNotTakenForAnUprightOne(String name, String map, String legend) throws IOException {
        String keys = "mechanics = 'one-way'\nlegend = '" + legend;

        assertThat(only(name, map, keys + "ArrowRight'").faults())
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.rule()).isEqualTo("unread-field");
                    assertThat(fault.message()).contains("is flipped or turned");
                });
        assertThat(cellsOf(only(name, map, keys + "ArrowRight'\nignore = ['flip']")))
                .isEqualTo("player,arrowright,goal");
        assertThat(cellsOf(only(name, map, keys + "Box'"))).isEqualTo("player,box,goal");
    }

    @Test
    void theRulesOwnLevelsAreLeftOutButShowHowItsSymbolsAreWritten() throws IOException {
        saveRules("~ = Ice", "I = Ice", "LEVELS", "LEVELS\n@$i.");

        assertThat(cellsOf(only("a.sok", "######\n#@%i!#\n######\n", "mechanics = 'rules.txt'")))
                .isEqualTo(RINK);
    }

    @Test
    void theUsualSymbolsMeanWhatTheRulesSay() throws IOException {
        saveRules("@ = Player", "P = Player", "% = Box and Ice", "@ = Box and Ice", "- = Floor", "- = Ice");

        assertThat(cellsOf(only("a.sok", "######\n#P@-!#\n######\n", "mechanics = 'rules.txt'")))
                .isEqualTo(RINK);
    }

    @Test
    void aLineOfCsvThatMayBeARowPartsNoBoardsSilently() throws IOException {
        saveRules("~ = Ice", ", = Ice\n; = Ice");
        String rules = "mechanics = 'rules.txt'";

        for (String row : List.of(";;;;;", ",,,,,", ";-;-;")) {
            assertThat(only("a.csv", "#####\n#@$.#\n#####\n" + row + "\n", rules)
                            .faults())
                    .anyMatch(fault -> fault.message().contains("may be a row"));
        }
        assertThat(only("a.csv", "; 1\n#,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#\nPar: 1,,,,\n", rules)
                        .faults())
                .isEmpty();
    }

    @Test
    void twoBoardsOfCsvAreNotJudgedAsOne() throws IOException {
        String board = "#,#,#,#,#\n#,@,$,.,#\n#,#,#,#,#\n";
        for (String symbols : List.of("~ = Ice", ", = Ice")) {
            saveRules("~ = Ice", symbols);

            assertThat(only("a.csv", board + ",,,,\n" + board, "mechanics = 'rules.txt'")
                            .faults())
                    .anyMatch(fault -> fault.message().contains("may part two boards"));
            assertThat(only("a.csv", board + "-,-,-,-,-\n" + board, "mechanics = 'rules.txt'")
                            .faults())
                    .isEmpty();
        }
    }

    @Test
    void symbolsThatElsewhereMarkTitlesAndPartCellsAreCells() throws IOException {
        saveRules("~ = Ice", "1 = Ice\n, = Ice\n| = Ice");
        String rules = "mechanics = 'rules.txt'";

        assertThat(only("a.sok", "@$.\n1.$\n", rules).rows()).containsExactly("@$.", "1.$");
        assertThat(only("a.sok", "@$.\n---\n@$.\n", rules).rows()).hasSize(3);
        assertThat(only("a.sok", "1-$\n--.\n", rules).rows()).hasSize(2);
        assertThat(only("a.csv", "#,#,#,#,#,#\n#,@,%,1,!,#\n#,#,#,#,#,#\n", rules))
                .extracting(MechanicsReadingTest::cellsOf)
                .isEqualTo(RINK);
        assertThat(only("a.json", "[['#######', '#@$||.#', '#######']]", rules).rows())
                .containsExactly("#######", "#@$11.#", "#######");
    }

    @Test
    void sokobansOwnRulesGoToItsSolverUnlessAnObjectIsNeeded() throws IOException {
        Level level = only("a.sok", "Spare\n\n@$.$\n", "mechanics = 'sokoban'");

        assertThat(level.game()).isEqualTo(Game.SOKOBAN);
        assertThat(level.title()).isEqualTo("Spare");
        assertThat(level.note("Win").orElseThrow().value()).isEqualTo("goals");
        assertThat(only("a.sok", "@$.\nNeeds: Box\n", "mechanics = 'sokoban'").game())
                .isEqualTo(Game.PUZZLESCRIPT);
    }

    @Test
    void aVariantPointsToTheRulesThatPlayIt() throws IOException {
        String pack = "[{'variant': '%s', 'rows': ['#####', '#@$.#', '#####']}]";

        assertThat(only("a.json", pack.formatted("Slippery floors"), "").faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.message()).contains("--mechanics ice"));
        assertThat(only("a.json", pack.formatted("dice"), "").faults())
                .singleElement()
                .satisfies(fault -> assertThat(fault.message()).contains("--mechanics FILE"));
    }

    private void saveRules(String... replacements) throws IOException {
        String text = ShippedMechanics.text("ice").orElseThrow();
        for (int i = 0; i < replacements.length; i += 2) {
            assertThat(text).contains(replacements[i]);
            text = text.replace(replacements[i], replacements[i + 1]);
        }
        Files.writeString(folder.resolve("rules.txt"), text);
    }

    /** The one level of a folder that has this pack, under these keys of {@code [[packs]]}. */
    private Level only(String name, String text, String keys) throws IOException {
        Path pack = Files.writeString(folder.resolve(name), text.replace('\'', '"'));
        Path config = Files.writeString(folder.resolve("levelproof.toml"), "[[packs]]\npaths = ['a.*']\n" + keys);
        List<Level> levels = new ArrayList<>();
        try (LevelStream stream = Packs.open(
                List.of(folder.toString()), ConfigFile.read(config).read(), InputStream.nullInputStream(), m -> {})) {
            for (Level level = stream.next(); level != null; level = stream.next()) {
                levels.add(level);
            }
        }
        Files.delete(pack);
        assertThat(levels).hasSize(1);
        return levels.get(0);
    }

    private static String cellsOf(Level level) {
        assertThat(level.faults()).isEmpty();
        ObjectGrid grid = level.objects();
        return IntStream.range(0, grid.rows().size())
                .mapToObj(row -> IntStream.range(0, grid.rows().get(row).length())
                        .mapToObj(col -> grid.at(row, col))
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("/"));
    }
}
