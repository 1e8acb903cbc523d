package dev.levelproof.level.engine;

import dev.levelproof.level.Cell;
import java.util.List;

/**
 * What it takes, besides its rows, to draw a Sokoban level without knowing the rules. Both lists are in reading order.
 *
 * @param inside the player's area: what could be walked with the boxes taken away
 * @param deadSquares the cells of that area from which a box can never reach a goal or a pit; none if a box
 *     may be left over
 */
public record SokobanPicture(List<Cell> inside, List<Cell> deadSquares) implements Picture {

    public SokobanPicture {
        inside = List.copyOf(inside);
        deadSquares = List.copyOf(deadSquares);
    }
}
