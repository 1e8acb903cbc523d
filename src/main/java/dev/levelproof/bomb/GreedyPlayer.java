package dev.levelproof.bomb;

import static dev.levelproof.level.BombPicture.BRICK;
import static dev.levelproof.level.BombPicture.ENEMY;
import static dev.levelproof.level.BombPicture.FLOOR;
import static dev.levelproof.level.BombPicture.WALL;

import dev.levelproof.level.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Plays as a hasty person would: takes the bomb with the most kills, and where none kills, digs towards the nearest
 * enemy. No bomb ever spoils a map, so this wins every map that enough bombs can win.
 */
final class GreedyPlayer {
    private static final int NONE = -1;

    private final BombMap map;
    private final Field field;
    private final Work work;

    /** Cells by their kills when they were last counted. A cell is added again whenever its kills may have risen. */
    private final MinHeap spots = new MinHeap();

    /** For each cell, the fewest obstacles on a way from the region, and the cell before it on that way. */
    private final int[] depth;

    private final int[] cameFrom;
    private final MinHeap diggers = new MinHeap();
    private final MinHeap enemiesByDepth = new MinHeap();
    private int cellsOffered;
    private int cellsMeasured;

    private GreedyPlayer(BombMap map, Meter meter) {
        this.map = map;
        field = new Field(map);
        work = new Work(meter);
        depth = new int[map.size()];
        cameFrom = new int[map.size()];
        Arrays.fill(depth, Integer.MAX_VALUE);
    }

    /** The cells to bomb, in order, on a map that can be won; {@code null} if the budget runs out first. */
    static int @Nullable [] play(BombMap map, Meter meter) {
        return new GreedyPlayer(map, meter).play();
    }

    private int @Nullable [] play() {
        IntList plan = new IntList();
        while (!field.isWon()) {
            while (cellsOffered < field.region().size() && work.mayGoOn()) {
                offer(field.region().get(cellsOffered++));
            }
            int bomb = deadliestSpot();
            if (!work.mayGoOn()) {
                return null;
            }
            bomb = bomb == NONE ? diggingSpot() : bomb;
            plan.add(bomb);
            for (int destroyed : field.detonate(bomb).toArray()) {
                if (map.tile(destroyed) == BRICK) {
                    offerInLineWith(destroyed);
                }
            }
        }
        return plan.toArray();
    }

    private void offer(int cell) {
        int kills = countKills(cell);
        if (kills > 0) {
            spots.add(-kills, cell);
        }
    }

    private int countKills(int cell) {
        int burnt = 0;
        for (int step : map.steps()) {
            burnt += field.reach(cell, step);
        }
        work.add(60 + 4L * burnt);
        return field.killsOf(cell);
    }

    /** Blasts now pass where the brick stood, which matters if an enemy stands on the far side. */
    private void offerInLineWith(int brick) {
        for (int step : map.steps()) {
            if (seesEnemy(brick, -step)) {
                for (int far = field.reach(brick, step); far > 0; far--) {
                    if (field.inRegion(brick + far * step)) {
                        offer(brick + far * step);
                    }
                }
            }
        }
    }

    private boolean seesEnemy(int cell, int step) {
        for (int far = field.reach(cell, step); far > 0; far--) {
            if (field.tile(cell + far * step) == ENEMY) {
                return true;
            }
        }
        return false;
    }

    private int deadliestSpot() {
        IntList withoutCover = new IntList();
        int best = NONE;
        while (best == NONE && !spots.isEmpty() && work.mayGoOn()) {
            int counted = -spots.leastKey();
            int cell = spots.pop();
            int kills = countKills(cell);
            if (!field.isLegal(cell)) {
                withoutCover.add(cell);
            } else if (kills == counted) {
                best = cell;
            } else if (kills > 0) {
                spots.add(-kills, cell);
            }
        }
        while (!withoutCover.isEmpty()) {
            offer(withoutCover.pop());
        }
        return best;
    }

    /** The bomb that destroys the most besides the first obstacle on the way to the nearest enemy. */
    private int diggingSpot() {
        int obstacle = nearestEnemy();
        while (!field.inRegion(cameFrom[obstacle])) {
            obstacle = cameFrom[obstacle];
        }
        IntList inLine = new IntList();
        for (int step : map.steps()) {
            for (int far = 1; far <= map.range() && field.inRegion(obstacle + far * step); far++) {
                inLine.add(obstacle + far * step);
            }
        }
        int bomb = mostDestructive(inLine);
        // Without cover beside the obstacle, any progress will do.
        return bomb == NONE ? mostDestructive(field.region()) : bomb;
    }

    private int mostDestructive(IntList cells) {
        int best = NONE;
        int most = 0;
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            int destroyed = field.isLegal(cell) ? field.hitBy(cell).size() : 0;
            if (destroyed > most) {
                best = cell;
                most = destroyed;
            }
        }
        work.add(cells.size() * (40L + map.range()));
        return best;
    }

    /** One search for the whole game: depths only fall as the region grows, so it goes on from the new cells. */
    private int nearestEnemy() {
        while (cellsMeasured < field.region().size()) {
            int cell = field.region().get(cellsMeasured++);
            depth[cell] = 0;
            diggers.add(0, cell);
        }
        while (!enemiesByDepth.isEmpty() && field.tile(enemiesByDepth.least()) != ENEMY) {
            enemiesByDepth.pop();
        }
        while (!diggers.isEmpty() && (enemiesByDepth.isEmpty() || diggers.leastKey() < enemiesByDepth.leastKey())) {
            digOnFrom(diggers.pop());
        }
        return enemiesByDepth.least();
    }

    private void digOnFrom(int cell) {
        work.add(80);
        for (int step : map.steps()) {
            int next = cell + step;
            byte tile = field.tile(next);
            int deeper = depth[cell] + (tile == FLOOR ? 0 : 1);
            if (tile != WALL && deeper < depth[next]) {
                depth[next] = deeper;
                cameFrom[next] = cell;
                diggers.add(deeper, next);
                if (tile == ENEMY) {
                    enemiesByDepth.add(deeper, next);
                }
            }
        }
    }
}
