package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the rarer forms too, no level vanishes and no par or limit goes unchecked. */
final class UncheckedFormsTest {
    @TempDir
    Path folder;

    /** {@code %} is a list of rows, {@code ^} a board as text, {@code ~} a line break and {@code '} a quote. */
    private Read read(String name, String text, ReadOptions options) throws IOException {
        String whole = text.replace("%", "['#####', '#@$.#', '#####']").replace("^", Read.BOARD);
        return Read.file(folder, name, whole.replace('\'', '"').replace('~', '\n'), options);
    }

    private Read read(String name, String text) throws IOException {
        return read(name, text, Read.DEFAULT);
    }

    private static List<Boolean> failed(Read read) {
        return read.levels().stream().map(level -> !level.faults().isEmpty()).toList();
    }

    private static String firstFault(Read read) {
        return read.levels().get(0).faults().get(0).message();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<level par='1'>~^</level>~<level par='2'>~</level>~<level par='3'>^</level>",
                "<stage par='1'><![CDATA[~^]]></stage><stage par='2'/><stage par='3'><!-- new -->~^</stage>",
                "<level><par>1</par><map>~^</map></level><level par='2'><map/></level>"
                        + "<level par='3'><art>~^</art></level>",
                "<level par='1'>~  #####~  #@$.#~  #####~</level><level par='2'/>"
                        + "<level par='3'>#,#,#,#,#~#,@,$,.,#~#,#,#,#,#</level>"
            })
    void xmlWithBoardsAsTextKeepsItsParsAndEmptiedLevels(String levels) throws IOException {
        Read read = read("a.xml", "<game>" + levels + "</game>");

        assertThat(failed(read)).containsExactly(false, true, false);
        assertThat(read.notes("Par")).containsExactly("1", "2", "3");
        assertThat(read.boards().get(0))
                .isEqualTo(Read.ROWS)
                .isEqualTo(read.boards().get(2));
        assertThat(PackFile.of(folder.resolve("a.xml"), Read.DEFAULT).kind()).isEqualTo(PackFile.Kind.OTHER);
    }

    @Test
    void rowsOutsideTheLevelsOfXmlFail() throws IOException {
        assertThat(failed(read("a.xml", "<game><level>~^</level><bonus>~^</bonus></game>")))
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[level]]~par = 1~rows = %~[[level]]~par = 2~rows = []~[[level]] # last~par = 3~rows = %",
                "[[w.level]]~rows = %~[w.level.meta]~par = 1~[[w.level]]~par = 2~[[w.level]]~par = 3~rows = '''~^'''",
                "[level.1]~par = 1~rows = %~[level.2]~par = 2~[level.'3']~par = 3~rows = %",
                "levels = [~{par = 1, rows = %},~{par = 2},~{par = 3, rows = %},~]"
            })
    void eachTableOfTomlIsALevel(String toml) throws IOException {
        Read read = read("a.toml", toml);

        assertThat(failed(read)).containsExactly(false, true, false);
        assertThat(read.notes("Par")).containsExactly("1", "2", "3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.json | {'levels': [%, %], 'pars': [1, 2], 'moveLimits': [3, 4]}
            a.json | {'meta': {'par': [1, 2]}, 'maxMoves': [3, 4], 'levels': [{'rows': %}, {'rows': %}]}
            a.json | {'levels': {'a': %, 'b': %}, 'pars': {'b': 2, 'a': 1}, 'maxMoves': [3, 4]}
            a.yaml | levels: [%, %]~pars: [1, 2]~move_limits: [3, 4]
            a.js   | const ALL = [%, %]; const LEVEL_PARS = [1, 2]; const MAX_MOVES = [3, 4];
            a.py   | level1 = %~level2 = %~par_list = [1, 2]~move_limit = [3, 4]
            """)
    void listsBesideTheLevelsGiveEachItsEntry(String name, String text) throws IOException {
        Read read = read(name, text);

        assertThat(read.notes("Par")).containsExactly("1", "2");
        assertThat(read.notes("Limit")).containsExactly("3 moves", "4 moves");
        assertThat(read.levels())
                .allMatch(level -> level.faults().isEmpty() && level.remarks().isEmpty());
    }

    @Test
    void aListOfAnotherLengthFailsUntilItIsIgnored() throws IOException {
        String json = "{'levels': [%, %], 'pars': [1, 2, 3]}";

        assertThat(firstFault(read("a.json", json))).contains("'pars' has a length of 3", "number 2");
        assertThat(failed(read("a.json", json, TiledTest.ignoring("", "pars")))).containsExactly(false, false);
        assertThat(failed(read("a.jsonl", "{'pars': [1, 2]}~{'rows': %}~{'rows': %}~")))
                .containsExactly(true, true);
    }

    @Test
    void aBoardThatCodeChangesIsNotJudged() throws IOException {
        assertThat(firstFault(read("a.js", "const level = %;~level[1] = '#@.$#';")))
                .contains("'level[1]' changes 'level'");
        assertThat(failed(read("a.py", "a = %~b = %~b[1][2] = '#'"))).containsExactly(false, true);
        assertThat(failed(read("a.js", "const level = %;~level[y][x] = '#';"))).containsExactly(false);
    }

    @ParameterizedTest
    @CsvSource({
        "Moves allowed: 1, Limit, 1 moves",
        "maxPushes=1, Limit, 1 pushes",
        "Step limit: 1, Limit, 1 moves",
        "Par 1, Par, 1"
    })
    void aParOrLimitInOtherWordsIsRead(String note, String key, String value) {
        assertThat(Read.text(Read.BOARD + note + "\n").notes(key)).containsExactly(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.js   | (function(name,data){ TileMaps[name] = data; })('a', {'layers': []});      | .tmx
            a.lua  | return { tiledversion = '1.10', orientation = 'orthogonal', layers = {} } | .tmx
            a.json | [{'tilewidth': 8, 'layers': [{'type': 'tilelayer', 'data': [1]}]}]        | a file of its own
            """)
    void mapsOfTiledInOtherFormsGetARemedy(String name, String text, String remedy) throws IOException {
        assertThat(firstFault(read(name, text))).contains(remedy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,par,board~a,1,'^'~b,2,~c,3,'^'~",
                "Par;Map;Name~1;#####|#@$.#|#####;a~2;;b~~3;#####|#@$.#|#####;c~"
            })
    void eachRecordOfATableIsALevel(String csv) throws IOException {
        Read read = read("a.csv", csv);

        assertThat(failed(read)).containsExactly(false, true, false);
        assertThat(read.notes("Par")).containsExactly("1", "2", "3");
        assertThat(read.boards().get(2)).isEqualTo(Read.ROWS);
    }

    @Test
    void aStyleSheetHoldsNoLevel() throws IOException {
        String css = "@-webkit-keyframes a {~}~#####~#@$.#~#####~";

        assertThat(read("a.css", css).boards()).doesNotContain(Read.ROWS);
    }

    @Test
    void theClassOfATiledMapIsNamed() throws IOException {
        Read read = read(
                "a.tmj",
                "{'class': 'Icy', 'width': 5, 'height': 3, 'tilewidth': 8, 'layers': [{'type': 'tilelayer',"
                        + " 'width': 5, 'height': 3, 'data': [1,1,1,1,1, 1,4,2,3,1, 1,1,1,1,1]}]}",
                Read.options(Read.DIGITS));

        assertThat(read.fault()).contains("'Icy'", ".tiled-project");
    }

    @Test
    void theDefinitionsOfLdtkMayFollowItsLevels() throws IOException {
        Read read = read(
                "a.ldtk",
                "{'levels': [{'identifier': 'A', 'layerInstances': [{'__type': 'IntGrid', '__identifier': 'L',"
                        + " 'layerDefUid': 1, '__cWid': 5, '__cHei': 3, '__gridSize': 8,"
                        + " 'intGridCsv': [1,1,1,1,1, 1,2,3,4,1, 1,1,1,1,1]}]}],"
                        + " 'defs': {'layers': [{'uid': 1, 'intGridValues': [{'identifier': 'wall'},"
                        + " {'identifier': 'player'}, {'identifier': 'box'}, {'identifier': 'goal'}]}]}}");

        assertThat(read.only().rows()).isEqualTo(Read.ROWS);
    }

    @Test
    void aTemplateOfYamlIsReportedOnlyIfNoLevelUsesIt() throws IOException {
        assertThat(read("a.yaml", "base: &b~  maxMoves: 9~levels:~ - <<: *b~   rows: %")
                        .only()
                        .remarks())
                .isEmpty();
        assertThat(read("a.yaml", "base: &b~  maxMoves: 9~levels:~ - rows: %")
                        .only()
                        .faults())
                .hasSize(1);
    }
}
