package dev.levelproof.sokoban.board.solution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayTest {
    private static final List<String> ROWS = List.of("#######", "#@ $. #", "#######");

    @Test
    void confirmsOnlyExactSolutions() {
        assertThat(Replay.confirms(ROWS, "rR")).isTrue();
        assertThat(List.of("", "r", "rr", "RR", "rRl", "rRR", "urR")).noneMatch(moves -> Replay.confirms(ROWS, moves));
    }

    @Test
    void decidesForItselfWhatIsAPush() {
        assertThat(Replay.of(ROWS, "Rr")).isEqualTo(new Replay("rR", null, null));
    }

    @Test
    void namesTheFirstStepThatFails() {
        assertThat(Replay.of(ROWS, "ruR")).isEqualTo(new Replay(null, "step 2 (u) walks into a wall", new Cell(0, 2)));
        assertThat(Replay.of(ROWS, "r").fault()).isEqualTo("it ends at step 1 with 1 box off goal");
        assertThat(Replay.of(List.of("#@$$..#"), "R").fault()).isEqualTo("step 1 (R) pushes a box into another box");
    }

    @Test
    void movesThatWinAndThenFailStillHoldASolution() {
        assertThat(Replay.of(ROWS, "rRRR"))
                .isEqualTo(new Replay("rR", "step 4 (R) pushes a box into a wall", new Cell(1, 5)));
    }
}
