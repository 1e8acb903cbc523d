package dev.levelproof.sokoban.variant;

import dev.levelproof.level.Level;
import dev.levelproof.sokoban.NotedLevel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Levels of 20 by 15 cells with a row of pits. Each is made by playing backwards from a win, so it has a solution. The
 * boulders lie among broken walls, and the pits are between them and the exit.
 */
final class PitLevel {
    private static final int WIDTH = 20;
    private static final int HEIGHT = 15;
    private static final int PIT_ROW = HEIGHT - 3;
    private static final int[] STEPS = {-WIDTH, 1, WIDTH, -1};
    private static final int TURNS_PER_DRAG = 12;

    /**
     * What a level holds.
     *
     * @param corridor whether the pits lie behind each other in a corridor, or side by side across the level
     * @param goals those that get a box
     */
    record Kind(String win, boolean corridor, int pitsFilled, int spareBoxes, int goals, int spareGoals) {}

    private final Random random;
    private final char[] ground = new char[WIDTH * HEIGHT];
    private final boolean[] box = new boolean[ground.length];
    private int player;

    private PitLevel(Random random) {
        this.random = random;
    }

    static Level random(Kind kind, long seed) {
        Random random = new Random(new SplittableRandom(seed).nextLong());
        while (true) {
            PitLevel level = new PitLevel(random);
            if (level.playBackwards(kind)) {
                return NotedLevel.of(level.rows(), "Win: " + kind.win());
            }
        }
    }

    private boolean playBackwards(Kind kind) {
        buildRooms();
        List<Integer> pits = kind.corridor() ? digCorridor(kind.pitsFilled()) : digTrench(kind);
        if (!region()[2 * WIDTH + WIDTH / 2]) {
            return false;
        }
        for (int at : freeSquares(kind.spareGoals())) {
            ground[at] = '.';
        }
        for (int at : freeSquares(kind.goals())) {
            ground[at] = '.';
            box[at] = true;
        }
        freeSquares(kind.spareBoxes()).forEach(at -> box[at] = true);
        for (int pit : pits) {
            if (!pullOut(pit, kind.corridor() ? -1 : -WIDTH)) {
                return false;
            }
        }
        Arrays.stream(IntStream.range(0, box.length).filter(at -> box[at]).toArray())
                .forEach(this::drag);
        List<Integer> starts = freeSquares(1);
        starts.forEach(at -> player = at);
        return !starts.isEmpty();
    }

    private void buildRooms() {
        Arrays.fill(ground, '#');
        for (int row = 1; row < PIT_ROW; row++) {
            Arrays.fill(ground, row * WIDTH + 1, (row + 1) * WIDTH - 1, ' ');
        }
        for (int walls = 15 + random.nextInt(20); walls > 0; walls--) {
            int at = random.nextInt((PIT_ROW - 2) * WIDTH);
            int step = STEPS[1 + random.nextInt(2)];
            for (int left = 1 + random.nextInt(5); left > 0 && at < (PIT_ROW - 2) * WIDTH; left--, at += step) {
                ground[at] = '#';
            }
        }
    }

    /** Returns the pits to fill, the last one first. */
    private List<Integer> digCorridor(int pits) {
        int mouth = PIT_ROW * WIDTH + 4;
        Arrays.fill(ground, mouth - WIDTH, mouth - 4, '#');
        Arrays.fill(ground, mouth - 3, mouth + WIDTH - 5, ' ');
        Arrays.fill(ground, mouth + WIDTH - 3, mouth + WIDTH, ' ');
        player = mouth + WIDTH - 6;
        ground[player] = 'E';
        return IntStream.range(0, pits).mapToObj(i -> mouth + pits - i).toList();
    }

    private List<Integer> digTrench(Kind kind) {
        int first = PIT_ROW * WIDTH + 4;
        int length = kind.win().contains("pits") ? kind.pitsFilled() : 12;
        Arrays.fill(ground, first, first + length, '^');
        Arrays.fill(ground, first + WIDTH - 3, first + 2 * WIDTH - 5, ' ');
        player = first + WIDTH - 3;
        ground[player] = 'E';
        List<Integer> pits =
                new ArrayList<>(IntStream.range(first, first + length).boxed().toList());
        Collections.shuffle(pits, random);
        pits.subList(0, kind.pitsFilled()).forEach(at -> ground[at] = ' ');
        return pits.subList(0, kind.pitsFilled());
    }

    private boolean pullOut(int pit, int step) {
        if (box[pit] || !pull(pit, step)) {
            return false;
        }
        ground[pit] = '^';
        int at = pit + step;
        while (step == -1 && at % WIDTH > 2 && pull(at, step)) {
            at += step;
        }
        for (int i = 0; step == -1 && i < 3 && pull(at, -WIDTH); i++) {
            at -= WIDTH;
        }
        drag(at);
        return true;
    }

    /** Pulls a box to and fro, and never back towards the pits. */
    private void drag(int start) {
        int at = start;
        for (int turn = 0; turn < TURNS_PER_DRAG; turn++) {
            int step = STEPS[random.nextInt(STEPS.length)];
            for (int left = 1 + random.nextInt(6); left > 0 && isWorthPulling(at, step) && pull(at, step); left--) {
                at += step;
            }
        }
    }

    /** A pull that shuts the player in would end the game too soon. */
    private boolean isWorthPulling(int at, int step) {
        int stand = at + 2 * step;
        if (stand < WIDTH || stand >= PIT_ROW * WIDTH || (step == WIDTH && at >= (PIT_ROW - 5) * WIDTH)) {
            return false;
        }
        return ground[stand] != '#'
                && Arrays.stream(STEPS).filter(next -> isFree(stand + next)).count() > 2;
    }

    private boolean pull(int at, int step) {
        if (!isFree(at + step) || !isFree(at + 2 * step) || ground[at + step] == 'E' || !region()[at + step]) {
            return false;
        }
        box[at] = false;
        box[at + step] = true;
        player = at + 2 * step;
        return true;
    }

    private boolean isFree(int at) {
        return ground[at] != '#' && ground[at] != '^' && !box[at];
    }

    private boolean[] region() {
        boolean[] region = new boolean[ground.length];
        walk(player, region);
        return region;
    }

    private void walk(int at, boolean[] region) {
        if (!region[at] && isFree(at)) {
            region[at] = true;
            for (int step : STEPS) {
                walk(at + step, region);
            }
        }
    }

    /** Some squares of plain floor among the rooms that the player can walk to. */
    private List<Integer> freeSquares(int count) {
        boolean[] region = region();
        List<Integer> squares = new ArrayList<>(IntStream.range(0, (PIT_ROW - 2) * WIDTH)
                .filter(at -> region[at] && ground[at] == ' ')
                .boxed()
                .toList());
        Collections.shuffle(squares, random);
        return squares.subList(0, Math.min(count, squares.size()));
    }

    private List<String> rows() {
        char[] cells = ground.clone();
        for (int at = 0; at < cells.length; at++) {
            cells[at] = !box[at] ? ground[at] : ground[at] == '.' ? '*' : '$';
        }
        cells[player] = '@';
        return IntStream.range(0, HEIGHT)
                .mapToObj(row -> new String(cells, row * WIDTH, WIDTH))
                .toList();
    }
}
