package dev.levelproof.bomb.shots;

import java.util.List;

/**
 * A map as a puzzle with no order in it. A <em>place</em> is an enemy, a brick, a room of floor, the cover of a start
 * cell, or a <em>destination</em>: a rival's start, or the exits taken as one. What the player has from the start is
 * left out. A <em>shot</em> is a bomb on one cell together with the bricks that its blast counts on being gone: it
 * needs some places, and gives others for good.
 *
 * <p>A plan is then just a set of shots that, each fired when its needs are met, gives enough enemies and every
 * destination. These <em>targets</em> are numbered first, the enemies before the destinations. No array here may be
 * changed by a caller.
 */
public final class ShotGraph {

    /** One way to use a bomb. */
    public static final class Shot {
        final int cell;
        final int[] needs;
        final int[] gives;

        public Shot(int cell, int[] needs, int[] gives) {
            this.cell = cell;
            this.needs = needs;
            this.gives = gives;
        }
    }

    private final int enemies;
    private final int targets;
    private final int killsToWin;
    private final int[] cells;
    private final int[][] needs;
    private final int[][] gives;
    private final int[][] users;
    private final int[][] givers;

    public ShotGraph(int places, int enemies, int targets, int killsToWin, List<Shot> shots) {
        this.targets = targets;
        this.enemies = enemies;
        this.killsToWin = killsToWin;
        cells = new int[shots.size()];
        needs = new int[shots.size()][];
        gives = new int[shots.size()][];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = shots.get(i).cell;
            needs[i] = shots.get(i).needs;
            gives[i] = shots.get(i).gives;
        }
        users = invert(needs, places);
        givers = invert(gives, places);
    }

    private static int[][] invert(int[][] placesOfShot, int places) {
        int[] counts = new int[places];
        for (int[] some : placesOfShot) {
            for (int place : some) {
                counts[place]++;
            }
        }
        int[][] shotsOfPlace = new int[places][];
        for (int place = 0; place < places; place++) {
            shotsOfPlace[place] = new int[counts[place]];
        }
        for (int shot = placesOfShot.length - 1; shot >= 0; shot--) {
            for (int place : placesOfShot[shot]) {
                shotsOfPlace[place][--counts[place]] = shot;
            }
        }
        return shotsOfPlace;
    }

    public int places() {
        return users.length;
    }

    public int shots() {
        return cells.length;
    }

    /** The enemies that count as kills. Where none need die there are none: they are only in the way. */
    public int enemies() {
        return enemies;
    }

    /** The enemies and the destinations. */
    public int targets() {
        return targets;
    }

    public boolean isDestination(int place) {
        return place >= enemies && place < targets;
    }

    /** Whether every plan must give this place. */
    public boolean isRequired(int place) {
        return place < enemies ? spare() == 0 : place < targets;
    }

    public int killsToWin() {
        return killsToWin;
    }

    /** How many enemies may be left standing. */
    public int spare() {
        return enemies - killsToWin;
    }

    int cell(int shot) {
        return cells[shot];
    }

    public int[] needs(int shot) {
        return needs[shot];
    }

    public int[] gives(int shot) {
        return gives[shot];
    }

    /** The shots that need a place. */
    public int[] users(int place) {
        return users[place];
    }

    /** The shots that give a place. */
    public int[] givers(int place) {
        return givers[place];
    }
}
