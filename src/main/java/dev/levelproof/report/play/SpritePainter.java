package dev.levelproof.report.play;

import dev.levelproof.level.engine.Play;
import dev.levelproof.level.engine.Sprite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws a board in its sprites, with half blocks, so that a character is two square pixels. A board that is too wide
 * for that is drawn in symbols.
 */
public final class SpritePainter implements BoardPainter {
    private static final String RESET = "\033[0m";
    private static final int FOREGROUND = 38;
    private static final int BACKGROUND = 48;

    /** A pixel that no sprite covers, where the terminal's own background shows. Any other is red, green and blue. */
    private static final int CLEAR = -1;

    private final int columns;
    private final boolean trueColour;
    private final SymbolPainter symbols = new SymbolPainter();
    private final Map<List<Integer>, int[][]> drawn = new HashMap<>();

    /** A terminal that has no {@code trueColour} gets the nearest of its 256 colours. */
    public SpritePainter(int columns, boolean trueColour) {
        this.columns = columns;
        this.trueColour = trueColour;
    }

    @Override
    public List<String> paint(Play play) {
        List<Sprite> sprites = play.sprites();
        int size = sprites.get(0).size();
        int width = play.width() * size;
        if (width > columns) {
            List<String> lines = new ArrayList<>(symbols.paint(play));
            lines.add("  The sprites need a terminal of " + width + " columns.");
            return lines;
        }
        int[][] pixels = new int[play.height() * size][width];
        for (int row = 0; row < play.height(); row++) {
            for (int col = 0; col < play.width(); col++) {
                int[][] cell = drawn.computeIfAbsent(play.at(row, col).layers(), layers -> stack(layers, sprites));
                for (int y = 0; y < size; y++) {
                    System.arraycopy(cell[y], 0, pixels[row * size + y], col * size, size);
                }
            }
        }
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < pixels.length; y += 2) {
            lines.add(line(pixels, y));
        }
        return lines;
    }

    private static int[][] stack(List<Integer> layers, List<Sprite> sprites) {
        int size = sprites.get(0).size();
        int[][] cell = new int[size][size];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                cell[y][x] = CLEAR;
                for (int layer : layers) {
                    cell[y][x] = over(sprites.get(layer).colourAt(y, x), cell[y][x]);
                }
            }
        }
        return cell;
    }

    /** A colour that is partly clear is mixed with the pixel below, or else with black. */
    private static int over(int colour, int below) {
        int alpha = colour >>> 24;
        if (alpha == 0) {
            return below;
        }
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int under = below == CLEAR ? 0 : channel(below, shift);
            mixed |= ((channel(colour, shift) * alpha + under * (255 - alpha)) / 255) << shift;
        }
        return mixed;
    }

    private static int channel(int colour, int shift) {
        return (colour >> shift) & 0xff;
    }

    /** The row of pixels at {@code y} and the one below it. */
    private String line(int[][] pixels, int y) {
        StringBuilder line = new StringBuilder();
        String current = RESET;
        for (int x = 0; x < pixels[y].length; x++) {
            int upper = pixels[y][x];
            int lower = y + 1 < pixels.length ? pixels[y + 1][x] : CLEAR;
            // The background fills the whole character, so it takes the lower pixel and may be the terminal's own.
            String colours = upper == CLEAR
                    ? RESET + code(FOREGROUND, lower)
                    : RESET + code(FOREGROUND, upper) + code(BACKGROUND, lower);
            line.append(colours.equals(current) ? "" : colours);
            line.append(upper == lower ? ' ' : upper == CLEAR ? '▄' : '▀');
            current = colours;
        }
        return line + RESET;
    }

    private String code(int ground, int pixel) {
        if (pixel == CLEAR) {
            return "";
        }
        int red = channel(pixel, 16);
        int green = channel(pixel, 8);
        int blue = channel(pixel, 0);
        return "\033[" + ground
                + (trueColour ? ";2;" + red + ";" + green + ";" + blue : ";5;" + nearest(red, green, blue)) + "m";
    }

    /** Among xterm's colours 16 to 231, a cube of six steps a side, and the greys from 232 on. */
    private static int nearest(int red, int green, int blue) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < 240; i++) {
            int grey = 8 + 10 * (i - 216);
            int r = red - (i < 216 ? cubeStep(i / 36) : grey);
            int g = green - (i < 216 ? cubeStep(i / 6 % 6) : grey);
            int b = blue - (i < 216 ? cubeStep(i % 6) : grey);
            if (r * r + g * g + b * b < least) {
                least = r * r + g * g + b * b;
                best = i;
            }
        }
        return 16 + best;
    }

    private static int cubeStep(int step) {
        return step == 0 ? 0 : 55 + 40 * step;
    }
}
