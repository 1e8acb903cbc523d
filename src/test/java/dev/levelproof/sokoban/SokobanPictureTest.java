package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

final class SokobanPictureTest {

    @Test
    void showsThePlayersAreaWithoutDecoration() {
        SokobanPicture picture = picture("#######", "#@$.#*#", "#######");

        assertThat(picture.inside()).containsExactly(new Cell(1, 1), new Cell(1, 2), new Cell(1, 3));
        assertThat(picture.deadSquares()).containsExactly(new Cell(1, 1));
    }

    private static SokobanPicture picture(String... rows) {
        return (SokobanPicture) new SokobanEngine()
                .picture(Level.of(Game.SOKOBAN, List.of(rows)), Outcome.of(Verdict.UNKNOWN, List.of()))
                .orElseThrow();
    }
}
