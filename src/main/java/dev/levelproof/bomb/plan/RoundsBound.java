package dev.levelproof.bomb.plan;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.util.IntList;

/**
 * Plays a map with a bomb on every legal cell at once, round after round, until nothing more falls. A larger region is
 * never worse, so no plan of n bombs destroys anything that n rounds leave standing.
 */
public final class RoundsBound {
    private final BombMap map;
    private final MapState state;
    private final IntList hit = new IntList();
    private int played;
    private int toWin;

    public RoundsBound(BombMap map) {
        this(map, BombMap.NO_LIMIT);
    }

    /** The map with all gone that some plan of so many bombs could destroy, and perhaps more. */
    public static MapState after(BombMap map, int bombs) {
        return new RoundsBound(map, bombs).state;
    }

    private RoundsBound(BombMap map, int mostRounds) {
        this.map = map;
        state = new MapState(map);
        // Each cell fires once: what a second bomb there would add, the brick that stopped the first one reaches.
        IntList waiting = new IntList();
        int seen = 0;
        while (played < mostRounds) {
            while (seen < state.region().size()) {
                waiting.add(state.region().get(seen++));
            }
            waiting = fireLegal(waiting);
            if (hit.isEmpty()) {
                return;
            }
            toWin += state.isWon() ? 0 : 1;
            played++;
            state.destroy(hit);
        }
    }

    /** Whether any legal first bomb destroys anything. */
    public boolean canBegin() {
        return played > 0;
    }

    /** Whether enough bombs win the map. */
    public boolean canWin() {
        return state.isWon();
    }

    /** No plan has fewer bombs than this. */
    int toWin() {
        return toWin;
    }

    /** The map once all has fallen that any plan can destroy. */
    public MapState end() {
        return state;
    }

    /** Gathers what this round hits, and returns the cells that have no cover yet. */
    private IntList fireLegal(IntList cells) {
        hit.clear();
        IntList withoutCover = new IntList();
        for (int i = 0; i < cells.size(); i++) {
            int bomb = cells.get(i);
            if (state.isLegal(bomb)) {
                for (int step : map.steps()) {
                    fire(bomb, step);
                }
            } else {
                withoutCover.add(bomb);
            }
        }
        return withoutCover;
    }

    /** A blast ends at the next legal cell, whose own runs further. That keeps all the rounds linear in the map. */
    private void fire(int bomb, int step) {
        for (int far = 1, cell = bomb + step; far <= map.range(); far++, cell += step) {
            byte tile = state.tile(cell);
            if (tile == WALL || state.isLegal(cell)) {
                return;
            }
            if (tile != FLOOR) {
                hit.add(cell);
            }
            if (tile == BRICK) {
                return;
            }
        }
    }
}
