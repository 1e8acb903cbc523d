package dev.levelproof.bomb.map;

import static dev.levelproof.level.BombPicture.BRICK;
import static dev.levelproof.level.BombPicture.ENEMY;
import static dev.levelproof.level.BombPicture.FLOOR;
import static dev.levelproof.level.BombPicture.WALL;

import dev.levelproof.bomb.util.IntList;

/** A map in play: what still stands, and the region that the player can walk. */
public final class MapState {
    private final BombMap map;
    private final int range;
    private final byte[] tiles;
    private final boolean[] inRegion;
    private final IntList region = new IntList();
    private final IntList stack = new IntList();
    private final IntList hit = new IntList();
    private int kills;

    public MapState(BombMap map) {
        this.map = map;
        range = map.range();
        tiles = map.copyOfTiles();
        inRegion = new boolean[tiles.length];
        flood(map.start());
    }

    public byte tile(int cell) {
        return tiles[cell];
    }

    public boolean inRegion(int cell) {
        return inRegion[cell];
    }

    /** The region's cells in the order in which they joined it. The list grows as the game goes on. */
    public IntList region() {
        return region;
    }

    public boolean isWon() {
        return kills >= map.terms().kills();
    }

    /** Whether a bomb may go on this cell now. */
    public boolean isLegal(int cell) {
        return inRegion[cell] && (!map.terms().retreat() || hasCover(cell));
    }

    /** The region is connected, so it lies within a blast only if it is just the four straight walks from the bomb. */
    private boolean hasCover(int bomb) {
        if (region.size() >= map.width() + map.height()) {
            return true;
        }
        int exposed = 1;
        for (int step : map.steps()) {
            for (int far = 1; far <= range && inRegion[bomb + far * step]; far++) {
                exposed++;
            }
        }
        return exposed < region.size();
    }

    /** The enemies and bricks that a bomb would destroy now. The next call reuses the list. */
    public IntList hitBy(int bomb) {
        hit.clear();
        for (int step : map.steps()) {
            for (int far = 1, cell = bomb + step; far <= range && tiles[cell] != WALL; far++, cell += step) {
                if (tiles[cell] != FLOOR) {
                    hit.add(cell);
                }
                if (tiles[cell] == BRICK) {
                    break;
                }
            }
        }
        return hit;
    }

    /** How many cells a blast from the bomb runs in one direction now, the brick that stops it included. */
    public int reach(int bomb, int step) {
        int far = 0;
        while (far < range && tiles[bomb + far * step] != BRICK && tiles[bomb + (far + 1) * step] != WALL) {
            far++;
        }
        return far;
    }

    public int killsOf(int bomb) {
        hitBy(bomb);
        int enemies = 0;
        for (int i = 0; i < hit.size(); i++) {
            enemies += tiles[hit.get(i)] == ENEMY ? 1 : 0;
        }
        return enemies;
    }

    /** Sets off a bomb and returns what it destroyed, in the list of {@link #hitBy}. */
    public IntList detonate(int bomb) {
        destroy(hitBy(bomb));
        return hit;
    }

    /** Turns what blasts from the region have hit into floor. All of it joins the region, along the blast's line. */
    public void destroy(IntList obstacles) {
        for (int i = 0; i < obstacles.size(); i++) {
            int cell = obstacles.get(i);
            kills += tiles[cell] == ENEMY ? 1 : 0;
            tiles[cell] = FLOOR;
            flood(cell);
        }
    }

    /** Depth-first, on a stack of its own so that no map is too deep. */
    private void flood(int from) {
        visit(from);
        while (!stack.isEmpty()) {
            int cell = stack.pop();
            for (int step : map.steps()) {
                visit(cell + step);
            }
        }
    }

    private void visit(int cell) {
        if (tiles[cell] == FLOOR && !inRegion[cell]) {
            inRegion[cell] = true;
            region.add(cell);
            stack.add(cell);
        }
    }
}
