package dev.levelproof.bomb;

import static dev.levelproof.level.BombPicture.BRICK;
import static dev.levelproof.level.BombPicture.ENEMY;
import static dev.levelproof.level.BombPicture.FLOOR;
import static dev.levelproof.level.BombPicture.WALL;

import dev.levelproof.level.Cell;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays a map with a bomb on every legal cell at once, round after round, until nothing more falls. A larger region is
 * never worse, so no plan of n bombs destroys anything that n rounds leave standing.
 */
final class Rounds {
    private final BombMap map;
    private final Field field;
    private final IntList hit = new IntList();
    private int played;
    private int toWin;

    Rounds(BombMap map) {
        this.map = map;
        field = new Field(map);
        // Each cell fires once: what a second bomb there would add, the brick that stopped the first one reaches.
        IntList waiting = new IntList();
        int seen = 0;
        while (true) {
            while (seen < field.region().size()) {
                waiting.add(field.region().get(seen++));
            }
            waiting = fireLegal(waiting);
            if (hit.isEmpty()) {
                return;
            }
            toWin += field.isWon() ? 0 : 1;
            played++;
            field.destroy(hit);
        }
    }

    /** Whether any legal first bomb destroys anything. */
    boolean canBegin() {
        return played > 0;
    }

    /** Whether enough bombs win the map. */
    boolean canWin() {
        return field.isWon();
    }

    /** No plan has fewer bombs than this. */
    int toWin() {
        return toWin;
    }

    /** The enemies that no plan can hit. */
    List<Cell> survivors() {
        List<Cell> survivors = new ArrayList<>();
        for (int enemy : map.enemies()) {
            if (field.tile(enemy) == ENEMY) {
                survivors.add(map.cell(enemy));
            }
        }
        return survivors;
    }

    /** Gathers what this round hits, and returns the cells that have no cover yet. */
    private IntList fireLegal(IntList cells) {
        hit.clear();
        IntList withoutCover = new IntList();
        for (int i = 0; i < cells.size(); i++) {
            int bomb = cells.get(i);
            if (field.isLegal(bomb)) {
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
            byte tile = field.tile(cell);
            if (tile == WALL || field.isLegal(cell)) {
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
