package dev.levelproof.level.engine;

import java.util.List;

/**
 * The picture of something that can stand on a cell. All sprites of a game are squares of one size.
 *
 * @param colours each with eight bits of alpha, red, green and blue, in that order
 * @param rows a digit for each pixel, which is a place in the colours, or a dot where the sprite is clear
 */
public record Sprite(String name, List<Integer> colours, List<String> rows) {
    public int size() {
        return rows.size();
    }

    /** The colour of a pixel, whose alpha is 0 where the sprite is clear. */
    public int colourAt(int y, int x) {
        char digit = rows.get(y).charAt(x);
        return digit == '.' ? 0 : colours.get(digit - '0');
    }
}
