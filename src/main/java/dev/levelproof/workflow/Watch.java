package dev.levelproof.workflow;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.LevelFault;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.ProgressListener;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackException;
import dev.levelproof.pack.Packs;
import dev.levelproof.report.Text;
import dev.levelproof.store.Digest;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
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

    /** How many copies of each level the input had when they were last judged. */
    private Map<Digest, Integer> judged = new HashMap<>();

    /** The last solved version of each level, by its pack and its title or place. The reading thread looks here. */
    private final Map<String, EarlierVersion> lastSolved = new ConcurrentHashMap<>();

    /** A round shows only what has changed, and must not make the rest look passed. */
    private final Set<Digest> failing = new HashSet<>();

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
        open().close();
        FileWatcher files = new FileWatcher(settings.paths());
        try {
            while (true) {
                if (judgeChanged(files)) {
                    long stillFailing =
                            failing.stream().filter(judged::containsKey).count();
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

    private LevelStream open() {
        return Packs.open(settings.paths(), settings.read(), InputStream.nullInputStream(), remark -> {
            if (remarks.add(remark)) {
                frontend.message(remark);
            }
        });
    }

    /** Tells whether it came to the end. A newer save cuts it short, so that a hard level does not hold that up. */
    private boolean judgeChanged(FileWatcher files) throws InterruptedException {
        try (LevelStream levels = open();
                Reporter reporter = reporters.get()) {
            Round round = new Round(reporter, files);
            Solve.judge(
                    () -> guided(levels.next()),
                    Cache.NONE,
                    settings,
                    round::admits,
                    settings.rates(),
                    round,
                    ProgressListener.NONE);
            judged = round.present;
            round.chosen.requireFound();
            if (round.anyChanged || levels.filesRead() == 0) {
                reporter.finish(round.packs.size(), round.anyChanged ? 0 : levels.filesPassedOver());
            } else {
                frontend.message("No level has changed.");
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
        return level == null || earlier == null ? level : level.withEarlier(earlier);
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
        private final Digest.Builder digest = new Digest.Builder();
        private final Map<Digest, Integer> present = new HashMap<>();
        private final Map<Digest, Integer> shown = new HashMap<>();
        private final Set<String> packs = new HashSet<>();
        private boolean anyChanged;

        Round(Reporter reporter, FileWatcher files) {
            this.reporter = reporter;
            this.files = files;
        }

        boolean admits(Level level) {
            if (!chosen.admits(level) || !settings.shard().holds(level)) {
                return false;
            }
            Digest key = digestOf(level);
            boolean changed = present.merge(key, 1, Integer::sum) > judged.getOrDefault(key, 0);
            anyChanged |= changed;
            return changed;
        }

        @Override
        public void write(Result result) {
            Level level = result.level();
            Solution solution = result.outcome().solution();
            if (solution != null) {
                lastSolved.put(nameOf(level), new EarlierVersion(level.rows(), solution.text()));
            }
            Digest key = digestOf(level);
            shown.merge(key, 1, Integer::sum);
            if (settings.failOn().isReachedBy(result)) {
                failing.add(key);
            } else {
                failing.remove(key);
            }
            packs.add(level.source().pack());
            reporter.write(result);
        }

        @Override
        public void fault(LevelFault fault) {
            reporter.fault(fault);
        }

        @Override
        public void flush() {
            reporter.flush();
            if (files.hasChanged()) {
                // What is shown need not be judged again. What has gone must be, if the next save brings it back.
                judged.keySet().retainAll(present.keySet());
                shown.forEach((key, copies) -> judged.merge(key, copies, Integer::sum));
                throw new CancellationException();
            }
        }

        /** All that a result depends on, but the level's place. */
        private Digest digestOf(Level level) {
            digest.add(level.source().pack())
                    .add(String.valueOf(level.title()))
                    .add(level.game().id())
                    .add(String.join("\n", level.rows()));
            level.notes().forEach(note -> digest.add(note.key()).add(note.value()));
            level.solutions().stream().map(StoredSolution::moves).forEach(digest::add);
            level.faults().stream().map(Finding::message).forEach(digest::add);
            return digest.build();
        }
    }
}
