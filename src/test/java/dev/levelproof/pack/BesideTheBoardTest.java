package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.pack.settings.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a file says of its levels elsewhere than next to their rows is read or reported. */
final class BesideTheBoardTest {
    private static final String XML_ROWS = "<row>#####</row>\n<row>#@$.#</row>\n<row>#####</row>\n";

    @TempDir
    Path folder;

    /** In the text, {@code %} is a board and {@code '} a double quote. */
    private Read read(String name, String text, ReadOptions options) throws IOException {
        return Read.file(
                folder, name, text.replace("%", "['#####', '#@$.#', '#####']").replace('\'', '"'), options);
    }

    private Read read(String name, String text) throws IOException {
        return read(name, text, Read.DEFAULT);
    }

    private static String remarks(Read read) {
        return read.levels().stream()
                .flatMap(level -> level.remarks().stream())
                .map(remark -> remark.message())
                .collect(Collectors.joining("\n"));
    }

    private static List<Boolean> failed(Read read) {
        return read.levels().stream().map(level -> !level.faults().isEmpty()).toList();
    }

    @Test
    void theParAndLimitBesideTheOnlyBoardAreItsOwn() throws IOException {
        Read read = read("a.py", "rows = %\nPAR = 3\nmax_moves = 7\n");

        assertThat(read.notes("Par")).containsExactly("3");
        assertThat(read.notes("Limit")).containsExactly("7 moves");
        assertThat(remarks(read)).isEmpty();
    }

    @Test
    void aConstantLimitHoldsForAllBoards() throws IOException {
        assertThat(read("a.js", "const MAX_MOVES = 7;\nconst ALL = [%, %];").notes("Limit"))
                .containsExactly("7 moves", "7 moves");
    }

    @Test
    void aVariableOfOtherPairsIsOnlyNamed() throws IOException {
        String code = "const ALL = [%, %];\nconst frames = [[2, 1]];";

        assertThat(failed(read("a.js", code))).containsExactly(false, false);
        assertThat(remarks(read("a.js", code))).contains("'frames'");
        assertThat(remarks(read("a.js", code, TiledTest.ignoring("", "frames"))))
                .isEmpty();
    }

    @Test
    void aMacroGivesAParAndOtherDirectivesAreNoLevels() throws IOException {
        assertThat(read("a.c", "#define PAR 3 // moves\nconst char *rows[] = %;")
                        .notes("Par"))
                .containsExactly("3");
        assertThat(failed(read("a.c", "Level all[] = {%,\n#ifdef DEMO\n%,\n#endif\n};")))
                .containsExactly(false, false);
    }

    @Test
    void aDifferenceIsNotTakenForItsFirstTerm() throws IOException {
        assertThat(read("a.js", "const ALL = [{par: 9-2, rows: %}];").notes("Par"))
                .containsExactly("9-2");
    }

    @Test
    void rowElementsMayBeGroupedBelowOtherFields() throws IOException {
        String level = "<level>\n<par>1</par>\n<rows>\n" + XML_ROWS + "</rows>\n</level>\n";
        Read read = read("a.xml", "<levels>\n" + level + level.replace(XML_ROWS, "") + "</levels>");

        assertThat(failed(read)).containsExactly(false, true);
        assertThat(read.notes("Par")).containsExactly("1", "1");
    }

    @Test
    void theFewestMovesResembleAPar() {
        assertThat(NoteKeys.resembles("min moves", "par")).isTrue();
        assertThat(NoteKeys.resembles("moves", "par")).isFalse();
    }

    @Test
    void aDeclaredVariableIsRead() throws IOException {
        Layout layout = new Layout(null, Map.of("limit", "maxMoves"), List.of(), null, null);

        assertThat(read("a.js", "const ALL = [%, %];\nlet maxMoves = 3;", Read.DEFAULT.withLayout(layout))
                        .notes("Limit"))
                .containsExactly("3 moves", "3 moves");
    }

