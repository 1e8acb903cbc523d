package dev.levelproof.bomb.plan;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.ENEMY;
import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.MinHeap;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import dev.levelproof.level.budget.Meter;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Plays as a hasty person would: takes the bomb with the most kills, and where none kills or no more kills are
 * needed, digs towards the nearest enemy, exit or rival that it lacks. No bomb ever spoils a map, so this wins every
 * map that enough bombs can win.
 */
final class GreedyPlayer {
    private static final int NONE = -1;

    private final BombMap map;
    private final MapState state;
    private final StepMeter work;

    /** Cells by their kills when they were last counted. A cell is added again whenever its kills may have risen. */
    private final MinHeap spots = new MinHeap();

    /** For each cell, the fewest obstacles on a way from the region, and the cell before it on that way. */
    private final int[] depth;

    private final int[] cameFrom;
    private final MinHeap diggers = new MinHeap();
    private final MinHeap targetsByDepth = new MinHeap();
    private int cellsOffered;
    private int cellsMeasured;
    private int target = NONE;

    private GreedyPlayer(BombMap map, Meter meter) {
        this.map = map;
        state = new MapState(map);
        work = new StepMeter(meter);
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
        while (!state.isWon()) {
            while (cellsOffered < state.region().size() && work.mayGoOn()) {
                offer(state.region().get(cellsOffered++));
            }
            int bomb = state.needsKills() ? deadliestSpot() : NONE;
            if (!work.mayGoOn()) {
                return null;
            }
            bomb = bomb == NONE ? diggingSpot() : bomb;
            plan.add(bomb);
            for (int destroyed : state.detonate(bomb).toArray()) {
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
            burnt += state.reach(cell, step);
        }
        work.add(StepCosts.countKills(burnt));
        return state.killsOf(cell);
    }

    /** Blasts now pass where the brick stood, which matters if an enemy stands on the far side. */
    private void offerInLineWith(int brick) {
        for (int step : map.steps()) {
            if (seesEnemy(brick, -step)) {
                for (int far = state.reach(brick, step); far > 0; far--) {
                    if (state.inRegion(brick + far * step)) {
                        offer(brick + far * step);
                    }
                }
            }
        }
    }

    private boolean seesEnemy(int cell, int step) {
        for (int far = state.reach(cell, step); far > 0; far--) {
            if (state.tile(cell + far * step) == ENEMY) {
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
            if (!state.isLegal(cell)) {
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

    /** The bomb that destroys the most besides the first obstacle on the way to the nearest target. */
    private int diggingSpot() {
        // A destination may be far away, and measuring the whole map again after each bomb would take too long.
        boolean keepsDestination = target != NONE && map.tile(target) != ENEMY && state.isTarget(target);
        target = keepsDestination ? target : nearestTarget();
        int obstacle = target;
        while (!state.inRegion(cameFrom[obstacle])) {
            obstacle = cameFrom[obstacle];
        }
        IntList inLine = new IntList();
        for (int step : map.steps()) {
            for (int far = 1; far <= map.range() && state.inRegion(obstacle + far * step); far++) {
                inLine.add(obstacle + far * step);
            }
        }
        int bomb = mostDestructive(inLine);
        // Without cover beside the obstacle, any progress will do.
        return bomb == NONE ? mostDestructive(state.region()) : bomb;
    }

    private int mostDestructive(IntList cells) {
        int best = NONE;
        int most = 0;
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            int destroyed = state.isLegal(cell) ? state.hitBy(cell).size() : 0;
            if (destroyed > most) {
                best = cell;
                most = destroyed;
            }
        }
        work.add(StepCosts.compareBlasts(cells.size(), map.range()));
        return best;
    }

    /** One search for the whole game: depths only fall as the region grows, so it goes on from the new cells. */
    private int nearestTarget() {
        while (cellsMeasured < state.region().size()) {
            int cell = state.region().get(cellsMeasured++);
            depth[cell] = 0;
            diggers.add(0, cell);
        }
        while (!targetsByDepth.isEmpty() && !state.isTarget(targetsByDepth.least())) {
            targetsByDepth.pop();
        }
        while (!diggers.isEmpty() && (targetsByDepth.isEmpty() || diggers.leastKey() < targetsByDepth.leastKey())) {
            digOnFrom(diggers.pop());
        }
        return targetsByDepth.least();
    }

    private void digOnFrom(int cell) {
        work.add(StepCosts.DIG_FROM_CELL);
        for (int step : map.steps()) {
            int next = cell + step;
            byte tile = state.tile(next);
            int deeper = depth[cell] + (tile == FLOOR ? 0 : 1);
            if (tile != WALL && deeper < depth[next]) {
                depth[next] = deeper;
                cameFrom[next] = cell;
                diggers.add(deeper, next);
                if (state.isTarget(next)) {
                    targetsByDepth.add(deeper, next);
                }
            }
        }
    }
}
