package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.RuleNote;
import dev.levelproof.level.notation.Tile;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The readers take all that they know of a game from its notation. */
final class NotationTest {
    /** Stands in for a game whose characters index a palette: here {@code %} is a frog on a leaf. */
    private static final class Pond implements Notation {
        @Override
        public Game game() {
            return Game.BOMB;
        }

        @Override
        public List<Tile> tiles() {
            return List.of(
                    new Tile('#', "bank", Tile.Role.WALL, ""),
                    new Tile('-', "water", Tile.Role.FLOOR, " "),
                    new Tile('f', "frog", Tile.Role.PLAYER, ""),
                    new Tile('o', "leaf", Tile.Role.GOAL, ""),
                    new Tile('%', "frog-on-leaf", Tile.Role.PLAYER, ""));
        }

        @Override
        public Map<String, Character> stacks() {
            return Map.of("fo", '%');
        }

        @Override
        public List<RuleNote> ruleNotes() {
            return List.of(new RuleNote("Tide", /* inherited= */ true));
        }

        @Override
        public String moveLetters() {
            return "nesw";
        }

        @Override
        public boolean needsWalls() {
            return true;
        }

        @Override
        public List<String> normalised(List<String> rows, boolean ownLegend) {
            return rows;
        }
    }

    private static final ReadOptions POND = ReadOptions.of(new Notations(List.of(new Pond())));
    private static final List<String> ROWS = List.of("######", "#%-oo#", "######");

    private static void assertIsThePond(Level level) {
        assertThat(level.rows()).isEqualTo(ROWS);
        assertThat(level.faults()).isEmpty();
        assertThat(level.note("Tide").orElseThrow().value()).isEqualTo("low");
        assertThat(level.solutions()).extracting(StoredSolution::moves).containsExactly("eewn");
    }

    @Test
    void textIsReadInTheTilesNotesAndMovesOfTheGame() {
        assertIsThePond(Read.text("Tide: low\n\nFirst\n\n" + String.join("\n", ROWS) + "\nSolution\neewn\n", POND)
                .only());
    }

    @Test
    void soIsData() {
        assertIsThePond(Read.text("{\"rows\": ['######', '#%-oo#', '######'], tide: 'low', solution: 'eewn'}", POND)
                .only());
    }

    @Test
    void layersStackAsTheGameSays() {
        String map = """
                {"tiledversion": "1.10", "width": 2, "height": 1, "layers": [
                  {"width": 2, "height": 1, "data": [1, 1]}, {"width": 2, "height": 1, "data": [2, 0]}]}
                """;

        assertThat(Read.text(map, POND.withLegend("1=leaf,2=frog")).only().rows())
                .containsExactly("%o");
    }
}
