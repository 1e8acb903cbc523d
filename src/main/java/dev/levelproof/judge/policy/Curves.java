package dev.levelproof.judge.policy;

import dev.levelproof.judge.compare.DifficultyOutlier;
import dev.levelproof.level.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lines levels up by world as they stream by, and tells each who its neighbours are. Other packs may stand between
 * those of a world. What a level is told depends on the input's order alone, so every shard agrees.
 */
final class Curves {
    /** A world has ended once so many levels of others have followed it. That bounds the results that must wait. */
    static final int LONGEST_GAP = 1_000;

    private static final int MOST_OPEN = 16;

    /** By world, the one that had a level least recently first. */
    private final Map<String, Curve> open = new LinkedHashMap<>();

    private final boolean sampling;
    private @Nullable Curve latest;
    private @Nullable WorldSample lastWorld;
    private long levels;

    /** A world that has ended, and the one before it. */
    record Succession(WorldSample before, WorldSample world) {}

    /** A level on the curve of its world. */
    static final class Point {
        final Neighbour self;
        final List<Neighbour> before;
        final List<Neighbour> after = new ArrayList<>(DifficultyOutlier.REACH);

        /** Whether {@link #after} is complete. */
        boolean settled;

        /** Only on the last level of a world. */
        @Nullable
        Succession succession;

        private Point(Neighbour self, List<Neighbour> before) {
            this.self = self;
            this.before = before;
        }
    }

    private static final class Curve {
        /** Its last levels, which still lack some of those after them. */
        private final List<Point> tail = new ArrayList<>();

        private final WorldSample sample;
        private final @Nullable WorldSample worldBefore;
        private Source last;
        private long lastAt;

        Curve(Source first, @Nullable WorldSample worldBefore) {
            this.last = first;
            this.sample = new WorldSample(first.world());
            this.worldBefore = worldBefore;
        }

        /** A pack has ended when another begins, and a folder when the input leaves it. A name may come back. */
        boolean mayGoOnAfter(Source other) {
            if (!last.sharesWorld()) {
                return other.pack().equals(last.pack()) && other.index() > last.index();
            }
            String world = last.world();
            return !world.equals(Source.folderOf(last.pack()))
                    || world.equals(".")
                    || other.pack().startsWith(world + "/")
                    || other.pack().startsWith(world + "!");
        }

        void end() {
            tail.forEach(point -> point.settled = true);
            if (worldBefore != null && sample.isLargeEnough()) {
                tail.get(tail.size() - 1).succession = new Succession(worldBefore.copy(), sample);
            }
        }
    }

    /** With {@code sampling}, the last level of a world gets its {@link Point#succession}. */
    Curves(boolean sampling) {
        this.sampling = sampling;
    }

    Point add(Neighbour level) {
        Source source = level.level().source();
        levels++;
        Curve curve = curveFor(source);
        Point point =
                new Point(level, curve.tail.stream().map(near -> near.self).toList());
        curve.tail.forEach(near -> near.after.add(level));
        if (curve.tail.size() == DifficultyOutlier.REACH) {
            curve.tail.remove(0).settled = true;
        }
        curve.tail.add(point);
        curve.last = source;
        curve.lastAt = levels;
        if (sampling) {
            curve.sample.add(level);
            lastWorld = curve.sample.isLargeEnough() ? curve.sample : lastWorld;
        }
        return point;
    }

    /** Whether the latest level would get a {@link Point#succession} if its world ended with it. */
    boolean latestHasWorldBefore() {
        return latest != null && latest.worldBefore != null && latest.sample.isLargeEnough();
    }

    void finish() {
        open.values().forEach(Curve::end);
        open.clear();
        latest = null;
        lastWorld = null;
    }

    /** A world that comes back after its end is not compared with itself. */
    private @Nullable WorldSample worldBefore(String world) {
        return lastWorld == null || lastWorld.name().equals(world) ? null : lastWorld;
    }

    private Curve curveFor(Source source) {
        for (var curves = open.values().iterator(); curves.hasNext(); ) {
            Curve curve = curves.next();
            boolean own = source.sharesWorld() && curve.last.world().equals(source.world());
            if (levels - curve.lastAt > LONGEST_GAP
                    || (!own && (open.size() > MOST_OPEN || !curve.mayGoOnAfter(source)))) {
                curve.end();
                curves.remove();
            }
        }
        Curve known = open.remove(source.world());
        Curve curve = known != null ? known : new Curve(source, worldBefore(source.world()));
        open.put(source.world(), curve);
        latest = curve;
        return curve;
    }
}
