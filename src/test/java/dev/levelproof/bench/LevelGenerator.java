package dev.levelproof.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;

/**
 * Makes Sokoban levels in the manner of Boxoban: a room dug out of 10 by 10 cells, with four boxes. The boxes start on
 * their goals and are pulled away, so every level is solvable. A seed gives the same levels on every JDK.
 */
public final class LevelGenerator {
    private static final int SIDE = 10;
    private static final int BOXES = 4;
    private static final int[] STEPS = {-1, 1, -SIDE, SIDE};
    private static final int SMALLEST_ROOM = 26;
    private static final int LARGEST_ROOM = 40;
    private static final int WALK = 1500;
    private static final int LEAST_DISTANCE = 10;
    private static final int LEVELS_PER_FILE = 1000;

    private final Random random;
    private final boolean[] floor = new boolean[SIDE * SIDE];

    public LevelGenerator(long seed) {
        random = new Random(seed);
    }

    /** Writes levels to a folder, a thousand to a file. */
    public void writePacks(Path folder, int levels) throws IOException {
        Files.createDirectories(folder);
        for (int first = 0; first < levels; first += LEVELS_PER_FILE) {
            Path file = folder.resolve(String.format(Locale.ROOT, "%04d.xsb", first / LEVELS_PER_FILE));
            try (Writer out = Files.newBufferedWriter(file)) {
                for (int level = first; level < Math.min(first + LEVELS_PER_FILE, levels); level++) {
                    out.write("; " + level + "\n" + next() + "\n");
                }
            }
        }
    }

    /** The next board, with a line feed after each row. */
    public String next() {
        while (true) {
            dig();
            int[] cells = random.ints(0, floor.length)
                    .filter(cell -> floor[cell])
                    .distinct()
                    .limit(BOXES + 1)
                    .toArray();
            int[] goals = Arrays.copyOf(cells, BOXES);
            int[] start = pullApart(cells, goals);
            if (distance(start, goals) >= LEAST_DISTANCE) {
                return draw(start, goals);
            }
        }
    }

    private void dig() {
        Arrays.fill(floor, false);
        int wanted = SMALLEST_ROOM + random.nextInt(LARGEST_ROOM - SMALLEST_ROOM);
        int cell = (1 + random.nextInt(SIDE - 2)) * SIDE + 1 + random.nextInt(SIDE - 2);
        int step = anyStep();
        for (int dug = 0; dug < wanted; ) {
            step = random.nextInt(3) == 0 ? anyStep() : step;
            cell += isInside(cell + step) ? step : 0;
            for (int next : new int[] {cell, cell + anyStep()}) {
                if (isInside(next) && !floor[next]) {
                    floor[next] = true;
                    dug++;
                }
            }
        }
    }

    /** Walks at random, pulling boxes. A position is the boxes, then the player; returns the farthest that was met. */
    private int[] pullApart(int[] position, int[] goals) {
        int[] farthest = position.clone();
        for (int move = 0; move < WALK; move++) {
            int step = anyStep();
            int player = position[BOXES];
            if (floor[player + step] && boxAt(position, player + step) < 0) {
                int pulled = boxAt(position, player - step);
                position[BOXES] += step;
                if (pulled >= 0) {
                    position[pulled] = player;
                    farthest = distance(position, goals) > distance(farthest, goals) ? position.clone() : farthest;
                }
            }
        }
        return farthest;
    }

    /** Of the boxes from where they started; zero while any is on a goal. */
    private static int distance(int[] position, int[] goals) {
        int sum = 0;
        for (int box = 0; box < BOXES; box++) {
            if (boxAt(position, goals[box]) >= 0) {
                return 0;
            }
            sum += Math.abs(position[box] / SIDE - goals[box] / SIDE)
                    + Math.abs(position[box] % SIDE - goals[box] % SIDE);
        }
        return sum;
    }

    private String draw(int[] position, int[] goals) {
        StringBuilder board = new StringBuilder();
        for (int cell = 0; cell < floor.length; cell++) {
            String symbols = boxAt(goals, cell) >= 0 ? "+*." : "@$ ";
            board.append(
                    floor[cell]
                            ? symbols.charAt(cell == position[BOXES] ? 0 : boxAt(position, cell) >= 0 ? 1 : 2)
                            : '#');
            board.append(cell % SIDE == SIDE - 1 ? "\n" : "");
        }
        return board.toString();
    }

    private static int boxAt(int[] position, int cell) {
        for (int box = 0; box < BOXES; box++) {
            if (position[box] == cell) {
                return box;
            }
        }
        return -1;
    }

    private static boolean isInside(int cell) {
        return cell > SIDE && cell < SIDE * (SIDE - 1) && cell % SIDE != 0 && cell % SIDE != SIDE - 1;
    }

    private int anyStep() {
        return STEPS[random.nextInt(STEPS.length)];
    }
}
