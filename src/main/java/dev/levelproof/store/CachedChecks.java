package dev.levelproof.store;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * Keeps the findings of further checks of a level, such as the review of its design, as entries of the
 * {@link OutcomeCache}. A check's key is its level's key followed by a digest of its own inputs. So the two have one
 * fingerprint, and a look-up of the level brings its checks along.
 */
public final class CachedChecks {
    private static final int DIGEST_BYTES = 32;

    private CachedChecks() {}

    public static Digest keyOf(Digest level, List<String> inputs) {
        Digest.Builder own = new Digest.Builder();
        inputs.forEach(own::add);
        return new Digest(ByteBuffer.allocate(2 * DIGEST_BYTES)
                .put(level.bytes())
                .put(own.build().bytes())
                .array());
    }

    /** The entry's outcome only carries the findings, and its verdict means nothing. */
    public static CachedOutcome entry(Digest key, List<Finding> findings, boolean settled, Budget budget, long runId) {
        return new CachedOutcome(key, Outcome.of(Verdict.UNKNOWN, findings), settled, budget, runId, 0);
    }

    static boolean isCheck(CachedOutcome entry) {
        return entry.key().bytes().length > DIGEST_BYTES;
    }
}
