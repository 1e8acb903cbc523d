package dev.levelproof.judge.policy;

import dev.levelproof.judge.compare.EasierWorld;
import dev.levelproof.level.Game;
import java.util.ArrayList;
import java.util.List;

/** All levels of a small world, or evenly spaced ones of a large one. Every shard picks the same. */
final class WorldSample {
    private static final int MOST = 64;

    private final String name;
    private final List<Neighbour> levels = new ArrayList<>();
    private long seen;
    private long spacing = 1;

    WorldSample(String name) {
        this.name = name;
    }

    String name() {
        return name;
    }

    void add(Neighbour level) {
        if (seen++ % spacing != 0) {
            return;
        }
        if (levels.size() == MOST) {
            for (int i = 0; i < MOST / 2; i++) {
                levels.set(i, levels.get(2 * i));
            }
            levels.subList(MOST / 2, MOST).clear();
            spacing *= 2;
        }
        levels.add(level);
    }

    boolean isLargeEnough() {
        return levels.size() >= EasierWorld.FEWEST_LEVELS;
    }

    /** The sample as it is now, which later levels do not change. */
    WorldSample copy() {
        WorldSample copy = new WorldSample(name);
        copy.levels.addAll(levels);
        return copy;
    }

    /** The levels of one game, since each game has its own scale. */
    EasierWorld.World rate(Game game) {
        return new EasierWorld.World(
                name,
                levels.stream()
                        .filter(level -> level.level().game() == game)
                        .map(Neighbour::outcome)
                        .toList());
    }
}
