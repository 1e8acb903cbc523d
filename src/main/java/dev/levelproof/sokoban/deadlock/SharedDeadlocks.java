package dev.levelproof.sokoban.deadlock;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the threads on one level have proved lost in one direction. Unlike their other shared tables it is exact: an
 * entry is whole, and never changes once it is here.
 */
public final class SharedDeadlocks {
    /** Boxes that are lost with the player in a region. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Pattern(long[] boxes, long[] region) {}

    private final List<Pattern> patterns = new ArrayList<>();
    private volatile int patternCount;
    private final AtomicBoolean building = new AtomicBoolean();
    private volatile @Nullable LostGroups groups;
    private volatile int threads = 1;

    /** The more threads gain by a table, the sooner it is worth building. */
    public void setThreads(int count) {
        threads = count;
    }

    int threads() {
        return threads;
    }

    synchronized void add(Pattern pattern) {
        patterns.add(pattern);
        patternCount = patterns.size();
    }

    public int patternCount() {
        return patternCount;
    }

    synchronized Pattern pattern(int index) {
        return patterns.get(index);
    }

    @Nullable
    LostGroups groups() {
        return groups;
    }

    /** Replaces the table of a size by a larger one, unless another thread has done so or is at it. Nobody waits. */
    void enlarge(int knownSize, Supplier<LostGroups> builder) {
        if (building.compareAndSet(false, true)) {
            try {
                LostGroups known = groups;
                if (known == null || known.size() == knownSize) {
                    groups = builder.get();
                }
            } finally {
                building.set(false);
            }
        }
    }
}
