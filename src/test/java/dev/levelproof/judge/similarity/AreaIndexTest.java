package dev.levelproof.judge.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.engine.PlayingArea;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AreaIndexTest {
    private static final int SIDE = 20;
    private static final Cell START = new Cell(SIDE / 2, SIDE / 2);

    private final Random random = new Random(1);

    /** The edits add, remove and change cells anywhere, so they move the centre and the edges too. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aFewEditsAreFoundInEveryOrientationAndOneMoreIsNot(int most) {
        for (int round = 0; round < 160; round++) {
            char[][] original = room((4 << most) + 5);
            char[][] edited = Arrays.stream(original).map(char[]::clone).toArray(char[][]::new);
            int edits = round % 4 == 0 ? most + 1 : most;
            for (int done = 0; done < edits; ) {
                int row = START.row() - 5 + random.nextInt(11);
                int col = START.col() - 5 + random.nextInt(11);
                char symbol = "# #$".charAt(random.nextInt(4));
                if (edited[row][col] == original[row][col]
                        && symbol != original[row][col]
                        && !START.equals(new Cell(row, col))) {
                    edited[row][col] = symbol;
                    done++;
                }
            }
            int orientation = random.nextInt(8);
            AreaIndex<String> index = new AreaIndex<>();
            index.add(area(original), "original");

            char[][] before = turned(original, orientation);
            char[][] after = turned(edited, orientation);
            var likeness = index.add(area(after), "edited");

            if (edits > most) {
                assertThat(likeness).isEmpty();
            } else {
                assertThat(likeness)
                        .hasValueSatisfying(found -> assertThat(found.cells()).isEqualTo(differing(before, after)));
            }
        }
    }

    @Test
    void theClosestWinsAndThenTheEarliest() {
        AreaIndex<Integer> index = new AreaIndex<>();
        List<Integer> closest = new ArrayList<>();
        for (String middle : List.of("$$$. .    ", "$$$.  .   ", "$$$.  .  .", "$$$.  ..  ", "$$$.  .   ")) {
            PlayingArea area = new PlayingArea(List.of(" *        ", middle), new Cell(0, 0));
            closest.add(index.add(area, closest.size() + 1)
                    .map(AreaIndex.Likeness::earlier)
                    .orElse(0));
        }
        assertThat(closest).containsExactly(0, 1, 2, 2, 2);
    }

    @Test
    void differentRoomsAreHardlyCompared() {
        AreaIndex<Integer> index = new AreaIndex<>();
        for (int level = 0; level < 3000; level++) {
            index.add(area(room(40)), level);
        }
        assertThat(index.comparisons()).isLessThan(300);
    }

    /** Comparing each with each would take a hundred times as many. */
    @Test
    void tenTimesTheLevelsOfOneRoomTakeAboutTenTimesTheComparisons() {
        AreaIndex<Integer> index = new AreaIndex<>();
        long afterATenth = 0;
        List<String> cells = new ArrayList<>(List.of(("$." + " ".repeat(18)).split("")));
        for (int level = 1; level <= 3000; level++) {
            Collections.shuffle(cells, random);
            String all = String.join("", cells);
            index.add(new PlayingArea(List.of(all.substring(0, 10), all.substring(10)), new Cell(0, 0)), level);
            afterATenth = level == 300 ? index.comparisons() : afterATenth;
        }
        assertThat(index.comparisons()).isBetween(10 * afterATenth, 20 * afterATenth);
    }

    /** A random walk from the start, with a box or a goal on about a third of its cells. */
    private char[][] room(int size) {
        char[][] grid = new char[SIDE][SIDE];
        Arrays.stream(grid).forEach(row -> Arrays.fill(row, '#'));
        int row = START.row();
        int col = START.col();
        for (int dug = 0; dug < size; ) {
            if (grid[row][col] == '#') {
                grid[row][col] = "    $.".charAt(random.nextInt(6));
                dug++;
            }
            int step = random.nextBoolean() ? 1 : -1;
            if (random.nextBoolean()) {
                row = Math.floorMod(row + step, SIDE);
            } else {
                col = Math.floorMod(col + step, SIDE);
            }
        }
        return grid;
    }

    private static char[][] turned(char[][] grid, int orientation) {
        char[][] turned = new char[SIDE][SIDE];
        for (int row = 0; row < SIDE; row++) {
            for (int col = 0; col < SIDE; col++) {
                int down = orientation % 2 == 0 ? row : SIDE - 1 - row;
                int across = orientation / 2 % 2 == 0 ? col : SIDE - 1 - col;
                turned[row][col] = orientation < 4 ? grid[down][across] : grid[across][down];
            }
        }
        return turned;
    }

    private static List<Cell> differing(char[][] one, char[][] other) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (one[i / SIDE][i % SIDE] != other[i / SIDE][i % SIDE]) {
                cells.add(new Cell(i / SIDE, i % SIDE));
            }
        }
        return cells;
    }

    private static PlayingArea area(char[][] grid) {
        return new PlayingArea(Arrays.stream(grid).map(String::new).toList(), START);
    }
}
