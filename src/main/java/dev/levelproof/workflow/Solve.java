package dev.levelproof.workflow;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.JudgePool;
import dev.levelproof.judge.loop.Judges;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.loop.LevelFeed;
import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of {@code solve}: verdicts from this process's threads, with no cache. */
public final class Solve {
    private final Settings settings;
    private final @Nullable Integer only;
    private int longestPack;

    /** With {@code only}, just the level of each pack that has this index. */
    public Solve(Settings settings, @Nullable Integer only) {
        if (only != null && only < 1) {
            throw new UsageException("--level counts from 1, so there is no level " + only);
        }
        this.settings = settings;
        this.only = only;
    }

    public boolean wants(Level level) {
        return (only == null || level.source().index() == only)
                && settings.shard().holds(level);
    }

    public Conclusion run(LevelStream levels, Reporter reporter, ProgressListener progress) {
        judge(levels, settings, this::admits, settings.rates(), reporter, progress);
        if (only != null && longestPack > 0 && longestPack < only) {
            throw new UsageException("there is no level " + only + "; the last is level " + longestPack);
        }
        return reporter.finish(levels.filesRead(), levels.filesPassedOver());
    }

    /**
     * Judges the levels that are wanted. The others are only compared with them.
     *
     * @param rate whether to work out difficulties and explanations
     */
    static void judge(
            LevelStream levels,
            Settings settings,
            Predicate<Level> wanted,
            boolean rate,
            ResultSink sink,
            ProgressListener progress) {
        judge(levels::next, Cache.NONE, settings, wanted, rate, sink, progress);
    }

    /** The same with a cache, until {@code levels} gives null. */
    static void judge(
            Supplier<@Nullable Level> levels,
            Cache cache,
            Settings settings,
            Predicate<Level> wanted,
            boolean rate,
            ResultSink sink,
            ProgressListener progress) {
        try (LevelFeed feed = new LevelFeed(levels);
                Judges judges = new JudgePool(settings.threads(), settings.budget(), settings.optimize(), rate)) {
            new JudgingLoop(feed, wanted, cache, judges, settings.policy(), progress).run(sink);
        }
    }

    private boolean admits(Level level) {
        longestPack = Math.max(longestPack, level.source().index());
        return wants(level);
    }
}
