package dev.levelproof.pack.settings;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notations;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about one pack.
 *
 * @param games those that its levels may belong to
 * @param game the game of levels that do not say
 * @param notes for each level that has no such note of its own
 * @param live whether the input is written as it is read, so that a reader must not wait for what follows a level
 */
public record PackSettings(
        Notations games, @Nullable Game game, SymbolTable legend, List<Note> notes, Layout layout, boolean live) {
    /** These settings, for a text inside the pack that has these notes. */
    public PackSettings within(List<Note> all) {
        return new PackSettings(games, game, legend, all, layout, false);
    }

    /** The game of a level that does not say. */
    public Game gameOrDefault() {
        return game == null ? games.defaultGame() : game;
    }

    /** Whether the notes for all levels make the edge of the grid a wall. */
    public boolean isEdgeWall() {
        return games.isEdgeWall(notes);
    }
}
