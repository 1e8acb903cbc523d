package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands outside a level's own record is read and checked, or fails the level. */
final class OutsideTheLevelTest {
    @TempDir
    Path folder;

    /** In the text, {@code %} is a list of rows, {@code &} a board, {@code ~} a line break and {@code '} a quote. */
    private Read read(String name, String text, ReadOptions options) {
        String whole = text.replace("%", "['#####', '#@$.#', '#####']").replace("&", "\n" + Read.BOARD);
        return Read.file(folder, name, whole.replace('~', '\n').replace('\'', '"'), options);
    }

    private Read read(String name, String text) {
        return read(name, text, Read.DEFAULT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<g><a par='1'><p>Hello</p><grid>&</grid></a><a par='2'><script>x</script></a><a par='3'>&</a></g>",
                "<g><a><meta><par>1</par></meta>&</a><a><meta par='2'/></a>"
                        + "<a><properties><property name='par' value='3'/></properties>&</a></g>",
                "<plist><array><dict><key>par</key><integer>1</integer><key>map</key><string>&</string></dict>"
                        + "<dict><key>par</key><integer>2</integer></dict>"
                        + "<dict><key>map</key><string>&</string><key>par</key><integer>3</integer></dict>"
                        + "</array></plist>",
                "<maps><map par='1'>&</map><map par='2'/><map par='3'>&</map></maps>",
                "<g><room><par>1</par><grid>&</grid></room><room><par>2</par></room>"
                        + "<room par='3'><grid>&</grid></room></g>",
                "<g><room><art par='1'>&</art></room><room par='2'/>"
                        + "<room><par>3</par><art><![CDATA[&]]></art></room></g>",
                "<g><stage><a par='1'>&</a><a par='2'> </a></stage><stage><a par='3'>&</a></stage></g>",
                "<g><a par='1'><r>#####</r><r>#@$.#</r><r>#####</r></a><a par='2'/>"
                        + "<a par='3'><r>#####</r><r>#@$.#</r><r>#####</r></a></g>",
                "<g><a par='1'><b><r>#####</r><r>#@$.#</r><r>#####</r></b></a><a par='2'><b/></a><a par='3'>&</a></g>"
            })
    void xmlElementsOfOneNameAreLevels(String xml) {
        Read read = read("a.xml", xml);

        assertThat(read.faults()).containsExactly("", "no-board", "");
        assertThat(read.notes("Par")).containsExactly("1", "2", "3");
        assertThat(read.boards().get(2)).isEqualTo(Read.ROWS);
    }

