package dev.levelproof.workflow.solve;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Verdict;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackException;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.mechanics.MechanicsFile;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.Input;
import dev.levelproof.workflow.output.Reporter;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code solve --watch}: judges the levels, and after each save those that have changed. */
public final class Watch {
    private final Settings settings;
    private final @Nullable String choice;
    private final Frontend frontend;
    private final Supplier<Reporter> reporters;

    /** A round shows only what has changed, and must not make the rest look passed. */
    private final WatchedLevels known = new WatchedLevels();

    /** The last solved version of each level, by its pack and its title or place. The reading thread looks here. */
    private final Map<String, EarlierVersion> lastSolved = new ConcurrentHashMap<>();

    /** Unknown boards with no earlier version, which must not take that of a level whose place they move to. */
    private final Set<Long> neverSolved = ConcurrentHashMap.newKeySet();

    private final Set<String> remarks = ConcurrentHashMap.newKeySet();

    /**
     * Makes a watch, which does nothing until it is run.
     *
     * @param choice see {@link LevelChoice#parse}
     * @param reporters gives one for each save
     */
    public Watch(Settings settings, @Nullable String choice, Frontend frontend, Supplier<Reporter> reporters) {
        this.settings = settings;
        this.choice = choice;
        this.frontend = frontend;
        this.reporters = reporters;
    }

    /** Goes on until the thread is interrupted. Only at the start is a path that cannot be read an error. */
    public void run() {
        new Input(settings.paths(), settings.read()).requireRereadable("--watch");
        LevelChoice.parse(choice);
        open(settings.read()).close();
        FileWatcher files = new FileWatcher(settings.paths());
        try {
            while (true) {
                if (judgeChanged(files)) {
                    long stillFailing = known.failing();
                    frontend.message(
                            (stillFailing == 0 ? "" : "Failing in all: " + Text.count(stillFailing, "level") + ". ")
                                    + "Watching for changes; Ctrl-C ends it.");
                    files.awaitChange();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The options with their files of rules as they are now, which are watched from before they are read. */
    private ReadOptions currentOptions(FileWatcher files) {
        settings.read().allMechanics().stream()
                .map(MechanicsFile::path)
                .filter(Objects::nonNull)
                .forEach(files::include);
        try {
            return settings.read().replacingMechanics(MechanicsFile::readFrom);
        } catch (IllegalArgumentException e) {
            throw new UsageException(e);
        }
    }

    private LevelStream open(ReadOptions options) {
        return Packs.open(settings.paths(), options, InputStream.nullInputStream(), remark -> {
            if (remarks.add(remark)) {
                frontend.message(remark);
            }
        });
    }

    /** Tells whether it came to the end. A newer save cuts it short, so that a hard level does not hold that up. */
    private boolean judgeChanged(FileWatcher files) throws InterruptedException {
        try (LevelStream levels = open(currentOptions(files));
                Reporter reporter = reporters.get()) {
            levels.onReferredFile(files::include);
            Round round = new Round(reporter, files);
            Solve.judge(
                    () -> guided(levels.next()),
                    round.reading,
                    settings,
                    round::admits,
                    settings.rates(),
                    round,
                    ProgressListener.NONE);
            int gone = round.reading.forgetTheRest();
            round.chosen.requireFound();
            if (round.anyShown || !round.anyRead) {
                reporter.finish(round.packs.size(), round.anyShown ? 0 : levels.filesPassedOver());
            } else {
                frontend.message(gone == 0 ? "No level has changed." : Text.count(gone, "level") + " removed.");
            }
        } catch (CancellationException superseded) {
            files.awaitQuiet();
            return false;
        } catch (PackException | UsageException e) {
            frontend.message("error: " + e.getMessage());
        }
        return true;
    }

    private @Nullable Level guided(@Nullable Level level) {
        EarlierVersion earlier = level == null ? null : lastSolved.get(nameOf(level));
        return level == null || earlier == null || neverSolved.contains(boardOf(level))
                ? level
                : level.withEarlier(earlier);
    }

    private static long boardOf(Level level) {
        return Fingerprint.of(level, List.of(level.source().pack()));
    }

    private static String nameOf(Level level) {
        return level.source().pack() + "\n"
                + (level.title() == null ? "\n" + level.source().index() : level.title());
    }

    /** One reading of the input. */
    private final class Round implements ResultSink {
        private final Reporter reporter;
        private final FileWatcher files;
        private final LevelChoice chosen = LevelChoice.parse(choice);
        private final WatchedLevels.Reading reading = known.newReading(settings);
        private final Set<String> packs = new HashSet<>();
        private boolean anyRead;
        private boolean anyShown;

        Round(Reporter reporter, FileWatcher files) {
            this.reporter = reporter;
            this.files = files;
        }

        boolean admits(Level level) {
            anyRead = true;
            boolean watched = chosen.admits(level) && settings.shard().holds(level);
            if (watched) {
                reading.admit(level);
            }
            return watched;
        }

        @Override
        public void write(Result result) {
            Level level = result.level();
            Solution solution = result.outcome().solution();
            if (solution != null) {
                lastSolved.put(nameOf(level), new EarlierVersion(level.rows(), solution.text()));
            } else if (result.verdict() == Verdict.UNKNOWN && level.earlier() == null) {
                neverSolved.add(boardOf(level));
            }
            if (reading.isNews(result)) {
                anyShown = true;
                packs.add(level.source().pack());
                reporter.write(result);
            }
        }

        @Override
        public void fault(LevelFault fault) {
            anyShown = true;
            reporter.fault(fault);
        }

        @Override
        public void flush() {
            reporter.flush();
            if (files.hasChanged()) {
                // What is shown need not be judged again. What has gone must be, if the next save brings it back.
                reading.forgetTheRest();
                throw new CancellationException();
            }
        }
    }
}
