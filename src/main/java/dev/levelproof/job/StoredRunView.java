package dev.levelproof.job;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.report.Text;
import dev.levelproof.report.diff.Change;
import dev.levelproof.report.diff.RunDiff;
import dev.levelproof.report.diff.Snapshot;
import dev.levelproof.report.html.RunView;
import dev.levelproof.store.Playtests;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.Runs;
import dev.levelproof.store.StoredResult;
import dev.levelproof.store.database.Database;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stored run as the HTML report sees it. Reading ends with a {@link CancellationException} once the job stops. */
final class StoredRunView implements RunView {
    private static final long MOST_BYTES_OF_CHANGES = Runtime.getRuntime().maxMemory() / 4;

    private final Database database;
    private final Run run;
    private final List<Rule> rules;
    private final BooleanSupplier stopping;
    private final List<Run> earlier;
    private final Playtests playtests;
    private final @Nullable Run previous;
    /** Null if there is no run before, or too much differs from it, as when a generator has made all levels anew. */
    private final @Nullable List<Change> changes;

    StoredRunView(Database database, Run run, List<Rule> rules, BooleanSupplier stopping) {
        this.database = database;
        this.run = run;
        this.rules = rules;
        this.stopping = stopping;
        this.earlier = new Runs(database).comparableBefore(run);
        this.playtests = new Playtests(database);
        this.previous = previousAmong(earlier, run);
        this.changes = previous == null ? null : changesSince(previous);
    }

    /** The last run over the same paths, so that a check of one pack in between hides nothing; or else the last. */
    private static @Nullable Run previousAmong(List<Run> earlier, Run run) {
        for (int i = earlier.size() - 1; i >= 0; i--) {
            if (earlier.get(i).request().paths().equals(run.request().paths())) {
                return earlier.get(i);
            }
        }
        return earlier.isEmpty() ? null : earlier.get(earlier.size() - 1);
    }

    @Override
    public Facts facts() {
        Run.Request request = run.request();
        Map<String, String> settings = new LinkedHashMap<>(request.settings());
        if (request.shardCount() > 1) {
            settings.put("Shard", request.shardIndex() + "/" + request.shardCount());
        }
        Optional.ofNullable(run.origin().label()).ifPresent(label -> settings.put("Label", label));
        Optional.ofNullable(run.origin().branch()).ifPresent(branch -> settings.put("Branch", branch));
        Optional.ofNullable(run.origin().commit()).ifPresent(commit -> settings.put("Commit", commit));
        settings.put("Version", request.version());
        return new Facts(
                run.id(),
                run.started(),
                run.took(),
                run.totals().passed(),
                request.failOn(),
                previous == null ? null : previous.id(),
                request.paths(),
                settings);
    }

    @Override
    public void forEachResult(Consumer<Result> action) {
        forEach(new RunResults(database, run.id()), action);
    }

    @Override
    public long levelsWithoutResult() {
        return run.totals().faults();
    }

    @Override
    public void forEachChange(Consumer<Change> action) {
        if (changes != null) {
            changes.forEach(action);
        }
    }

    @Override
    public boolean hasTooManyChanges() {
        return previous != null && changes == null;
    }

    /** Says which levels the last run over the same paths had, and this one has not. No reader can notice those. */
    Optional<String> lostLevels() {
        if (previous == null || !previous.request().paths().equals(run.request().paths())) {
            return Optional.empty();
        }
        if (changes == null) {
            long fewer = levelsOf(previous) - levelsOf(run);
            return fewer <= 0
                    ? Optional.empty()
                    : Optional.of(
                            "This run has " + Text.count(fewer, "level") + " fewer than run " + previous.id() + ".");
        }
        List<Change> gone = changes.stream()
                .filter(change -> change.kind() == Change.Kind.REMOVED)
                .toList();
        return gone.stream()
                .findFirst()
                .map(first -> Text.printable(Text.count(gone.size(), "level") + " of run " + previous.id()
                        + (gone.size() == 1 ? " is" : " are") + " gone: " + Text.name(first.index(), first.title())
                        + " of " + first.pack()
                        + (gone.size() == 1 ? "." : ", and others that the report lists.")));
    }

    private static long levelsOf(Run run) {
        return run.totals().verdicts().values().stream()
                        .mapToLong(Number::longValue)
                        .sum()
                + run.totals().faults();
    }

    private @Nullable List<Change> changesSince(Run other) {
        RunResults before = new RunResults(database, other.id());
        RunResults after = new RunResults(database, run.id());
        return RunDiff.between(
                        sink -> forEach(before.withoutThoseSharedWith(after), sink),
                        sink -> forEach(after.withoutThoseSharedWith(before), sink),
                        MOST_BYTES_OF_CHANGES)
                .map(found -> found.stream()
                        .map(change -> {
                            Snapshot level = change.level();
                            Change.Kind kind = kindOf(change.before(), change.after());
                            return new Change(
                                    kind,
                                    level.pack(),
                                    level.index(),
                                    level.line(),
                                    level.title(),
                                    change.sentence(),
                                    change.markedCells(),
                                    change.advice());
                        })
                        .toList())
                .orElse(null);
    }

    private Change.Kind kindOf(@Nullable Snapshot before, @Nullable Snapshot after) {
        if (before == null || after == null) {
            return before == null ? Change.Kind.ADDED : Change.Kind.REMOVED;
        }
        int change = Integer.compare(health(after), health(before));
        return change < 0 ? Change.Kind.BROKEN : change > 0 ? Change.Kind.FIXED : Change.Kind.CHANGED;
    }

    /** Whether a level fails the run counts for more than whether it is solved. */
    private int health(Snapshot level) {
        boolean fails = level.findings().stream().anyMatch(run.request().failOn()::isReachedBy);
        return (fails ? 0 : 2) + (level.verdict() == Verdict.SOLVED ? 1 : 0);
    }

    private void forEach(RunResults results, Consumer<Result> action) {
        for (StoredResult stored : results) {
            if (stopping.getAsBoolean()) {
                throw new CancellationException();
            }
            action.accept(stored.result());
        }
    }

    @Override
    public List<Totals> trend() {
        return Stream.concat(earlier.stream(), Stream.of(run))
                .map(each -> new Totals(
                        each.id(),
                        each.started(),
                        each.totals().passed(),
                        each.totals().verdicts(),
                        each.totals().meanDifficulty()))
                .toList();
    }

    @Override
    public @Nullable Playtest playtestOf(Level level) {
        return playtests.of(level);
    }

    @Override
    public List<Rule> rules() {
        return rules;
    }

    @Override
    public Optional<Picture> picture(Level level, Outcome outcome) {
        return Engines.of(level.game()).picture(level, outcome);
    }
}
