package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.pack.io.Limits;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class BoardsTest {
    private static final List<String> RAGGED = List.of("  ####", "###  #", "#@$ .#", "#  * #", "######");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--####/###--#/#@$-.#/#--*-#/######",
                "__####__/###__#__/#p$_.#__/#__B_#__/######__",
                "     ####/   ###  #/   #@b .#/   #  * #/   ######",
                "\t  ####/\t###  #/\t#@$ .#/\t#  * #/\t######",
                "> >   ####/> > ###  #/> > #@$ .#/> > #  * #/> > ######",
                "2-4#|3#2-#|#@$-.#|#2-*-#|6#",
                "2 4#|3#2 #|#@$ .#|#2 * #|6#|",
                ">   2-4#|3#2-#|#@$-.#|#2-*-#|6#",
                "> 2-4#|3#2-#|/> #@$-.#|#2-*-#|6#",
                "2-2(2#)|/3#--#|/#@$-.#|#--*-#/2(3(#))",
                "  ####/###  #/#@$ .#/#  * #/6#",
                "  ####  ; the top/###  #/#@$ .# ; start/#  * #/######",
                "-----/  ####/###  #/#@$ .#/#  * #/######/-----/...",
                "```text/  ####/###  #/#@$ .#/#  * #/######/```"
            })
    void readsEveryWayOfWritingABoard(String sketch) {
        assertThat(Read.sketch(sketch).only().rows()).isEqualTo(RAGGED);
    }

    @Test
    void keepsDecorationAndEmptyRows() {
        assertThat(Read.sketch("* */ -/###/_/%/--/##").only().rows())
                .containsExactly("* *", "", "###", "", "#####", "#@$.#", "#####", "", "##");
    }

    @Test
    void mapsCellsToTheirPlaceInTheFile() {
        Source source = Read.sketch("Ice//>  #####/>  #@$.#/>  #####").only().source();

        assertThat(source.lineOf(new Cell(1, 2))).isEqualTo(4);
        assertThat(source.columnOf(new Cell(1, 2))).isEqualTo(6);
        assertThat(Read.text("5#|#@$.#|5#").only().source().margin()).isEqualTo(Source.ENCODED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n\n", "\n; 2\n", "\nTwo\n", "\n\nTwo\n\n", "\n=====\n"})
    void anyOneSlipSpoilsOnlyItsOwnCell(String between) {
        for (int row = 0; row < RAGGED.size(); row++) {
            for (int col = 0; col < RAGGED.get(row).length(); col++) {
                for (char slip : "xO034|(;:>/'é█".toCharArray()) {
                    List<String> typed = new ArrayList<>(RAGGED);
                    typed.set(
                            row,
                            new StringBuilder(typed.get(row))
                                    .replace(col, col + 1, "" + slip)
                                    .toString());
                    String board = Read.BOARD.strip();

                    Read read = Read.text(board + between + String.join("\n", typed) + between + board);

                    assertThat(read.boards()).as("%s", typed).containsExactly(Read.ROWS, typed, Read.ROWS);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "######/@$  .#/######",
                "######/@$.   /######",
                "######/#@$ .#",
                "#@$.#",
                "######/#uhoh#/#@$ .#/######",
                "######/#@$ .#/what/#    #/######",
                "######/#@$ .#/; what/######",
                "######/#@$ .#//#    #/######",
                "######//#@$ .#/######",
                "######/#fox$#/######",
                "#####/#   #/#####",
                "#####/# $ #/#####",
                "#####/#@#.#/-/#@$ #/#####",
                "\"#####\",/\"#@$.#\",/\"#####\""
            })
    void aBrokenBoardStaysOneBoard(String sketch) {
        List<String> rows = List.of(sketch.replace("-", "").split("/"));

        assertThat(Read.sketch("%//" + sketch + "//%").boards())
                .containsExactly(
                        Read.ROWS, rows.stream().map(String::stripTrailing).toList(), Read.ROWS);
    }

    @Test
    void aSlipInARunLengthBoardStaysInItsRow() {
        assertThat(Read.text("6#|#@$x.#|6#").only().rows()).containsExactly("######", "#@$x.#", "######");
    }

    @Test
    void twoBrokenBoardsStayTwo() {
        assertThat(Read.sketch("#####/#@$.#//#####/# $.#/#####").levels()).hasSize(2);
        assertThat(Read.sketch("#####/# $.#/Two/#####/# $.#/#####").levels()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "##########/# My pack #/##########",
                "###########/#         #/# My pack #/#         #/###########",
                "#/# A shell comment./#",
                "# Heading/## 1",
                "; #####/; #@$.#/; #####",
                "* * */...",
                "+---+---+/| a | b |/+---+---+",
                "me@example.org pays $5 + tax.",
                "B. P.",
                "###########/## Map 1 ##/###########",
                "----------"
            })
    void proseIsNoBoard(String sketch) {
        Read read = Read.sketch(sketch + "//%//" + sketch);

        assertThat(read.boards()).containsExactly(Read.ROWS);
        assertThat(read.messages()).isEmpty();
    }

    @Test
    void saysSoWhenItPassesOverADrawing() {
        assertThat(Read.sketch("%//# # ###/### # #/# # ###").messages())
                .singleElement()
                .asString()
                .startsWith("-:5: ");
    }

    @Test
    void stopsSayingSoInTheEnd() {
        assertThat(Read.sketch("%" + "//##/##".repeat(99)).messages()).hasSize(Limits.MESSAGES_A_FILE);
    }

    @Test
    void aRuleAboveAWalledBombMapIsNoRowOfIt() {
        assertThat(Read.text("----\n####\n#@G#\n####", Read.BOMB).only().rows()).hasSize(3);
    }

    @Test
    void saysSoWhenOneBoardIsInOtherSymbols() {
        Read read = Read.sketch("%//XXXXX/X@o.X/XXXXX//%");

        assertThat(read.faults()).containsExactly("", "unknown-symbol", "");
        assertThat(read.levels().get(1).faults().get(0).message()).contains("--legend 'X=wall,o=box'");
    }

    @Test
    void aRuleBetweenWholeLevelsPartsThem() {
        assertThat(Read.sketch("%/-----/%/**********/%").boards()).containsExactly(Read.ROWS, Read.ROWS, Read.ROWS);
    }

    @Test
    void readsOneEncodedLevelALine() {
        assertThat(Read.sketch("5#|#@$.#|5#/5#|#@$.#|5#/5#|#@$.#|5#").boards())
                .containsExactly(Read.ROWS, Read.ROWS, Read.ROWS);
    }

    @Test
    void expandsTabsOnlyWhereOneWidthClosesTheWalls() {
        Read read = Read.sketch("\t###/#########.#/#@\t $#/###########");

        assertThat(read.only().rows()).containsExactly("        ###", "#########.#", "#@       $#", "###########");
        assertThat(read.messages()).singleElement().asString().contains("8 columns");
        assertThat(Read.sketch("#####/#@\t$.#/#####").only().rows()).contains("#@\t$.#");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            X=#,*=$,o=.                                   | Box/XXXXX/X@*oX/XXXXX
            wall=X, box = *, Goal=,                       | Box/XXXXX/X@*,X/XXXXX
            ==wall,>=player                               | Box/=====/=>$.=/=====
            █=wall,📦=box                                 | Box/█████/█@📦.█/█████
            1=wall,0=floor,2=box,3=goal,4=player          | Box/011111/014231/011111
            1=wall,0=floor,2=box,3=goal,4=player          | Box/[1, 1, 1, 1, 1],/[1, 4, 2, 3, 1],/[1, 1, 1, 1, 1]
            1=wall,0=floor,2=box,3=goal,4=player          | Box/1 1 1 1 1/1 4 2 3 1/1 1 1 1 1
            """)
    void aLegendTranslatesBoardsAndLeavesProseAlone(String pairs, String sketch) {
        Legend legend = Legend.parse(pairs, Read.GAMES);

        Level level = Read.text(sketch.replace('/', '\n'), Read.DEFAULT.withLegend(pairs))
                .only();

        assertThat(level.rows()).isEqualTo(Read.ROWS);
        assertThat(level.title()).isEqualTo("Box");
        assertThat(Legend.parse(legend.toString(), Read.GAMES)).isEqualTo(legend);
    }

    @Test
    void aNumberAboveADigitBoardIsItsTitle() {
        ReadOptions digits = Read.DEFAULT.withLegend("1=#,0=-,2=$,3=.,4=@");

        Read read = Read.text("1\n11111\n14231\n11111\n\n12\n11111\n14231\n11111\n", digits);

        assertThat(read.titles()).containsExactly("1", "12");
        assertThat(read.boards()).containsOnly(Read.ROWS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "X", "X=", "X=lava", "X,Y=#", "X=#,X=$"})
    void refusesALegendThatItCannotRead(String pairs) {
        assertThatIllegalArgumentException().isThrownBy(() -> Legend.parse(pairs, Read.GAMES));
    }

    @Test
    void aSizeLineBecomesTheStartNote() {
        Level level =
                Read.text("Yard\n3 3 1 1\n.G.\nG.B\n.#G\nBombs: 2", Read.BOMB).only();

        assertThat(level.title()).isEqualTo("Yard");
        assertThat(level.rows()).containsExactly(".G.", "G.B", ".#G");
        assertThat(level.notes()).containsExactly(new Note("Start", "1,1", 2), new Note("Bombs", "2", 6));
        assertThat(level.source().line()).isEqualTo(3);
    }

    @Test
    void aSizeLineKeepsBlankFloorAtTheEdges() {
        assertThat(Read.text("2 4 0 0\n  G \n G  \n", Read.BOMB).only().rows()).containsExactly("  G.", " G..");
        assertThat(Read.text("3 3 0 0\n   \n G \n   \nBombs: 1", Read.BOMB).faults())
                .containsExactly("bad-note");
        assertThat(Read.text("4 4 1 1\n####\n#.G#\n####\n", Read.BOMB).faults()).containsExactly("bad-note");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@..G",
                "*$*/*@*/***",
                ".../.G./@..",
                "BBB/G@G/GGG",
                "#####/#@xG#/#####",
                ".Gx/@../..G",
                "###/#.G/GG."
            })
    void readsABombMapWhoseGameIsNamedOnlyAfterIt(String sketch) {
        Read read = Read.sketch("Yard/" + sketch + "/Game: bomb//%");

        assertThat(read.boards()).containsExactly(List.of(sketch.split("/")), Read.ROWS);
        assertThat(read.levels()).extracting("game").containsExactly(Game.BOMB, Game.SOKOBAN);
        assertThat(read.levels()).extracting("gameStated").containsExactly(true, false);
    }
}
