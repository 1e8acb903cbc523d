package dev.levelproof.cli.options;

import dev.levelproof.config.SearchSettings;
import dev.levelproof.level.Optimize;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what may be spent on a level.  */
public final class SearchOptions {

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

    public SearchSettings settings() {
        return new SearchSettings(timeLimit, effort, optimize, threads);
    }
}
