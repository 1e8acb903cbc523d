package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class StoredSolutionsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Solution/R                                  | R
            /Solution://rR                              | rR
            /Best solution 3-1/r r R                    | rrR
            Solution: rR                                | rR
            Solution(moves 4, pushes 1): rr/rR          | rrrR
            Moves: 2(rU)                                | rUrU
            ; Solution: rR                              | rR
            Lösung/rr                                   | rr
            Solution/2(3(dr)R)                          | drdrdrRdrdrdrR
            Solution/ud1/0R                             | udRRRRRRRRRR
            Solution/rr*R                               | rrR
            rrRdL                                       | rrRdL
            /My best/rrRdLuu                            | rrRdLuu
            Solution/R//Solution/L                      | R, L
            Solution/rrxR                               | rrxR
            Solution/2(rR                               | 2(rR
            Solution/R/Solver: Me//savegame/L           | R
            Saved game/rrRdLuu                          | ''
            Saved game: rrRdLuu                         | ''
            Snapshot 7-0/rrRdLuu                        | ''
            Partial solution/rrRdLuu                    | ''
            /rrR*dLuu                                   | ''
            Solution/[]UUrr                             | ''
            Solution/{r}UUrr                            | ''
            dull                                        | ''
            Moves: 12                                   | ''
            Solution/unknown                            | ''
            Comment:/rrRdLuu/Comment-End:               | ''
            """)
    void keepsSolutionsAndLeavesSavedGames(String after, String moves) {
        Read read = Read.sketch("%/" + after + "//Next//%");

        assertThat(read.levels().get(0).solutions().stream()
                        .map(StoredSolution::moves)
                        .toList())
                .hasToString("[" + moves + "]");
        assertThat(read.levels().get(1).solutions()).isEmpty();
        assertThat(read.levels().get(1).title()).isEqualTo("Next");
    }

    @Test
    void knowsItsHeadingAndLineAndKeepsItsNotesFromTheLevel() {
        Read read = Read.sketch("%/Author: Designer//Solution 1-1/R/Author: Solver");

        assertThat(read.only().solutions())
                .containsExactly(new StoredSolution("Solution 1-1", "R", 7, List.of(new Note("Author", "Solver", 8))));
        assertThat(read.notes("Author")).containsExactly("Designer");
    }

    @Test
    void aControlCharacterAmongMovesBecomesAVisibleSlip() {
        assertThat(Read.sketch("%/Solution/2(rR)\177").only().solutions().get(0).moves())
                .isEqualTo("rRrR?");
    }

    @Test
    void aLevelCalledSolutionDoesNotMakeTheNextTitleItsMoves() {
        assertThat(Read.sketch("%/Title: The solution//D//%").titles()).containsExactly("The solution", "D");
    }
}
