package dev.levelproof.bomb.shots;

import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.MapState;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StampedSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Numbers the places of a {@link ShotGraph}, and knows which of them open together. */
final class Places {
    /** Stands for a wall, and for what the player has from the start. */
    static final int NONE = -1;

    private final BombMap map;
    private final int[] placeOf;
    private final int[] coverOf;

    /** For each place, itself and the covers and destinations that it offers. */
    private final List<IntList> offers = new ArrayList<>();

    private final int[][] opened;
    private final int enemies;
    private final int targets;

    Places(BombMap map) {
        this.map = map;
        placeOf = new int[map.size()];
        coverOf = new int[map.size()];
        Arrays.fill(placeOf, NONE);
        Arrays.fill(coverOf, NONE);
        MapState untouched = new MapState(map);
        enemies = map.terms().kills() == 0 ? 0 : map.enemies().length;
        for (int i = 0; i < enemies; i++) {
            placeOf[map.enemies()[i]] = newPlace();
        }
        int exit = untouched.needsExit() ? newPlace() : NONE;
        int[] rivals =
                Arrays.stream(map.arenaStarts()).filter(untouched::isTarget).toArray();
        int firstRival = count();
        for (int i = 0; i < rivals.length; i++) {
            newPlace();
        }
        targets = count();
        for (int cell = 0; cell < map.size(); cell++) {
            if (BombMap.isObstacle(map.tile(cell)) && placeOf[cell] == NONE) {
                placeOf[cell] = newPlace();
            } else if (map.tile(cell) == FLOOR && placeOf[cell] == NONE && !untouched.inRegion(cell)) {
                fillRoom(cell);
            }
        }
        for (int cell = 0; cell < map.size(); cell++) {
            if (exit != NONE && map.isExit(cell)) {
                offer(cell, exit);
            }
        }
        for (int i = 0; i < rivals.length; i++) {
            offer(rivals[i], firstRival + i);
        }
        for (int cell : untouched.region().toArray()) {
            if (!untouched.isLegal(cell)) {
                addCover(cell);
            }
        }
        opened = new int[map.size()][];
        StampedSet seen = new StampedSet(count());
        for (int cell = 0; cell < map.size(); cell++) {
            if (BombMap.isObstacle(map.tile(cell))) {
                opened[cell] = gatherOpened(cell, seen);
            }
        }
    }

    /** See {@link ShotGraph#enemies()}. */
    int enemies() {
        return enemies;
    }

    /** See {@link ShotGraph#targets()}. */
    int targets() {
        return targets;
    }

    int count() {
        return offers.size();
    }

    /** The place that a bomb on this cell needs: the cell's own, or its cover if it is a start cell without any. */
    int neededFor(int cell) {
        return coverOf[cell] == NONE ? placeOf[cell] : coverOf[cell];
    }

    /** All that the player has once this obstacle is gone: itself, the rooms beside it, and what they offer. */
    int[] openedBy(int obstacle) {
        return opened[obstacle];
    }

    private int newPlace() {
        IntList itself = new IntList();
        itself.add(offers.size());
        offers.add(itself);
        return offers.size() - 1;
    }

    private void fillRoom(int from) {
        IntList stack = new IntList();
        placeOf[from] = newPlace();
        stack.add(from);
        while (!stack.isEmpty()) {
            int cell = stack.pop();
            for (int step : map.steps()) {
                if (map.tile(cell + step) == FLOOR && placeOf[cell + step] == NONE) {
                    placeOf[cell + step] = placeOf[from];
                    stack.add(cell + step);
                }
            }
        }
    }

    /** A bomb has cover once the region holds a cell next to its longest cross, since no blast of it burns that. */
    private void addCover(int bomb) {
        int cover = newPlace();
        coverOf[bomb] = cover;
        int[] steps = map.steps();
        for (int direction = 0; direction < steps.length; direction++) {
            int step = steps[direction];
            int sideways = steps[(direction + 1) % steps.length];
            for (int far = 1, cell = bomb + step; map.tile(cell) != WALL; far++, cell += step) {
                if (far > map.range()) {
                    offer(cell, cover);
                    break;
                }
                offer(cell + sideways, cover);
                offer(cell - sideways, cover);
            }
        }
    }

    private void offer(int cell, int place) {
        if (placeOf[cell] != NONE) {
            offers.get(placeOf[cell]).add(place);
        }
    }

    private int[] gatherOpened(int obstacle, StampedSet seen) {
        IntList all = new IntList();
        seen.clear();
        gatherOffers(placeOf[obstacle], seen, all);
        for (int step : map.steps()) {
            if (map.tile(obstacle + step) == FLOOR && placeOf[obstacle + step] != NONE) {
                gatherOffers(placeOf[obstacle + step], seen, all);
            }
        }
        return all.toArray();
    }

    private void gatherOffers(int place, StampedSet seen, IntList all) {
        IntList offered = offers.get(place);
        for (int i = 0; i < offered.size(); i++) {
            if (seen.add(offered.get(i))) {
                all.add(offered.get(i));
            }
        }
    }
}
