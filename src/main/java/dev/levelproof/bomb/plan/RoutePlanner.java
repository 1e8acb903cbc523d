package dev.levelproof.bomb.plan;

import static dev.levelproof.bomb.map.BombPicture.BRICK;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.map.PathFinder;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.level.Solution;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Turns winning bombs into steps that a person would take: to the nearest bomb that is ready, to cover if the map asks
 * for it, and in the end to the rivals and the exit, each by the shortest walk. A bomb is ready once the bricks that
 * its blast passed in the given order are gone, so it destroys no less.
 */
public final class RoutePlanner {
    private static final int NONE = -1;

    private final BombMap map;
    private final MapState state;
    private final int[][] bricksPassed;

    /** The first bomb still to go on each cell, and for each bomb the next on its cell. */
    private final int[] firstOn;

    private final int[] nextOnCell;

    private final PathFinder paths;

    /** The steps since the last bomb was placed. */
    private final StringBuilder walk = new StringBuilder();

    private int player;

    private RoutePlanner(BombMap map, int[] bombs) {
        this.map = map;
        state = new MapState(map);
        paths = new PathFinder(map, state);
        player = map.start();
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
    public static Solution.Route of(BombMap map, int[] bombs) {
        return new RoutePlanner(map, bombs).route();
    }

    private Solution.Route route() {
        List<Solution.Bomb> steps = new ArrayList<>();
        while (!state.isWon()) {
            int bomb = find(this::isReady);
            firstOn[bomb] = nextOnCell[firstOn[bomb]];
            if (!state.hitBy(bomb).isEmpty()) {
                walkTo(bomb);
                String way = walk.toString();
                walk.setLength(0);
                if (map.terms().retreat()) {
                    walkTo(find(cell -> !state.burns(bomb, cell)));
                }
                steps.add(new Solution.Bomb(map.cell(bomb), way, walk.toString()));
                state.detonate(bomb);
            }
        }
        walkToDestinations();
        return new Solution.Route(map.terms().arena() ? map.cell(map.start()) : null, steps, walk.toString());
    }

    private void walkToDestinations() {
        boolean[] visited = new boolean[map.size()];
        visited[map.start()] = true;
        for (int rivals = map.arenaStarts().length - 1; rivals > 0; rivals--) {
            walkTo(find(cell -> map.isArenaStart(cell) && !visited[cell]));
            visited[player] = true;
        }
        if (map.terms().exit()) {
            walkTo(find(map::isExit));
        }
    }

    private int find(IntPredicate wanted) {
        int cell = paths.nearest(player, wanted);
        if (cell == PathFinder.NOWHERE) {
            throw new IllegalStateException("The planner's bombs do not win the map");
        }
        return cell;
    }

    private void walkTo(int found) {
        walk.append(paths.walkTo(found));
        player = found;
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