    @Test
    void aBoardInXmlNeedsNoWalls() {
        Read read = read("a.xml", "<g edge='wall'><a par='1'>~@$.~---~</a><a par='2'/></g>");

        assertThat(read.faults()).containsExactly("", "no-board");
        assertThat(read.notes("Par")).containsExactly("1", "2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"~hcgo~oooo~", "<r>hcgo</r><r>oooo</r>"})
    void aBoardInXmlNeedsNeitherWallsNorTheUsualSymbols(String board) {
        Read read = read(
                "a.xml",
                "<g edge='wall'><a par='1'>" + board + "</a><a par='2'/></g>",
                TiledTest.ignoring("h=player,c=box,g=goal,o=floor", "music"));

        assertThat(read.faults()).containsExactly("", "no-board");
        assertThat(read.notes("Par")).containsExactly("1", "2");
    }

    @Test
    void cellsInsideAnElementOfALevelLieOnItsBoard() {
        assertThat(read("a.xml", "<g><a>&<ice><at x='2' y='1'/></ice></a><a>&</a></g>")
                        .faults())
                .containsExactly("unread-field", "");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a.json | {'worlds': [{'x': 2, 'y': 1, 'levels': [%]}, {'x': 3, 'y': 1, 'levels': [%]}]}",
                "a.json | {'levels': [%, %], 'stars': [[10, 20], [12, 25]]}",
                "a.js | const ALL = [%, %];~const state = {par: 0, solution: ''};~const STEP = [[0, 1], [-1, 0]];",
            })
    void whatSaysNothingOfTheLevelsFailsNone(String file, String text) {
        assertThat(read(file, text).faults()).containsExactly("", "");
    }

    @Test
    void aLimitInXmlHasItsUnit() {
        assertThat(read("a.xml", "<g><a>&<limit unit='pushes'>2</limit></a></g>")
                        .notes("Limit"))
                .containsExactly("2 pushes");
    }

    @Test
    void xmlAroundTheLevelsGivesItsRules() {
        assertThat(read("a.xml", "<g><maxMoves>4</maxMoves><w><a>&</a><a>&</a></w><w maxMoves='5'><a>&</a></w></g>")
                        .notes("Limit"))
                .containsExactly("4 moves", "4 moves", "5 moves");
        assertThat(read("a.xml", "<g><a>&</a><a>&</a><solutions><s>R</s></solutions></g>")
                        .faults())
                .containsExactly("", "", "unreadable-file");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a.json | {'levels': [%, %], 'solutions': ['R', 'L']}",
                "a.json | {'levels': {'a': %, 'b': %}, 'solutions': {'b': 'L', 'a': 'R'}}",
                "a.yaml | levels:~- %~- %~solutions: [R, L]",
                "a.js | const LEVELS = [%, %];~const LEVEL_SOLUTIONS = ['R', 'L'];",
                "a.py | solutions = ['R', 'L']~levels = [%, %]"
            })
    void aListOfSolutionsGivesEachLevelItsOwn(String name, String text) {
        assertThat(read(name, text).levels())
                .extracting(level -> level.solutions().get(0).moves())
                .containsExactly("R", "L");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a.json | solutions | {'levels': [%, %], 'solutions': ['R']}",
                "a.json | par | {'levels': [%, %], 'par': 1}",
                "a.json | solution | {'levels': [%, %], 'solution': 'R'}",
                "a.json | hard | {'levels': [%, %], 'hard': {'par': 2}}",
                "a.json | scores | {'levels': [%, %], 'scores': [{'par': 1}, {'par': 2}]}",
                "a.jsonl | par | {'par': 1}~{'rows': %}~{'rows': %}",
                "a.js | par | const levels = [{rows: %}, {rows: %}];~levels[1].par = 0;",
                "a.js | par | const levels = [{rows: %}, {rows: %}];~function tune() { levels[1].par = 3; }",
                "a.js | MAX_MOVES | const levels = [{rows: %}, {rows: %}];~levels[1].MAX_MOVES = 3;",
                "a.js | solution | const a = {rows: %};~const b = {rows: %};~b.solution = 'L';",
                "a.py | par | levels = [{'rows': %}, {'rows': %}]~levels[1]['par'] = 3",
                "a.js | level2_par | const ALL = [%, %];~const level2_par = 3;",
                "a.js | pars | const ALL = [%, %];~const pars = [];~function tune() { pars[1] = 3; }",
                "a.js | maxMoves | const ALL = [%, %];~const maxMoves = 3;",
                "a.js | variant | const ALL = [%, %];~const variant = 'ice';",
                "a.js | ice | const ALL = [%, %];~const ice = [[2, 1]];",
                "a.py | holes | levels = [%, %]~holes = [[], [(3, 1)]]",
                "a.json | ice | {'levels': [%, %], 'ice': [{'x': 2, 'y': 1}]}",
                "a.json | holes | {'levels': [%, %], 'holes': [[[2, 1]], [[3, 1]]]}",
                "a.json | balance | {'levels': [%, %], 'balance': {'easy': {'pars': [1, 1]}}}",
                "a.json | info | {'levels': [%, %], 'info': [{'par': 1, 'tags': ['x']}, {'par': 1}]}",
                "a.js | info | const ALL = [%, %];~const info = {a: {par: 1}, b: {par: 1}};",
                "a.js | config | const ALL = [%, %];~const config = {tile: 32, maxMoves: 9};",
                "a.json | ice | {'levels': [%, %], 'ice': ['2,1', '3,1']}",
                "a.json | scores | [{'rows': %, 'scores': {'par': 1}}, {'rows': %, 'scores': [{'maxMoves': 1}]}]",
                "a.xml | score | <g><a>&<score par='1'/></a><a>&<score><par>1</par></score></a></g>",
                "a.xml | par | <g><a>&<par moves='1'/></a><a>&<par><moves>1</moves></par></a></g>",
                "a.xml | variant | <g><a>&<variant name='ice'/></a><a>&<variant><ice/></variant></a></g>",
                "a.xml | ice | <g><ice><at x='2' y='1'/></ice><a>&</a><a>&</a></g>",
                "a.xml | par | <g par='1'><a>&</a><a>&</a></g>",
                "a.xml | pars | <g><pars>1 2</pars><a>&</a><a>&</a></g>"
            })
    void aClaimOfNoPlainLevelFailsUntilItIsIgnored(String file, String name, String text) {
        Read read = read(file, text);

        assertThat(read.faults()).containsExactly("unread-field", "unread-field");
        assertThat(read.levels().get(0).faults().get(0).message()).contains(name, "ignore", "levelproof.toml");
        assertThat(read(file, text, TiledTest.ignoring("", name)).faults()).containsExactly("", "");
    }

    @Test
    void aDefaultParAndAListOfVariantsAreRead() {
        assertThat(read("a.json", "{'defaults': {'par': 4}, 'levels': [{'rows': %}, {'rows': %, 'par': 1}]}")
                        .notes("Par"))
                .containsExactly("4", "1");
        assertThat(read("a.json", "{'levels': [%, %], 'variants': ['classic', 'ice']}")
                        .faults())
                .containsExactly("", "unsupported-game");
    }

    @ParameterizedTest
    @CsvSource({
        "Min moves: 7, 7 moves",
        "Par pushes: 1, 1 push",
        "parMoves = 7, 7 moves",
        "optimal_pushes: 7 pushes, 7 pushes"
    })
    void aParInTextHasTheNamesThatItHasInData(String note, String par) {
        assertThat(Read.sketch("%/" + note).notes("Par")).containsExactly(par);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@//%//", "@/%//", "; @/%//", "%/; @//", "%/Author: @//", "@//%/Author: Me//Solution/R//"})
    void aBoardThatIsGoneShowsByItsTitleOrNotes(String form) {
        List<String> names = List.of("Dock", "Yard", "Pit", "Quay", "Loft");
        // The first title or notes cannot be told from the file's header.
        for (int gone = 1; gone <= names.size(); gone++) {
            StringBuilder pack = new StringBuilder();
            List<String> faults = new ArrayList<>();
            for (int i = 0; i < names.size(); i++) {
                pack.append(form.replace("@", names.get(i)).replace("%/", i == gone ? "" : "%/"));
                faults.add(i == gone ? "no-board" : "");
            }

            assertThat(Read.sketch(pack.toString()).faults()).as("%s", pack).isEqualTo(faults);
        }
    }

    @Test
    void aHeadingOrAFarewellIsNoLostLevel() {
        assertThat(Read.sketch("Dock/%//Yard/%//Chapter Two//Pit/%//Quay/%//Thanks for playing")
                        .faults())
                .containsExactly("", "", "", "");
    }

    @Test
    void aTableIsReadAsASpreadsheetSavesIt() {
        String table = "name;par;board~Dock;1;'#####~#@$.#~#####'~";

        assertThat(read("a.csv", "sep=;~" + table).notes("Par")).containsExactly("1");
        assertThat(read("a.csv", "sep=;~" + table).lines()).containsExactly(3);
        assertThat(read("a.csv", table.replace("board", "board;").replace("'~", "';~"))
                        .boards())
                .containsExactly(Read.ROWS);
        assertThat(read("a.csv", "About;;Play~" + table).fault()).contains("line 2");
        assertThat(read("a.csv", "My levels;;~;;~" + table).fault()).contains("line 3", "remove the lines above");
    }

    private static final String PROJECT = """
            {'propertyTypes': [
              {'type': 'class', 'name': 'Score', 'members': [
                {'name': 'moves', 'value': 9}, {'name': 'pushes', 'value': 8}]},
              {'type': 'class', 'name': 'Room', 'useAs': ['map'], 'members': [
                {'name': 'par', 'type': 'class', 'propertyType': 'Score', 'value': {'pushes': 7}}]},
              {'type': 'class', 'name': 'Rink', 'members': [{'name': 'variant', 'value': 'ice'}]},
              {'type': 'class', 'name': 'box', 'useAs': ['object'], 'members': [{'name': 'weight', 'value': 2}]}]}""";

    private Read map(String fields, String layers) {
        return read(
                "maps/a.tmj",
                "{" + fields
                        + " 'width': 5, 'height': 3, 'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': 'tilelayer',"
                        + " 'width': 5, 'height': 3, 'data': [1,1,1,1,1, 1,4,0,3,1, 1,1,1,1,1]}" + layers + "]}",
                Read.options(Read.DIGITS));
    }

    @Test
    void theDefaultsOfTiledClassesAreRead() throws IOException {
        Files.createDirectory(folder.resolve("maps"));
        Path project = Files.writeString(folder.resolve("game.tiled-project"), PROJECT.replace('\'', '"'));
        String own =
                "'properties': [{'name': 'par', 'type': 'class', 'propertytype': 'Score', 'value': {'moves': 1}}],";

        assertThat(map("'class': 'Room',", "").notes("Par")).containsExactly("9 moves, 7 pushes");
        assertThat(map(own, "").notes("Par")).containsExactly("1 moves, 8 pushes");
        assertThat(map("'class': 'Rink',", "").faults()).containsExactly("unsupported-game");
        assertThat(map("", ", {'objects': [{'type': 'box', 'x': 16, 'y': 8, 'width': 8, 'height': 8}]}")
                        .fault())
                .contains("'weight'");

        Files.writeString(project, "{");
        assertThat(map("'class': 'Room',", "").fault()).contains("game.tiled-project", "damaged");
    }

    @ParameterizedTest
    @CsvSource({
        "game.tiled-project, ., unread-field",
        "editor/game.tiled-project, ../maps, unread-field",
        "editor/game.tiled-project, .., unread-field",
        "other/game.tiled-project, ., ''"
    })
    void aTiledProjectIsFoundBesideTheMapsAndInAnArchive(
            String name, String listed, String fault, @TempDir Path elsewhere) throws IOException {
        Files.createDirectory(folder.resolve(".git"));
        Files.createDirectory(folder.resolve("maps"));
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(
                folder.resolve(name), ("{'folders': ['" + listed + "'], " + PROJECT.substring(1)).replace('\'', '"'));
        Read onDisk = map("", ", {'objects': [{'type': 'box', 'x': 16, 'y': 8, 'width': 8, 'height': 8}]}");
        Path zip = elsewhere.resolve("game.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String member : List.of("maps/a.tmj", name)) {
                out.putNextEntry(new ZipEntry(member));
                Files.copy(folder.resolve(member), out);
            }
        }

        assertThat(onDisk.faults()).containsExactly(fault);
        assertThat(Read.of(List.of(zip.toString()), Read.options(Read.DIGITS), InputStream.nullInputStream())
                        .faults())
                .containsExactly(fault);
    }

    @Test
    void anUnknownSymbolPointsToMechanics() {
        assertThat(Read.sketch("########/#@$~~~.#/########").fault()).contains("--mechanics", "--legend");
    }
}
