package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.notes.MisspeltNote;
import dev.levelproof.level.Level;
import dev.levelproof.level.StoredSolution;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A note that is a rule is read wherever it stands, and one that nearly is gets a warning. */
class RuleNotesTest {
    private static final String MAP = "1 3 6/######/#p *1#/######/";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%/Solution/rR/KEY: 1//%/Solution: rR/KEY: 2",
                "KEY: 1/%//KEY: 2/%",
                "KEY: 1//%//KEY: 2//%",
                "KEY: 1/Author: a//%//KEY: 2/Author: a//%",
                "Level 1/KEY: 1/%//Level 2/KEY: 2/%",
                MAP + "KEY: 1//" + MAP + "KEY: 2"
            })
    void everyRuleStaysWithItsLevel(String sketch) {
        for (String key : List.of("Par", "Limit", "Needs", "Expect")) {
            assertThat(Read.sketch(sketch.replace("KEY", key)).notes(key)).containsExactly("1", "2");
        }
    }

    @Test
    void aNoteThatASpreadsheetHasQuotedIsRead() {
        Read read = Read.sketch("\"Level 1\",,,,/#,#,#,#,#/#,@,$,.,#/#,#,#,#,#/\"Limit: 2, 4\",,,,");

        assertThat(read.titles()).containsExactly("Level 1");
        assertThat(read.notes("Limit")).containsExactly("2, 4");
    }

    @Test
    void aLimitInTheHeaderHoldsForAllLevels() {
        assertThat(Read.sketch("Author: Me/Limit: 2//One//%//Two//%/Limit: 3//Three//%")
                        .notes("Limit"))
                .containsExactly("2", "3", "2");
    }

    @ParameterizedTest
    @CsvSource({
        "Move limit: 2, Limit, 2 moves",
        "Max moves: 2, Limit, 2 moves",
        "maxMoves: 2, Limit, 2 moves",
        "max_moves = 2, Limit, 2 moves",
        "Par = 2, Par, 2"
    })
    void otherSpellingsAreRead(String line, String key, String value) {
        assertThat(Read.sketch("%/" + line).notes(key)).containsExactly(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%/Solution/rR/Parr: 2",
                "Parr: 2//%",
                "Author: Me/Limt: 2//One//%",
                MAP + "Parr: 2",
                "%/Win: pit",
                "%/Win: exits",
                "%/Edge: walls"
            })
    void aNearMissIsNamed(String sketch) {
        assertThat(MisspeltNote.check(Read.sketch(sketch).only())).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Part: 2", "Win: pits, exit", "Win: put every crate in the pit", "Stars: 3"})
    void aNoteOfThePacksOwnIsNot(String note) {
        assertThat(MisspeltNote.check(Read.sketch("%/" + note).only())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Solution/rr/:: remark/:: more/RR",
                "Solution: rrRR ; by Ann",
                "Solution: rrRR # by Ann",
                "Solution/rr ; walk/RR :: push"
            })
    void commentsAreNoPartOfASolution(String sketch) {
        Level level = Read.sketch("%/" + sketch).only();

        assertThat(level.solutions()).extracting(StoredSolution::moves).containsExactly("rrRR");
    }
}
