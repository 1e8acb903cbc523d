package dev.levelproof.job;

import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one transaction stores. It is the item of the chunk step, because a chunk of a fixed number of levels would
 * wait for its slowest.
 *
 * @param fresh outcomes that have just been worked out, in any order
 * @param inOrder the levels that follow those of the harvest before, up to the first that is not done
 * @param input set in the last harvest only: the digest of the whole input
 */
record Harvest(
        List<CachedOutcome> fresh,
        List<Item> inOrder,
        @Nullable Digest input) {}
