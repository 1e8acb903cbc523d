package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.settings.Layout;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells, keys and legends in text, and the rules that change how a board is read. */
final class TokensTest {
    private static Read read(String sketch, String legend, String... notes) {
        return Read.text(sketch.replace('/', '\n'), Read.options(legend, notes));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,1,1,1,1/1,4,2,30,1/1,1,1,1,1",
                "1;1;1;1;1;;/1;4;2;30;1;;/1;1;1;1;1;;",
                "\t1\t1\t1\t1\t1/\t1\t4\t2\t30\t1/\t1\t1\t1\t1\t1",
                "5 3/01 01 01 01 01/01 04 02 30 01/01 01 01 01 01",
                "A,B,C,D,E/1,1,1,1,1/1,4,2.0,30,1/1,1,1,1,1",
                "Level 1,,,,/\"#\",\"#\",\"#\",\"#\",\"#\"/#,@,$,.,#/#,#,#,#,#",
                "sep=,/1,1,1,1,1/,,,,/1,4,2,30,1//1,1,1,1,1",
                "r1 = #####//r2 = #@$.#/; last/r3 = #####",
                "1 1 1 1 1/1 4 2 30 1/1 1 1 1 1",
                "# # # # #/# @ $ . #/# # # # #",
                "Row.0=#####/Row.2=#####/Row.1=#@$.#",
                "<level>/<row>11111</row>/<row>142.1</row>/<row>11111</row>/</level>",
                "🧱🧱🧱🧱🧱/🧱@$.🧱/🧱🧱🧱🧱🧱"
            })
    void readsCellsHoweverTheyAreSetApart(String sketch) {
        Read read = Read.text(sketch.replaceAll("(?<!<)/", "\n"), Read.options(Read.DIGITS + ",30=goal,🧱=wall"));

        assertThat(read.boards()).containsExactly(Read.ROWS);
        assertThat(read.faults()).containsExactly("");
    }

    @Test
    void aSheetKeepsItsTitlesAndNotes() {
        String board = "1,1,1,1,1/1,4,2,3,1/1,1,1,1,1/";
        Read read = read("One,,,,/" + board + "Par: 1,,,,/,,,,/Two,,,,/" + board, Read.DIGITS);

        assertThat(read.titles()).containsExactly("One", "Two");
        assertThat(read.notes("Par")).containsExactly("1", null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1 1 1 1 1 1/1 7 2 0 9 1/1 0 0 0 0 1/1 1 1 1 1 1 | 0=floor,1=wall,2=box
        WWWWWW/W.PB.W/W...TW/WWWWWW                     | .=floor,B=box,P=player,T=goal,W=wall
            WWWWWW/w sc W/w   dW/wwwwww                     | W=wall,c=box,d=goal,s=player,w=wall
        '######/#0000#/#0p0c#/#0c00#/#t00t#/######'     | 0=floor
        """)
    void unknownTokensGiveOneFindingWithALegendThatIsNotUsed(String sketch, String pairs) {
        String fault = read(sketch, "").fault();
        String suggested = fault.replaceAll(".*--legend '(.*)'.*", "$1");

        assertThat(suggested).contains(pairs);
        assertThat(read(sketch, suggested).faults()).containsExactly("");
    }

    @Test
    void digitsInSeveralRowsOfAClosedBoardAreNoCounts() {
        assertThat(read("########/#@$1 . #/#   1  #/########", "").only().rows())
                .contains("#@$1 . #");
        assertThat(read("########/#@$3-.#/#6-#/########", "").only().rows()).contains("#@$   .#");
    }

    @Test
    void tablesOfFiguresAreNoBoards() {
        assertThat(read(
                                "id,plays,wins/1,40,30/2,50,10/3,45,12//"
                                        + "2020-01-01/2020-01-02/2020-01-03/2020-01-04/2020-01-05",
                                "")
                        .levels())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Edge: wall//----/@$-./----",
                "----/@$-./----/Edge: wall",
                "0,0,0,0/4,2,0,3/0,0,0,0/Edge: wall",
                "  0000/  4203/  0000/Edge: wall",
                "{\"board\": \"    \\n@$ .\\n    \", \"edge\": \"wall\"}",
                "{\"rows\": [\"    \", \"@$ .\", \"    \"], \"edge\": \"wall\"}"
            })
    void floorAtTheEdgeIsKeptWhereTheEdgeIsAWall(String sketch) {
        assertThat(read(sketch, Read.DIGITS).boards()).containsExactly(List.of("    ", "@$ .", "    "));
    }

    @ParameterizedTest
    @EnumSource(PackFormat.class)
    void variantsReadBackAsTheyWereWritten(PackFormat format) throws IOException {
        Read first = read(
                "Win: pits, exit//#######/#@$$$ #/#^^^^^#/#^^^^^#/#  E  #/#######//-^--/@$-E/----/Edge: wall//"
                        + "#######/#@.X.@#/#EBBBB#/#######/Game: bomb/Mode: arena",
                "");
        StringWriter out = new StringWriter();
        try (PackWriter writer = format.open(out, Read.GAMES)) {
            for (Level level : first.levels()) {
                writer.write(level);
            }
        }
        Read again = Read.text(out.toString());

        assertThat(first.boards()).extracting(List::size).containsExactly(6, 3, 4);
        List<String> walled = List.of("######", "# ^  #", "#@$ E#", "#    #", "######");
        assertThat(again.boards())
                .containsExactly(first.boards().get(0), walled, first.boards().get(2));
        assertThat(again.notes("Win")).containsOnly("pits, exit");
        assertThat(again.faults()).containsOnly("");
    }

    @Test
    void theNewMeaningsBecomeTheirSymbols() {
        assertThat(read("#####/#@$1#/#2--#/#####", "1=pit,2=exit", "Win: pits")
                        .only()
                        .rows())
                .contains("#@$^#", "#E  #");
        assertThat(read("#####/#@G3#/#####", "3=brick-with-exit", "Game: bomb")
                        .only()
                        .rows())
                .contains("#@GX#");
    }

    @Test
    void aGivenNoteYieldsToALevelsOwn() {
        assertThat(Read.text(Read.BOARD + "Par: 2\n\n" + Read.BOARD, Read.options("", "Par: 1"))
                        .notes("Par"))
                .containsExactly("2", "1");
    }

    @Test
    void theNumberedBombermanFormBecomesABombMap() {
        Level level = read("1 3 9/#########/#p *1 xb#/#########//# - wall/* - brick/p - you", "")
                .only();

        assertThat(level.game()).isEqualTo(Game.BOMB);
        assertThat(level.rows()).containsExactly("#########", "#@.BG.XB#", "#########");
        assertThat(read("1 4 9/#########/#p *1 xb#/#########", "").fault()).contains("says 4 rows");
    }

    @Test
    void aBombMapWithTwoFloorsGetsAMessage() {
        assertThat(read("######/#@ *G#/######", "", "Game: bomb").messages())
                .singleElement()
                .asString()
                .contains("'*=brick'");
    }

    @Test
    void aSolutionFileBelongsToTheOneLevelOfItsName(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.sol"), "R\r\n");

        assertThat(Read.file(folder, "a.sok", Read.BOARD, Read.DEFAULT).only().solutions())
                .containsExactly(new StoredSolution("Solution in a.sol", "R", 0));
        assertThat(Read.file(folder, "a.xsb", Read.BOARD + "\n" + Read.BOARD, Read.DEFAULT)
                        .messages())
                .singleElement()
                .asString()
                .contains("more than one level");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{\"name\": \"é\", \"board\": \"#####\\n#@$.#\\n#####\"}\n", "; é\n" + Read.BOARD + "Par: 1\n\n"
            })
    void liveInputIsNotReadPastTheLevelThatIsAskedFor(String level) {
        Deque<InputStream> sent = new ArrayDeque<>();
        InputStream pipe = new InputStream() {
            @Override
            public int read() {
                throw new AssertionError("input is read in blocks");
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                assertThat(sent.getLast().available())
                        .as("bytes that can be read without waiting")
                        .isPositive();
                return sent.getLast().read(bytes, offset, length);
            }
        };
        try (LevelStream stream = Packs.open(List.of("-"), Read.DEFAULT.asLive(), pipe, message -> {})) {
            for (int index = 1; index <= 3; index++) {
                sent.add(new ByteArrayInputStream(level.getBytes(UTF_8)));
                Level read = stream.next();

                assertThat(List.of(read.source().index(), read.title(), read.rows()))
                        .containsExactly(index, "é", Read.ROWS);
            }
        }
    }

    @Test
    void aFlagWinsOverAPacksOwnSettingsAndThoseOverThePolicy(@TempDir Path folder) {
        ReadOptions.PackScope caves = new ReadOptions.PackScope(
                pack -> pack.endsWith("caves.txt"),
                null,
                Legend.parse("o=goal", Read.GAMES),
                List.of(new Note("Par", "2", 0)),
                Layout.NONE);
        ReadOptions policy = new ReadOptions(
                Read.GAMES,
                null,
                null,
                Legend.parse("o=box", Read.GAMES),
                List.of(new Note("Par", "1", 0)),
                List.of(caves),
                false);
        String board = "#####\n#@$o#\n#####\n";

        assertThat(Read.file(folder, "caves.txt", board, policy).boards()).containsExactly(Read.ROWS);
        assertThat(Read.file(folder, "caves.txt", board, policy).notes("Par")).containsExactly("2");
        assertThat(Read.file(folder, "other.txt", board, policy).only().rows()).contains("#@$$#");
        assertThat(Read.file(folder, "caves.txt", board, policy.overriddenBy(Read.options("", "Par: 3")))
                        .notes("Par"))
                .containsExactly("3");
    }

    @Test
    void anyVariantButTheClassicGameIsUnsupported() {
        assertThat(Read.sketch("%/Variant: Ice//%/Variant: Classic").faults()).containsExactly("unsupported-game", "");
    }

    @Test
    void aLargeMapOfManyTilesIsNotPassedOver() {
        String map = IntStream.range(0, 20)
                .mapToObj(row -> (row + " ").repeat(6) + (row + 1 + " ").repeat(6))
                .collect(Collectors.joining("/"));

        assertThat(read(map, "").faults()).containsExactly("unknown-symbol");
    }
}
