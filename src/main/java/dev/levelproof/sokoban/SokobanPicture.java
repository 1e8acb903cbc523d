package dev.levelproof.sokoban;

import dev.levelproof.level.Cell;
import dev.levelproof.level.engine.Fields;
import dev.levelproof.level.engine.Picture;
import java.util.List;

/**
 * What it takes to draw a Sokoban level without knowing the rules. The cells are in reading order.
 *
 * @param inside the player's area: what could be walked with the boxes taken away
 * @param deadSquares the cells of that area from which a box can never reach a goal or a pit; none if a box
 *     may be left over
 * @param win the words of the conditions of a win, unless the level is played as in the classic game
 */
public record SokobanPicture(List<String> rows, List<Cell> inside, List<Cell> deadSquares, List<String> win)
        implements Picture {

    public SokobanPicture {
        inside = List.copyOf(inside);
        deadSquares = List.copyOf(deadSquares);
    }

    @Override
    public void write(Fields level) {
        level.area("inside", inside, rows).area("dead", deadSquares, rows);
        if (!win.isEmpty()) {
            level.texts("win", win);
        }
    }
}
