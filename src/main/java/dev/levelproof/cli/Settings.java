package dev.levelproof.cli;

import dev.levelproof.judge.Policy;
import dev.levelproof.judge.Shard;
import dev.levelproof.level.Budget;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackException;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/**
 * What a run was asked to do, once flags, levelproof.toml and the defaults have been put together.
 *
 * @param paths empty if neither the command line nor levelproof.toml names any
 */
record Settings(
        List<String> paths,
        ReadOptions read,
        Budget budget,
        Optimize optimize,
        int threads,
        FailOn failOn,
        Policy policy,
        Shard shard) {

    static Settings of(
            List<String> paths,
            Config config,
            InputOptions input,
            SearchOptions search,
            FailOn failOn,
            Policy policy,
            Shard shard) {
        return new Settings(
                InputOptions.paths(paths, config),
                input.readOptions(config),
                search.budget(config.search(), Runtime.getRuntime().maxMemory()),
                search.optimize(config.search()),
                search.threads(config.search()),
                failOn,
                policy,
                shard);
    }

    /** Whether a command that stores nothing works out difficulties and explanations. */
    boolean rates() {
        return optimize != Optimize.NONE;
    }

    LevelStream open(List<String> input, Console console) {
        return Packs.open(input, read, console.in(), console::message);
    }

    /** Gives a long run's bar its total by reading the input a second time, where it can be read twice. */
    void countLater(List<String> input, Predicate<Level> wanted, Progress progress) {
        if (progress.isEnabled() && input.stream().allMatch(InputOptions::canBeReadTwice)) {
            CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS).execute(() -> progress.total(count(input, wanted)));
        }
    }

    private long count(List<String> input, Predicate<Level> wanted) {
        long count = 0;
        try (LevelStream levels = Packs.open(input, read, InputStream.nullInputStream(), message -> {})) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                count += wanted.test(level) ? 1 : 0;
            }
            return count;
        } catch (PackException e) {
            // The input has changed under the run; the bar goes without a total.
            return 0;
        }
    }
}
