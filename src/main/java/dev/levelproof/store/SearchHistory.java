package dev.levelproof.store;

import dev.levelproof.level.Tries;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What earlier searches of a level have left in the cache.
 *
 * @param best the newest of the entries that are worth most, among those that may be used
 * @param tries counts the searches of all entries, whether they may be used or not
 */
public record SearchHistory(@Nullable CachedOutcome best, Tries tries) {
    public static final SearchHistory NONE = new SearchHistory(null, new Tries(0, 0, 0));

    /** Entries must come oldest first. Each holds the totals up to itself. */
    SearchHistory with(CachedOutcome entry, boolean eligible) {
        return new SearchHistory(
                eligible && (best == null || entry.worth() >= best.worth()) ? entry : best,
                entry.tries().count() >= tries.count() ? entry.tries() : tries);
    }

    /** The entry of a new search, counted with the earlier ones, and with whatever they found that it did not. */
    public CachedOutcome followedBy(CachedOutcome fresh) {
        return Objects.requireNonNullElse(best, fresh).followedBy(fresh, tries.plus(fresh.tries()));
    }
}
