package dev.levelproof.cli;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Optimize;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what may be spent on a level. levelproof.toml fills a second instance with its own values. */
final class SearchOptions {
    static final int MOST_THREADS = 1024;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            order = 100,
            description = "Wall-clock limit per level: 500ms, 10s (default), 5m.")
    @Nullable
    Duration timeLimit;

    @Option(
            names = "--effort",
            paramLabel = "N",
            order = 101,
            description = "Limit per level in units of search work, about a million a second. Results then repeat"
                    + " under any load. It lifts the default time limit.")
    @Nullable
    Long effort;

    @Option(
            names = "--optimize",
            paramLabel = "MODE",
            order = 102,
            description = "none: the first solution. auto (default): then a small effort towards fewer pushes. pushes,"
                    + " moves: the whole budget towards that optimum.")
    @Nullable
    Optimize optimize;

    @Option(names = "--threads", paramLabel = "N", order = 103, description = "Solver threads. Default: all cores.")
    @Nullable
    Integer threads;

    int threads(SearchOptions fallback) {
        return threadsOrAll(threads != null ? threads : fallback.threads);
    }

    static int threadsOrAll(@Nullable Integer wanted) {
        if (wanted != null && (wanted < 1 || wanted > MOST_THREADS)) {
            throw new UsageException("--threads must be from 1 to " + MOST_THREADS + ", not " + wanted);
        }
        return wanted != null ? wanted : Runtime.getRuntime().availableProcessors();
    }

    Optimize optimize(SearchOptions fallback) {
        Optimize wanted = optimize != null ? optimize : fallback.optimize;
        return wanted != null ? wanted : Optimize.AUTO;
    }

    /** The two limits are one setting: a flag for either replaces both of the fallback's. */
    Budget budget(SearchOptions fallback, long heapBytes) {
        SearchOptions limits = timeLimit != null || effort != null ? this : fallback;
        long units = Objects.requireNonNullElse(limits.effort, Budget.UNLIMITED);
        if (units < 1) {
            throw new UsageException("--effort must be 1 or more, not " + units);
        }
        return Budget.sharing(limits.timeLimit, units, heapBytes, threads(fallback));
    }
}
