package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.config.ConfigFile;
import dev.levelproof.config.UsageException;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.read.value.PlacedLevel;
import dev.levelproof.pack.suggest.LayoutSurvey;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fields of a level in data and code, and the layouts that declare them. In the texts, ' stands for ". */
final class DataFieldsTest {
    private static final String ROWS = "'rows': ['#####', '#@$.#', '#####']";
    private static final String ROOM = "'rows': ['######', '#    #', '#    #', '######']";
    private static final List<String> FURNISHED = List.of("######", "#@$ .#", "#    #", "######");

    @TempDir
    Path folder;

    private Read read(String name, String text, String declaration) throws IOException {
        Path config = Files.writeString(
                folder.resolve("levelproof.toml"), "[[packs]]\npaths = ['*']\n" + declaration.replace(';', '\n'));
        return Read.file(
                folder, name, text.replace('\'', '"'), ConfigFile.read(config).read());
    }

    private Level level(String fields, String declaration) throws IOException {
        return read("a.json", "[{" + fields + "}]", declaration).only();
    }

    private static String rules(List<Finding> findings) {
        return findings.stream().map(Finding::rule).collect(Collectors.joining(","));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        'PAR': 12                          ¦ Par   ¦ 12
        'par_pushes': 3                    ¦ Par   ¦ 3 pushes
        'par': {'moves': 9, 'pushes': 3}   ¦ Par   ¦ 9 moves, 3 pushes
        'meta': {'par': 4.0}               ¦ Par   ¦ 4
        'max-moves': 20                    ¦ Limit ¦ 20 moves
        'limit': [4, 6]                    ¦ Limit ¦ 4, 6
        'win': ['goals', 'exit']           ¦ Win   ¦ goals, exit
        """)
    void usualNamesAreNotes(String field, String key, String value) throws IOException {
        Level level = level(ROWS + ", " + field, "");

        assertThat(level.notes(key)).extracting(Note::value).containsExactly(value);
        assertThat(level.remarks()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"'r r U'", "'2rU // best'", "['right', 'Right', 'U']", "'→→U'", "['2r', 'U']", "{'moves': 'rrU'}"
            })
    void aSolutionIsReadAsPeopleSpellIt(String solution) throws IOException {
        assertThat(level(ROWS + ", 'solution': " + solution, "").solutions())
                .extracting(StoredSolution::moves)
                .containsExactly("rrU");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        'ice': [[1, 1], [2, 1]]                         ¦ unread-field     ¦ §§
        'portal': {'row': 1, 'col': 2}                  ¦ unread-field     ¦ §§
        'exitX': 3, 'exitY': 1                          ¦ unread-field     ¦ §§
        'doors': [{'at': [1, 1], 'key': 2}]             ¦ unread-field     ¦ §§
        'paint': ['aaaaa', 'abbba', 'aaaaa']            ¦ unread-field     ¦ §§
        'crates': [{'x': 2, 'y': 1, 'colour': 'red'}]   ¦ unread-field     ¦ §§
        'crates': [{'x': 3, 'y': 1}]                    ¦ unread-field     ¦ §§
        'goals': [{'x': 0, 'y': 0}]                     ¦ unread-field     ¦ §§
        'variant': 'ice'                                ¦ unsupported-game ¦ §§
        'stars': [2, 3], 'music': 'rain'                ¦ §§               ¦ ignored-field
        'bombs': 3                                      ¦ §§               ¦ ignored-field
        'crates': [[1, 2]], 'player': {'x': 1, 'y': 1}  ¦ §§               ¦ §§
        'width': 5, 'height': 3, 'par': null            ¦ §§               ¦ §§
        """)
    void everyOtherFieldIsAccountedFor(String field, String faults, String remarks) throws IOException {
        Level level = level(ROWS + ", " + field, "");

        assertThat(rules(level.faults())).isEqualTo(faults);
        assertThat(rules(level.remarks())).isEqualTo(remarks);
    }

    @Test
    void fieldsAreIgnoredByName() throws IOException {
        Level level = level(
                ROWS + ", 'camera_at': [[1, 1]], 'Music': 1, 'game': 'Box World',"
                        + " 'boxes': [{'x': 2, 'y': 1, 'skin': 2}]",
                "ignore = ['camera*', 'music', 'game', 'boxes.skin']");

        assertThat(level.faults()).isEmpty();
        assertThat(level.remarks()).isEmpty();
    }

