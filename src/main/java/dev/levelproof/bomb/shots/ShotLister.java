package dev.levelproof.bomb.shots;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StampedSet;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the shots of a map: on each cell, one for each choice of how many bricks to pass in each direction. */
public final class ShotLister {
    /** With this limit on the bricks passed, every plan of the map is a set of shots. */
    public static final int ALL_BRICKS = Integer.MAX_VALUE;

    /** What a shot, and each place that it names, hold in the graph and in the searches over it. */
    private static final int BYTES_PER_SHOT = 300;

    private static final int BYTES_PER_PLACE_NAMED = 24;

    private final BombMap map;
    private final Places places;
    private final StepMeter work;
    private final List<ShotGraph.Shot> shots = new ArrayList<>();
    private final IntList[] obstacles = {new IntList(), new IntList(), new IntList(), new IntList()};
    private final IntList passed = new IntList();
    private final IntList hit = new IntList();
    private final IntList gathered = new IntList();
    private final StampedSet had;
    private long bytesLeft;

    public ShotLister(BombMap map, StepMeter work) {
        this.map = map;
        this.work = work;
        places = new Places(map);
        had = new StampedSet(places.count());
        work.add(StepCosts.numberPlaces(map.size()));
    }

    /** The shots that pass at most so many bricks; {@code null} if they need more memory, or the budget ends. */
    public @Nullable ShotGraph list(int mostBricksPassed, long bytes) {
        shots.clear();
        bytesLeft = bytes;
        for (int cell = 0; cell < map.size(); cell++) {
            if (map.tile(cell) != WALL) {
                lookAround(cell);
                if (!aim(cell, 0, mostBricksPassed)) {
                    return null;
                }
            }
        }
        work.add(StepCosts.indexShots(bytes - bytesLeft));
        return new ShotGraph(
                places.count(), places.enemies(), places.targets(), map.terms().kills(), shots);
    }

    private void lookAround(int bomb) {
        for (int direction = 0; direction < obstacles.length; direction++) {
            int step = map.steps()[direction];
            obstacles[direction].clear();
            for (int far = 1, cell = bomb + step; far <= map.range() && map.tile(cell) != WALL; far++, cell += step) {
                work.add(StepCosts.SCAN_CELL);
                if (BombMap.isObstacle(map.tile(cell))) {
                    obstacles[direction].add(cell);
                }
            }
        }
    }

    /** Tries every brick at which the blast may stop in this direction. False means that the listing must end. */
    private boolean aim(int bomb, int direction, int mostBricksPassed) {
        if (direction == obstacles.length) {
            addShot(bomb);
            return work.mayGoOn() && bytesLeft > 0;
        }
        IntList line = obstacles[direction];
        int hitBefore = hit.size();
        int passedBefore = passed.size();
        int next = 0;
        boolean mayGoOn;
        while (true) {
            boolean stopped = false;
            while (next < line.size() && !stopped) {
                stopped = map.tile(line.get(next)) == BRICK;
                hit.add(line.get(next++));
            }
            mayGoOn = aim(bomb, direction + 1, mostBricksPassed);
            if (!mayGoOn || next == line.size() || passed.size() == mostBricksPassed) {
                break;
            }
            passed.add(hit.pop());
        }
        hit.truncate(hitBefore);
        passed.truncate(passedBefore);
        return mayGoOn;
    }

    private void addShot(int bomb) {
        had.clear();
        gathered.clear();
        if (places.neededFor(bomb) != Places.NONE) {
            need(bomb);
        }
        for (int i = 0; i < passed.size(); i++) {
            need(passed.get(i));
        }
        int[] needs = gathered.toArray();
        gathered.clear();
        for (int i = 0; i < hit.size(); i++) {
            for (int place : places.openedBy(hit.get(i))) {
                if (had.add(place)) {
                    gathered.add(place);
                }
            }
        }
        if (!gathered.isEmpty()) {
            shots.add(new ShotGraph.Shot(bomb, needs, gathered.toArray()));
            bytesLeft -= BYTES_PER_SHOT + (long) BYTES_PER_PLACE_NAMED * (needs.length + gathered.size());
        }
        work.add(StepCosts.listShot(needs.length + gathered.size()));
    }

    private void need(int cell) {
        gathered.add(places.neededFor(cell));
        had.add(places.neededFor(cell));
        if (BombMap.isObstacle(map.tile(cell))) {
            for (int place : places.openedBy(cell)) {
                had.add(place);
            }
        }
    }
}
