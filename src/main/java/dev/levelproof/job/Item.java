package dev.levelproof.job;

import dev.levelproof.judge.LevelFault;
import dev.levelproof.level.Level;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import org.jspecify.annotations.Nullable;

/** A level on its way through the job. One of this shard is done once it has an answer or a fault. */
final class Item {
    final long ordinal;
    final Level level;
    /** Its key in the cache, or null if it belongs to another shard. */
    final @Nullable Digest key;

    @Nullable
    CachedOutcome answer;

    @Nullable
    LevelFault fault;

    boolean cached;

    Item(long ordinal, Level level, @Nullable Digest key) {
        this.ordinal = ordinal;
        this.level = level;
        this.key = key;
    }

    boolean isDone() {
        return key == null || answer != null || fault != null;
    }

    /** The faults of a level that could not be read whole name lines of its file, so they are not cached. */
    boolean isCacheable() {
        return key != null && level.faults().isEmpty();
    }
}
