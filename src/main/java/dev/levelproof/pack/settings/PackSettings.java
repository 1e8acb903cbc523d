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
 * @param legendFault why the user's legend does not suit this pack, if it does not; it is then left out
 * @param notes for each level that has no such note of its own
 * @param live whether the input is written as it is read, so that a reader must not wait for what follows a level
 */
public record PackSettings(
        Notations games,
        @Nullable Game game,
        SymbolTable legend,
        @Nullable String legendFault,
        List<Note> notes,
        Layout layout,
        boolean live) {
    /** These settings, for a text inside the pack that has these notes. */
    public PackSettings within(List<Note> all) {
        return new PackSettings(games, game, legend, legendFault, all, layout, false);
    }

    /** These settings without a legend or a file of rules, for boards that are in the usual symbols already. */
    public PackSettings inUsualSymbols() {
        Notations usual = games.usual();
        return new PackSettings(
                usual, usual == games ? game : null, new SymbolTable(usual.alphabet()), null, notes, layout, live);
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