    @Test
    void unknownFieldsAreNamedOnceAPackOrAtOnceInLiveInput() {
        String lines = Stream.of("", ", 'a': 1", ", 'a': 1, 'b': 2", ", 'b': 1")
                .map(more -> "{" + ROWS + more + "}\n")
                .collect(Collectors.joining())
                .replace('\'', '"');
        List<Level> whole = Read.text(lines).levels();

        assertThat(whole).extracting(level -> level.remarks().size()).containsExactly(0, 1, 0, 0);
        assertThat(whole.get(1).remarks().get(0).message()).contains("'a', 'b'");
        assertThat(Read.text(lines, Read.DEFAULT.asLive()).levels())
                .extracting(level -> level.remarks().size())
                .containsExactly(0, 1, 1, 0);
    }

    @Test
    void aRuleBesideTheListHoldsForLevelsWithoutTheirOwn() throws IOException {
        Read read = read("a.json", "{'levels': [{" + ROWS + "}, {" + ROWS + ", 'win': 'boxes'}], 'win': 'goals'}", "");

        assertThat(read.notes("Win")).containsExactly("goals", "boxes");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        {'x': 1, 'y': 1}      ¦ [{'x': 2, 'y': 1}]      ¦ [{'pos': [4, 1]}]  ¦ §§
        {'row': 1, 'col': 1}  ¦ ['2,1']                 ¦ [4, 1]             ¦ §§
        [1, 1]                ¦ [[1, 2]]                ¦ [[1, 4]]           ¦ order = 'row-col'
        [2, 3]                ¦ [[3, 3]]                ¦ [[5, 3]]           ¦ y = 'up', first = 1
        7                     ¦ [8]                     ¦ [10]               ¦ order = 'index'
        [48, 48]              ¦ [[80, 48]]              ¦ [[144, 48]]        ¦ size = 32, first = 16
        """)
    void listedPiecesArePutOnTheBoard(String hero, String crates, String pads, String axes) throws IOException {
        Level level = level(
                ROOM + ", 'hero': " + hero + ", 'crates': " + crates + ", 'pads': " + pads,
                "fields = { player = 'hero', boxes = 'crates', goals = 'pads' };cells = {" + axes + "}");

        assertThat(level.rows()).isEqualTo(FURNISHED);
        assertThat(level.faults()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        [[0, 1]]         ¦ lies on wall
        [[9, 1]]         ¦ outside
        [[2.5, 1]]       ¦ whole cell
        [[2, 1], [2, 1]] ¦ twice
        'many'           ¦ no cell
        """)
    void aPieceThatCannotStandWhereItIsListedIsAFault(String boxes, String message) throws IOException {
        assertThat(level(ROOM + ", 'boxes': " + boxes, "fields = { boxes = 'boxes' }")
                        .faults())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains(message);
    }

    @Test
    void aPieceOnAnotherThatIsDrawnAsALetterIsAFault() throws IOException {
        assertThat(level("'rows': ['#####', '#p .#', '#####'], 'boxes': [[1, 1]]", "cells = {}")
                        .faults())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("lies on player");
    }

