package dev.levelproof.sokoban;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Random levels that are small enough to be solved by trying every move. */
public final class SmallLevels {
    public static final int LOST = -1;

    private static final int HEIGHT = 6;
    private static final int WIDTH = 7;

    private record State(long boxes, int player, int pushes) {}

    private SmallLevels() {}

    /** A playable level of up to three boxes, none on a goal. Boxes keep off the rim, or nearly all would be lost. */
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
        for (char symbol :
                ("$".repeat(boxes) + ".".repeat(boxes) + "@" + "#".repeat(random.nextInt(6))).toCharArray()) {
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

    /** The fewest pushes that put every box on a goal, or {@link #LOST}, on a walled rectangle of up to 64 cells. */
    public static int fewestPushes(List<String> rows) {
        String cells = String.join("", rows);
        int width = rows.get(0).length();
        long goals = squaresOf(cells, ".*+");
        long walls = squaresOf(cells, "#");
        Deque<State> open = new ArrayDeque<>();
        open.add(new State(squaresOf(cells, "$*"), Long.numberOfTrailingZeros(squaresOf(cells, "@+")), 0));
        Set<State> seen = new HashSet<>();
        while (!open.isEmpty()) {
            State state = open.removeFirst();
            if ((state.boxes() & ~goals) == 0) {
                return state.pushes();
            }
            if (!seen.add(new State(state.boxes(), state.player(), 0))) {
                continue;
            }
            for (int step : new int[] {-1, 1, -width, width}) {
                int next = state.player() + step;
                long beyond = 1L << (next + step);
                if (((walls | state.boxes()) >>> next & 1) == 0) {
                    open.addFirst(new State(state.boxes(), next, state.pushes()));
                } else if ((state.boxes() >>> next & 1) != 0 && ((walls | state.boxes()) & beyond) == 0) {
                    open.addLast(new State(state.boxes() ^ (1L << next) ^ beyond, next, state.pushes() + 1));
                }
            }
        }
        return LOST;
    }

    private static long squaresOf(String cells, String symbols) {
        long squares = 0;
        for (int i = 0; i < cells.length(); i++) {
            squares |= symbols.indexOf(cells.charAt(i)) >= 0 ? 1L << i : 0;
        }
        return squares;
    }
}
