package dev.levelproof.pack.draft;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about one pack.
 *
 * @param game the game of levels that do not say
 * @param notes for each level that has no such note of its own
 * @param live whether the input is written as it is read, so that a reader must not wait for what follows a level
 */
public record PackSettings(@Nullable Game game, SymbolTable legend, List<Note> notes, boolean live) {}
