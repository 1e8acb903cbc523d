package dev.levelproof.sokoban;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Random levels that are small enough to be solved by trying every move. */
public final class SmallLevels {
    private static final int HEIGHT = 6;
    private static final int WIDTH = 7;

    private SmallLevels() {}

    /**
     * A playable level of up to three boxes, in which every symbol may come. One box at least is off goal. Those
     * keep off the rim, or nearly all levels would be lost.
     */
    public static List<String> random(long seed) {
        Random random = new Random(seed);
        char[][] grid = new char[HEIGHT][WIDTH];
        List<Integer> floor = new ArrayList<>();
        for (int row = 0; row < HEIGHT; row++) {
            Arrays.fill(grid[row], '#');
            for (int col = 1; col < WIDTH - 1 && row > 0 && row < HEIGHT - 1; col++) {
                grid[row][col] = ' ';
                floor.add(row * WIDTH + col);
            }
        }
        Collections.shuffle(floor, random);
        int boxes = 1 + random.nextInt(3);
        int placed = boxes > 1 && random.nextInt(3) == 0 ? 1 : 0;
        String pieces = "$".repeat(boxes - placed)
                + ".".repeat(boxes - placed - 1)
                + (random.nextInt(5) == 0 ? "+" : ".@")
                + "*".repeat(placed)
                + "#".repeat(random.nextInt(6));
        for (char symbol : pieces.toCharArray()) {
            Integer square = floor.stream()
                    .filter(at -> symbol != '$' || isAwayFromRim(at))
                    .findFirst()
                    .orElseThrow();
            floor.remove(square);
            grid[square / WIDTH][square % WIDTH] = symbol;
        }
        return Arrays.stream(grid).map(String::new).toList();
    }

    private static boolean isAwayFromRim(int square) {
        return square / WIDTH >= 2 && square / WIDTH < HEIGHT - 2 && square % WIDTH >= 2 && square % WIDTH < WIDTH - 2;
    }
}
