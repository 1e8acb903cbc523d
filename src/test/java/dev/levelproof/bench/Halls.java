package dev.levelproof.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes open rooms with ten boxes. They are solved at once, but have far too many states for a proof of the fewest
 * moves, so under {@code --optimize moves} each takes its whole budget.
 */
public final class Halls {
    private static final int SIDE = 15;
    private static final int BOXES = 10;

    private Halls() {}

    public static String pack(long seed, int levels) {
        Random random = new Random(seed);
        return Stream.generate(() -> hall(random)).limit(levels).collect(Collectors.joining("\n"));
    }

    /** Boxes and goals stand on every second cell, clear of the walls, so the player can always get around them. */
    private static String hall(Random random) {
        char[][] board = new char[SIDE][];
        List<int[]> places = new ArrayList<>();
        for (int row = 0; row < SIDE; row++) {
            String inside = (row == 0 || row == SIDE - 1 ? "#" : " ").repeat(SIDE - 2);
            board[row] = ("#" + inside + "#").toCharArray();
        }
        for (int row = 2; row < SIDE - 2; row += 2) {
            for (int col = 2; col < SIDE - 2; col += 2) {
                places.add(new int[] {row, col});
            }
        }
        Collections.shuffle(places, random);
        String pieces = "@" + "$.".repeat(BOXES);
        for (int i = 0; i < pieces.length(); i++) {
            board[places.get(i)[0]][places.get(i)[1]] = pieces.charAt(i);
        }
        return Stream.of(board).map(row -> new String(row) + "\n").collect(Collectors.joining());
    }
}
