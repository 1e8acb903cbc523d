package dev.levelproof.config;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What flags or levelproof.toml say may be spent on a level. What they leave unsaid is null. */
public record SearchSettings(
        @Nullable Duration timeLimit,
        @Nullable Long effort,
        @Nullable Optimize optimize,
        @Nullable Integer threads) {
    static final int MOST_THREADS = 1024;
    static final SearchSettings UNSET = new SearchSettings(null, null, null, null);

    public SearchSettings {
        if (effort != null && effort < 1) {
            throw new UsageException("--effort must be 1 or more, not " + effort);
        }
    }

    /** These, and the fallback's where these say nothing. The two limits are one setting: either replaces both. */
    public SearchSettings over(SearchSettings fallback) {
        SearchSettings limits = timeLimit != null || effort != null ? this : fallback;
        return new SearchSettings(
                limits.timeLimit,
                limits.effort,
                optimize != null ? optimize : fallback.optimize,
                threads != null ? threads : fallback.threads);
    }

    public Budget budget(long heapBytes) {
        return Budget.sharing(
                timeLimit, Objects.requireNonNullElse(effort, Budget.UNLIMITED), heapBytes, threadsOrAll(threads));
    }

    public static int threadsOrAll(@Nullable Integer wanted) {
        if (wanted != null && (wanted < 1 || wanted > MOST_THREADS)) {
            throw new UsageException("--threads must be from 1 to " + MOST_THREADS + ", not " + wanted);
        }
        return wanted != null ? wanted : Runtime.getRuntime().availableProcessors();
    }
}