    @Test
    void theStateOfAGameIsNeitherReadNorNamed() throws IOException {
        Read read = read(
                "a.js",
                "const A = %;\nlet minMoves = 0;\nlet limit = 5;\nconst D = [[0, 1], [-1, 0]], K = [[37, 38]];");

        assertThat(read.only().notes()).isEmpty();
        assertThat(remarks(read)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "all.push({par: 1, rows: %});\nall.push({par: 1, rows: []});\nall.push({par: 1, rows: %});",
                "const dock = %;\nconst pit = [];\nconst yard = %;\nconst all = [dock, pit, yard];"
            })
    void aStatementThatHasLostItsBoardKeepsItsPlace(String code) throws IOException {
        assertThat(failed(read("a.js", code))).containsExactly(false, true, false);
    }

    @Test
    void defaultsHoldForAllLevelsAndOtherRulesAreNamed() throws IOException {
        Read read = read("a.json", "{'defaults': {'maxMoves': 4}, 'gravity': true, 'levels': [{'rows': %}]}");

        assertThat(read.notes("Limit")).containsExactly("4 moves");
        assertThat(remarks(read)).contains("'gravity'");
    }

    @Test
    void anEmptiedFirstLineIsNoHeader() throws IOException {
        assertThat(failed(read("a.jsonl", "{'map': []}\n{'rows': %}\n"))).containsExactly(true, false);
    }

    @Test
    void aWebAddressIsNoFileAndLine() throws IOException {
        assertThat(read("a.jsonl", "{'source': 'http://a.example:80', 'rows': %}\n")
                        .packs()
                        .get(0))
                .endsWith("a.jsonl");
    }

    @Test
    void rowsOnOneLineOfTomlAreFound() throws IOException {
        assertThat(read("a.toml", "[level]\npar = 3\nrows = %\n").notes("Par")).containsExactly("3");
    }

    @Test
    void eachSectionOfAnIniFileOwnsItsNotes() throws IOException {
        String rows = "row0=#####\nrow1=#@$.#\nrow2=#####\n";
        Read read = read("a.ini", "[level1]\npar=1\n" + rows + "[level2]\npar=2\n[level3]\npar=3\n" + rows);

        assertThat(failed(read)).containsExactly(false, true, false);
        assertThat(read.notes("Par")).containsExactly("1", "2", "3");
    }

    @Test
    void aLevelOfRowElementsHasFields() throws IOException {
        Read read = read(
                "a.xml",
                "<levels>\n<level par='1'>\n" + XML_ROWS + "</level>\n<level par='2'/>\n<level par='3'>\n" + XML_ROWS
                        + "<hole x='2' y='1'/></level></levels>");

        assertThat(failed(read)).containsExactly(false, true, true);
        assertThat(read.notes("Par")).containsExactly("1", "2", "3");
    }

    @Test
    void theRulesOfACollectionHoldForItsLevels() throws IOException {
        Read read = read(
                "a.slc",
                "<SokobanLevels><LevelCollection MaxWidth='5' MaxMoves='4' Gravity='on'><Level>" + XML_ROWS
                        + "</Level><Level MaxMoves='9'>" + XML_ROWS + "</Level></LevelCollection></SokobanLevels>");

        assertThat(read.notes("Limit")).containsExactly("4 moves", "9 moves");
        assertThat(remarks(read)).contains("'Gravity'").doesNotContain("MaxWidth");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<property name='holeX' value='2'/><property name='holeY' value='1'/>",
                "<property name='boxes' value='2,1'/>",
                "<property name='hole'><properties><property name='cx' value='2'/><property name='cy' value='1'/>"
                        + "</properties></property>"
            })
    void aPropertyOfAMapThatNamesCellsLiesOnTheBoard(String properties) throws IOException {
        String map = TiledTest.map(">", "<properties>" + properties + "</properties>");

        assertThat(read("a.tmx", map).fault()).contains("was not read");
        Read ignored = read("a.tmx", map, TiledTest.ignoring("", "hole", "boxes"));
        assertThat(ignored.only().faults()).isEmpty();
        assertThat(remarks(ignored)).isEmpty();
    }

    @Test
    void cellsThatCountIAndJLieOnTheBoard() throws IOException {
        assertThat(read("a.json", "[{'rows': %, 'holes': [{'i': 1, 'j': 2}]}]").fault())
                .contains("'holes'");
    }

    @Test
    void severalMapsInOneFileAreNoTileset() throws IOException {
        assertThat(read("a.json", "{'dock': {'tilewidth': 16, 'layers': [{'type': 'tilelayer', 'data': [1]}]}}")
                        .fault())
                .contains("a file of its own");
    }
}
