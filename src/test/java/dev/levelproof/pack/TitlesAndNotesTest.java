package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.pack.io.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TitlesAndNotesTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            %//%                                                      | null, null
            One//%//Two//%                                            | One, Two
            One/%//Two/%                                              | One, Two
            One/%/Two/%                                               | One, Two
            ; 0/%//; 1/%/                                             | 0, 1
            ; 1/%/; 2/%                                               | 1, 2
            ; Pack/; by me//; 1//%//; 2//%//; the end                 | 1, 2
            ; Ice//%//; Fire//%//; the end                            | Ice, Fire
            %/; 1//%/; 2                                              | 1, 2
            %//; 1//%//; 2                                            | 1, 2
            %/; 1/%/; 2                                               | 1, 2
            ; Pack//%/; 1//%/; 2                                      | 1, 2
            ; Pack//%//; 1//%//; 2                                    | 1, 2
            ; Pack//%/; Ice//%/; Fire                                 | Ice, Fire
            %/; 1//%//%/; 3                                           | 1, null, 3
            %/Level 1//%/Level 2                                      | Level 1, Level 2
            %//; 2//%//; 3//%                                         | null, 2, 3
            ; Ice//%/; a remark                                       | Ice
            ; 1//%/; a remark//; 2//%/; another                       | 1, 2
            ; 1/'Ice'//%//; 2/'Fire'//%                               | 1, 2
            ; Pack/; 1/%//; Fire/; by me/%                            | 1, Fire
            ;Level 1/%/Title: Ice//;Level 2/%/TITLE:Fire              | Ice, Fire
            %//Title: Ice//%//Title: Fire                             | Ice, Fire
            Title: Pack//%//Title: Ice//%//Title: Fire                | Ice, Fire
            Title: Pack//%/Title: Ice//%/Title: Fire                  | Ice, Fire
            Title: Pack//%//%                                         | null, null
            Title: Ice/Author: A/%//Title: Fire/Author: B/%           | Ice, Fire
            Title: Ice//%//Title: Fire//%                             | Ice, Fire
            Title: Ice/%/Title: Fire/%                                | Ice, Fire
            ; Title: Ice/%//; Title: Fire/%                           | Ice, Fire
            %/Title: Ice/%/Title: Fire                                | Ice, Fire
            Title: Ice//%                                             | Ice
            Chapter 1: Ice//%//Chapter 2: Fire//%                     | Chapter 1: Ice, Chapter 2: Fire
            %//Author: Me//%                                          | null, null
            two lines/of prose/%                                      | null
            `#50 (3)/%//#51/%/## 52/%`                                | #50 (3), #51, ## 52
            A/%/B/%//P//%//D//%//R2D2//%                              | A, B, P, D, R2D2
            1./%//2./%                                                | 1., 2.
            ==========/Ice/----------/%/----------//Fire/**********/% | Ice, Fire
            :: a header//:: # @ $ .//Ice//%                           | Ice
            >Ice/>/>#####/>#@$.#/>#####                               | Ice
            Ice//%//Solution/R//Fire//%                               | Ice, Fire
            Ice/%/Comment:/Title: not this/Comment-End://Fire/%       | Ice, Fire
            """)
    void findsTheTitleWhereverThePackPutsIt(String sketch, String titles) {
        Read read = Read.sketch(sketch);

        assertThat(read.titles()).hasToString("[" + titles + "]");
        assertThat(read.boards()).containsOnly(Read.ROWS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %/Par: 1//%/Par: 2                                  | 1, 2
            %//Par: 1//%//Par: 2                                | 1, 2
            %/Par: 1/%/Par: 2                                   | 1, 2
            %//par :1//%                                        | 1, null
            Par: 1/%//Par: 2/%                                  | 1, 2
            Par: 1//%//Par: 2//%                                | 1, 2
            Par: 1/%/Par: 2/%                                   | 1, 2
            ; 1/Par: 1/%//; 2/Par: 2/%                          | 1, 2
            Ice/Par: 1/%//Fire/Par: 2/%                         | 1, 2
            Level 1/Par: 1//%//Level 2/Par: 2//%                | 1, 2
            Title: Ice/Par: 1//%//Title: Fire/Par: 2//%         | 1, 2
            Ice/%//Par: 1/Fire/%                                | 1, null
            %//a remark/Par: 1//%                               | 1, null
            %//; a remark/Par: 1//%                             | 1, null
            ; Ice/Par: 1//%//; Fire/Par: 2//%                   | 1, 2
            %/Solution/R/Par: 1//%                              | 1, null
            %/; Par: 1//%                                       | null, null
            %/Comment:/Par: 1/Comment_end://%                   | null, null
            %/Comment: never closed/Par: 1//%                   | 1, null
            %/Comment: one/Par: 1/Comment:/two/Comment-End://%  | 1, null
            """)
    void givesEachNoteToItsOwnLevel(String sketch, String pars) {
        assertThat(Read.sketch(sketch).notes("Par")).hasToString("[" + pars + "]");
    }

    @Test
    void titlesAboveAndBelowStayRightInAPackTooLongToLookThrough() {
        StringBuilder above = new StringBuilder();
        StringBuilder below = new StringBuilder();
        for (int i = 1; i <= 2500; i++) {
            above.append("Title: ").append(i).append("//%//");
            below.append("%//; ").append(i).append("//");
        }

        assertThat(Read.sketch(above.toString()).titles()).startsWith("1", "2").endsWith("2500");
        assertThat(Read.sketch(below.toString()).titles()).startsWith("1", "2").endsWith("2500");
    }

    @Test
    void keepsACommentBlockAsOneNote() {
        assertThat(Read.sketch("%/Comment:/first/Key: second/Comment-End:/Author: Me")
                        .only()
                        .notes())
                .containsExactly(new Note("Comment", "first\nKey: second", 4), new Note("Author", "Me", 8));
    }

    @Test
    void theHeaderSpeaksForLevelsThatDoNot() {
        Read read = Read.sketch("Author: All/Game: bomb/Range: 2//Ice//%//Fire//%/Author: One/Game: Sokoban");

        assertThat(read.notes("Author")).containsExactly("All", "One");
        assertThat(read.notes("Range")).containsOnly("2");
        assertThat(read.levels()).extracting("game").containsExactly(Game.BOMB, Game.SOKOBAN);
    }

    @Test
    void refusesOnlyTheLevelOfAnotherGame() {
        Read read = Read.sketch("%/Game: Hexoban//%//%/Variant: Trioban//%/Game: Sokoban Perfect");

        assertThat(read.faults()).containsExactly("unsupported-game", "", "unsupported-game", "");
        assertThat(read.levels().get(0).faults().get(0).line()).isEqualTo(4);
    }

    @Test
    void refusesEveryVariantButTheClassicOne() {
        Read read = Read.sketch("%/Variant: Ice//%/Variant: Classic//%/Variant: pull only");

        assertThat(read.faults()).containsExactly("unsupported-game", "", "unsupported-game");
    }

    @Test
    void titlesHoldNoControlCharactersAndHaveAnEnd() {
        assertThat(Read.sketch("a\033[2Jb\007\0c\233//%").titles()).containsExactly("a [2Jb  c");
        assertThat(Read.sketch("long ".repeat(999) + "//%").only().title()).hasSize(Limits.TITLE_LENGTH);
    }
}
