package dev.levelproof.workflow.solve;

import dev.levelproof.config.Settings;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.JudgePool;
import dev.levelproof.judge.loop.Judges;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.loop.LevelFeed;
import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.workflow.Conclusion;
import dev.levelproof.workflow.output.Reporter;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of {@code solve}: verdicts from this process's threads, with no cache. */
public final class Solve {
    private final Settings settings;
    private final LevelChoice choice;

    public Solve(Settings settings, LevelChoice choice) {
        this.settings = settings;
        this.choice = choice;
    }

    public boolean wants(Level level) {
        return choice.holds(level) && settings.shard().holds(level);
    }

    public Conclusion run(LevelStream levels, Reporter reporter, ProgressListener progress) {
        judge(levels, settings, this::admits, settings.rates(), reporter, progress);
        choice.requireFound();
        return reporter.finish(levels.filesRead(), levels.filesPassedOver());
    }

    /**
     * Judges the levels that are wanted. The others are only compared with them.
     *
     * @param rate whether to work out difficulties and explanations
     */
    public static void judge(
            LevelStream levels,
            Settings settings,
            Predicate<Level> wanted,
            boolean rate,
            ResultSink sink,
            ProgressListener progress) {
        judge(levels::next, Cache.NONE, settings, wanted, rate, sink, progress);
    }

    /** The same with a cache, until {@code levels} gives null. */
    public static void judge(
            Supplier<@Nullable Level> levels,
            Cache cache,
            Settings settings,
            Predicate<Level> wanted,
            boolean rate,
            ResultSink sink,
            ProgressListener progress) {
        try (LevelFeed feed = new LevelFeed(levels);
                Judges judges = new JudgePool(settings.threads(), settings.budget(), settings.optimize(), rate)) {
            new JudgingLoop(feed, wanted, cache, judges, settings.budget(), settings.policy(), progress)
                    .certifyingInto(settings.certificates())
                    .run(sink);
        }
    }

    private boolean admits(Level level) {
        return choice.admits(level) && settings.shard().holds(level);
    }
}
