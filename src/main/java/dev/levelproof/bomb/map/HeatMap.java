package dev.levelproof.bomb.map;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.ENEMY;
import static dev.levelproof.bomb.map.BombPicture.WALL;

/** How many enemies a bomb on each cell kills, in time linear in the map whatever the range. */
public final class HeatMap {
    private final BombMap map;
    private final boolean bricksStop;
    private final int[] kills;
    private final int[] enemiesBefore;

    private HeatMap(BombMap map, boolean bricksStop) {
        this.map = map;
        this.bricksStop = bricksStop;
        kills = new int[map.size()];
        enemiesBefore = new int[Math.max(map.width(), map.height()) + 1];
        for (int row = 0; row < map.height(); row++) {
            countLine(map.index(row, 0), 1, map.width());
        }
        for (int col = 0; col < map.width(); col++) {
            countLine(map.index(0, col), map.index(1, 0) - map.index(0, 0), map.height());
        }
    }

    /** The kills of a first bomb. */
    public static HeatMap atStart(BombMap map) {
        return new HeatMap(map, true);
    }

    /** The most that a bomb on each cell could ever kill: as if every brick were gone and every enemy stood. */
    public static HeatMap withoutBricks(BombMap map) {
        return new HeatMap(map, false);
    }

    public int kills(int cell) {
        return kills[cell];
    }

    /** Cuts a row or column into the segments that a blast can run along. The border ends the last one. */
    private void countLine(int first, int step, int length) {
        int segment = 0;
        for (int i = 0; i <= length; i++) {
            byte tile = map.tile(first + i * step);
            if (tile == WALL || (bricksStop && tile == BRICK)) {
                countSegment(first + (i - segment) * step, step, segment);
                segment = 0;
            } else {
                enemiesBefore[segment + 1] = enemiesBefore[segment] + (tile == ENEMY ? 1 : 0);
                segment++;
            }
        }
    }

    private void countSegment(int first, int step, int length) {
        int range = map.range();
        for (int i = 0; i < length; i++) {
            int behind = enemiesBefore[i] - enemiesBefore[Math.max(0, i - range)];
            int ahead = enemiesBefore[Math.min(length, i + range + 1)] - enemiesBefore[i + 1];
            kills[first + i * step] += behind + ahead;
        }
    }
}
