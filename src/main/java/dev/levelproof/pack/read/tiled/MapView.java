package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.read.layered.Point;

/**
 * How a map's cells are drawn. Tile offsets, layer offsets, pictures and rotation are measured on the screen, while the
 * positions and shapes of objects are measured along the grid.
 *
 * @param tile the size of a cell on the screen, in pixels
 */
record MapView(boolean isometric, Point tile) {
    /** Pixels along the grid as cells. In an isometric map, both axes are measured in tile heights. */
    Point cellsAlongGrid(Point pixels) {
        return pixels.scaled(1 / (isometric ? tile.y() : tile.x()), 1 / tile.y());
    }

    /** A step on the screen as cells. */
    Point cellsOnScreen(Point pixels) {
        Point tiles = pixels.scaled(1 / tile.x(), 1 / tile.y());
        return isometric ? new Point(tiles.y() + tiles.x(), tiles.y() - tiles.x()) : tiles;
    }

    /** A step in cells as pixels on the screen. */
    Point screenOf(Point cells) {
        Point tiles = isometric ? new Point(cells.x() - cells.y(), cells.x() + cells.y()).scaled(0.5, 0.5) : cells;
        return tiles.scaled(tile.x(), tile.y());
    }
}