    @Test
    void cellsThatFitInTwoWaysMustBeDeclared() throws IOException {
        String fields = ROOM + ", 'player': [1, 1], 'boxes': [[2, 1]], 'goals': [[4, 1]]";

        assertThat(rules(level(fields, "").faults())).isEqualTo("unread-field");
        assertThat(level(fields, "cells = {}").rows()).isEqualTo(FURNISHED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        'floor': [[-1,5],[0,5],[1,5]], 'player': [-1,5], 'boxes': [[0,5]], 'goals': [[1,5]] ¦ §§
        'mask': [[1,1,1,1,1],[1,0,0,0,1],[1,1,1,1,1]], 'all': OBJECTS ¦ fields = { walls = 'mask', objects = 'all' }
        'walls': RING, 'playerX': 1, 'playerY': 1, 'boxes': [[2,1]], 'targets': [[3,1]] ¦ §§
        """)
    void aLevelNeedsNoGrid(String fields, String declaration) throws IOException {
        String ring = "[[0,0],[1,0],[2,0],[3,0],[4,0],[0,1],[4,1],[0,2],[1,2],[2,2],[3,2],[4,2]]";
        String objects = "[{'type':'player','x':1,'y':1}, {'type':'box','x':2,'y':1}, {'type':'goal','x':3,'y':1}]";

        assertThat(level(fields.replace("RING", ring).replace("OBJECTS", objects), declaration)
                        .rows())
                .isEqualTo(Read.ROWS);
    }

    @Test
    void aPointerTakesItsLevelsAndNothingElse() throws IOException {
        String worlds = "{'logo': {" + ROWS + "}, 'worlds': [{'stages': [{" + ROWS + "}, 5]}, {'stage': []}]}";

        assertThat(read("a.json", worlds, "levels = '/worlds/*/stages/*'").faults())
                .containsExactly("", "no-board", "unreadable-file");
        assertThat(read("a.ts", "class A { x = 1; all: L[] = [{" + ROWS + "}]; }", "levels = '/all/*'")
                        .faults())
                .containsExactly("");
        assertThat(read("a.json", worlds, "levels = '/world/*'").fault()).contains("matches nothing");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        levels = 'worlds.*'                     ¦ no JSON Pointer
        fields = { boxs = 'crates' }            ¦ did you mean 'boxes'
        fields = { par = 'a', limit = 'A' }     ¦ two meanings
        fields = { par = 'a' };ignore = ['a']   ¦ both fields and ignore
        cells = { size = 0 }                    ¦ above 0
        cells = { y = 'north' }                 ¦ down, up
        """)
    void aBadDeclarationIsAUsageError(String declaration, String message) {
        assertThatThrownBy(() -> level(ROWS, declaration))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("levelproof.toml:")
                .hasMessageContaining(message);
    }

    @Test
    void aComputedParIsNotTakenForItsFirstTerm() throws IOException {
        assertThat(read("a.js", "x = [{" + ROWS + ", par: 3 * 4}]", "").notes("Par"))
                .containsExactly("3*4");
    }

    @Test
    void aLevelInCodeMayNameTheVariableThatHoldsItsBoard() throws IOException {
        String code = "const DOCK = ['#####', '#@$.#', '#####'];\nconst ALL = [{map: DOCK, par: 9}];";

        assertThat(read("a.js", code, "").notes("Par")).containsExactly("9");
    }

    @Test
    void aListThatRunsBesideTheLevelsIsNamed() throws IOException {
        Read read = read("a.json", "{'levels': [{" + ROWS + "}, {" + ROWS + "}], 'times': [1, 2]}", "");

        assertThat(read.levels().get(0).remarks().get(0).message()).contains("'times'");
    }

    @Test
    void aParOutsideTheMapOfTheOnlyBoardIsRead() throws IOException {
        assertThat(read("a.json", "{'par': 1, 'puzzle': {" + ROWS + "}}", "").notes("Par"))
                .containsExactly("1");
        assertThat(read("a.json", "{'par': 1, 'levels': [{" + ROWS + "}]}", "").notes("Par"))
                .containsExactly("1");
    }

    @Test
    void aLineMayGiveItsRealPlace() throws IOException {
        Read read = read(
                "a.jsonl",
                "{" + ROWS + ", 'par': 1, 'source': {'file': 'Assets\\\\a.unity', 'line': 40}}\n"
                        + "{'rows': [], 'source': 'b.p8:7'}\n",
                "");

        assertThat(read.levels())
                .extracting(Level::source)
                .containsExactly(
                        new Source("Assets/a.unity", 1, 40, Source.ENCODED, "Assets"),
                        new Source("b.p8", 1, 7, Source.ENCODED, "."));
        assertThat(read.levels().get(0).notes()).containsExactly(new Note("Par", "1", 40));
    }

    @Test
    void theFieldsThatWereReadKeepTheirPlacesAndSpelling() throws IOException {
        String text = ("[{" + ROWS + ", 'Par_Moves': '7', 'music': 1}]").replace('\'', '"');
        PlacedLevel placed = ValuePacks.open("a.json", new ByteArrayInputStream(text.getBytes(UTF_8)), Read.DEFAULT)
                .nextPlaced();
        LevelFields.Field par = placed.read().get(0);

        assertThat(List.of(par.role(), par.name())).containsExactly("par", "Par_Moves");
        assertThat(text.substring((int) par.value().start(), (int) par.value().end()))
                .isEqualTo("\"7\"");
        assertThat(placed.others()).extracting(NamedValue::name).containsExactly("music");
        assertThat(placed.value().end()).isEqualTo(text.length() - 1);
    }

    @Test
    void aSurveySeesLayoutsUnderAnyNames() throws IOException {
        String text =
                "{'all': [{'t': [[1,1,1],[1,0,1],[1,1,1]], 'hero': {'x': 1, 'y': 1}, 'best': 3}]}".replace('\'', '"');

        LayoutSurvey.Container only = ValuePacks.survey(
                        "a.json", new ByteArrayInputStream(text.getBytes(UTF_8)), Read.DEFAULT)
                .get(0);

        assertThat(only.levels()).hasToString("/all/*");
        assertThat(only.fields()).hasToString("{t=[GRID], hero=[CELLS], best=[OTHER]}");
        assertThat(only.tokens()).hasToString("{t={0=1, 1=8}}");
    }
}
