package dev.levelproof.level.engine;

import dev.levelproof.level.Cell;
import java.util.List;

/**
 * A board as far as it matters to play, so that it can be compared with others of its game cell by cell.
 *
 * @param rows in the level's own rows and columns and in one ASCII legend, with {@link #WALL} for all that is out of
 *     play, and without the player
 */
public record PlayingArea(List<String> rows, Cell start) {
    public static final char WALL = '#';

    public PlayingArea {
        rows = List.copyOf(rows);
    }
}
