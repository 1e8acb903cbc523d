package dev.levelproof.bomb.plan;

import static dev.levelproof.level.BombPicture.BRICK;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.map.PathFinder;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.level.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns winning bombs into steps that a person would take: always on to the nearest bomb that is ready, by the shortest
 * walk. A bomb is ready once the bricks that its blast passed in the given order are gone, so it destroys no less.
 */
public final class RoutePlanner {
    private static final int NONE = -1;

    private final BombMap map;
    private final MapState state;
    private final int[][] bricksPassed;

    /** The first bomb still to go on each cell, and for each bomb the next on its cell. */
    private final int[] firstOn;

    private final int[] nextOnCell;

    private RoutePlanner(BombMap map, int[] bombs) {
        this.map = map;
        state = new MapState(map);
        bricksPassed = new int[bombs.length][];
        MapState rehearsal = new MapState(map);
        for (int i = 0; i < bombs.length; i++) {
            bricksPassed[i] = bricksPassed(rehearsal, bombs[i]);
            rehearsal.detonate(bombs[i]);
        }
        firstOn = new int[map.size()];
        nextOnCell = new int[bombs.length];
        Arrays.fill(firstOn, NONE);
        for (int i = bombs.length - 1; i >= 0; i--) {
            nextOnCell[i] = firstOn[bombs[i]];
            firstOn[bombs[i]] = i;
        }
    }

    /** Takes the cells of a plan that wins in the order given. A bomb that turns out to hit nothing is left out. */
    public static List<Solution.Bomb> of(BombMap map, int[] bombs) {
        return new RoutePlanner(map, bombs).steps();
    }

    private List<Solution.Bomb> steps() {
        List<Solution.Bomb> steps = new ArrayList<>();
        PathFinder paths = new PathFinder(map, state);
        int player = map.start();
        while (!state.isWon()) {
            int bomb = paths.nearest(player, this::isReady);
            if (bomb == PathFinder.NOWHERE) {
                throw new IllegalStateException("The planner's bombs do not win the map");
            }
            firstOn[bomb] = nextOnCell[firstOn[bomb]];
            if (!state.detonate(bomb).isEmpty()) {
                steps.add(new Solution.Bomb(map.cell(bomb), paths.walkTo(bomb)));
                player = bomb;
            }
        }
        return steps;
    }

    private boolean isReady(int cell) {
        if (firstOn[cell] == NONE || !state.isLegal(cell)) {
            return false;
        }
        for (int brick : bricksPassed[firstOn[cell]]) {
            if (state.tile(brick) == BRICK) {
                return false;
            }
        }
        return true;
    }

    private int[] bricksPassed(MapState rehearsal, int bomb) {
        IntList passed = new IntList();
        for (int step : map.steps()) {
            boolean hitsBeyond = false;
            for (int far = rehearsal.reach(bomb, step); far > 0; far--) {
                int cell = bomb + far * step;
                if (hitsBeyond && map.tile(cell) == BRICK) {
                    passed.add(cell);
                }
                hitsBeyond |= BombMap.isObstacle(rehearsal.tile(cell));
            }
        }
        return passed.toArray();
    }
}
