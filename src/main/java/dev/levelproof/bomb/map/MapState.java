package dev.levelproof.bomb.map;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.ENEMY;
import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.level.Cell;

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
    private int startsReached;
    private boolean exitReached;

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

    public int kills() {
        return kills;
    }

    public boolean needsKills() {
        return kills < map.terms().kills();
    }

    public boolean needsExit() {
        return map.terms().exit() && !exitReached;
    }

    public boolean isWon() {
        return !needsKills() && !needsExit() && startsReached == map.arenaStarts().length;
    }

    /** Whether it brings the win nearer if this cell joins the region. Once false, it stays so. */
    public boolean isTarget(int cell) {
        return !inRegion[cell]
                && ((tiles[cell] == ENEMY && needsKills())
                        || (map.isExit(cell) && needsExit())
                        || map.isArenaStart(cell));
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

    /** Whether a blast from the bomb would burn a cell now. */
    public boolean burns(int bomb, int cell) {
        Cell from = map.cell(bomb);
        Cell to = map.cell(cell);
        int far = Math.abs(to.row() - from.row()) + Math.abs(to.col() - from.col());
        boolean inLine = from.row() == to.row() || from.col() == to.col();
        return far == 0 || (inLine && far <= reach(bomb, (cell - bomb) / far));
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
            exitReached |= map.isExit(cell);
            startsReached += map.isArenaStart(cell) ? 1 : 0;
            region.add(cell);
            stack.add(cell);
        }
    }
}
