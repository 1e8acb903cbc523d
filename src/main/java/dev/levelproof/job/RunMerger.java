package dev.levelproof.job;

import dev.levelproof.level.Result;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.ResultRecorder;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunName;
import dev.levelproof.store.RunOrigin;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.Runs;
import dev.levelproof.store.StoredResult;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Joins the shards of a run into one run, as if one machine had judged them all. */
public final class RunMerger {
    private final Database target;
    private final List<Database> sources;
    private final List<Part> parts;

    private record Part(Database database, Run run) {
        String describe() {
            Run.Request request = run.request();
            return "shard " + request.shardIndex() + "/" + request.shardCount() + " in " + database.location();
        }
    }

    /** The next result of a shard, and those after it. */
    private record Head(StoredResult next, Iterator<StoredResult> rest) {}

    private RunMerger(Database target, List<Database> sources) {
        this.target = target;
        this.sources = sources;
        this.parts = partsIn(sources);
    }

    /**
     * Opens the databases for the length of some work. The target may be one of the sources.
     *
     * @throws StoreException unless the sources hold every shard of one run
     */
    public static <T> T use(Location target, List<Location> sources, Function<RunMerger, T> work) {
        List<Location> others = new ArrayList<>();
        for (Location source : sources) {
            if (!source.isSameAs(target) && others.stream().noneMatch(source::isSameAs)) {
                others.add(source);
            }
        }
        boolean targetIsSource = sources.stream().anyMatch(target::isSameAs);
        return openAll(
                others,
                new ArrayList<>(),
                opened -> Database.use(target, Database.Access.CREATE, database -> {
                    if (targetIsSource) {
                        opened.add(database);
                    }
                    return work.apply(new RunMerger(database, opened));
                }));
    }

    private static <T> T openAll(List<Location> locations, List<Database> opened, Function<List<Database>, T> work) {
        if (opened.size() == locations.size()) {
            return work.apply(opened);
        }
        return Database.use(locations.get(opened.size()), Database.Access.READ, database -> {
            opened.add(database);
            return openAll(locations, opened, work);
        });
    }

    private static List<Part> partsIn(List<Database> sources) {
        Map<Integer, Part> byIndex = new TreeMap<>();
        Part first = null;
        for (Database source : sources) {
            for (Part part : newestShardsIn(source)) {
                first = first == null ? part : first;
                checkSameRun(first, part);
                Part twin = byIndex.put(part.run().request().shardIndex(), part);
                if (twin != null) {
                    throw new StoreException(twin.describe() + " is also in " + source.location() + "; give it once");
                }
            }
        }
        int count = Objects.requireNonNull(first).run().request().shardCount();
        for (int index = 1; index <= count; index++) {
            if (!byIndex.containsKey(index)) {
                throw new StoreException(
                        "shard " + index + "/" + count + " is missing; give the database of every shard");
            }
        }
        return List.copyOf(byIndex.values());
    }

    /** The latest run, and before it the other shards of the same input that were judged in the same database. */
    private static List<Part> newestShardsIn(Database source) {
        Runs runs = new Runs(source);
        Run latest = runs.get(RunName.LATEST);
        List<Run> completed = runs.completed();
        Map<Integer, Part> byIndex = new TreeMap<>();
        for (int i = completed.size() - 1; i >= 0 && isSameRun(latest, completed.get(i)); i--) {
            byIndex.putIfAbsent(completed.get(i).request().shardIndex(), new Part(source, completed.get(i)));
        }
        return List.copyOf(byIndex.values());
    }

    private static boolean isSameRun(Run one, Run other) {
        return one.input().equals(other.input())
                && one.request().shardCount() == other.request().shardCount()
                && whole(one.request()).equals(whole(other.request()));
    }

    private static void checkSameRun(Part first, Part part) {
        if (!isSameRun(first.run(), part.run())) {
            throw new StoreException(first.describe() + " and " + part.describe()
                    + " are not of one run; validate all shards with the same version, paths, levels and options");
        }
        if (part.run().totals().faults() > 0) {
            throw new StoreException(
                    part.describe() + " lacks the levels that Levelproof failed on; validate it again");
        }
    }

    private static Run.Request whole(Run.Request shard) {
        return new Run.Request(shard.version(), shard.paths(), shard.settings(), shard.failOn(), 1, 1);
    }

    /** What the merged run is asked to do: the same as its shards. */
    public Run.Request request() {
        return whole(parts.get(0).run().request());
    }

    /**
     * Stores the merged run with what the shards have added to their caches, and writes its report.
     *
     * @param label null for that of the first shard
     * @param action takes the results, in input order
     */
    public CompletedRun merge(@Nullable String label, Reports reports, Consumer<Result> action) {
        reports.checkWritable();
        Runs runs = new Runs(target);
        long runId = runs.start(request());
        RunOrigin origin = parts.get(0).run().origin();
        runs.setOrigin(runId, label == null ? origin : origin.withLabel(label));
        sources.stream()
                .filter(source -> !source.equals(target))
                .forEach(source -> new OutcomeCache(target).absorb(source, runId));

        ResultRecorder recorder = new ResultRecorder(target, runId, request().failOn());
        forEachInOrder(stored -> {
            long judgedIn = stored.result().cached() ? StoredResult.ELSEWHERE : runId;
            recorder.add(new StoredResult(
                    stored.ordinal(), stored.result(), stored.fingerprint(), judgedIn, stored.secondsToJudge()));
            action.accept(stored.result());
        });
        Duration slowest = parts.stream()
                .map(part -> part.run().took())
                .max(Comparator.naturalOrder())
                .orElseThrow();
        Run run = runs.storeTotals(runId, parts.get(0).run().input(), recorder.finish(0), slowest);
        runs.complete(runId);
        target.compactOnCloseIfSparse();
        try {
            return new CompletedRun(runId, reports.write(target, run));
        } catch (ReportException e) {
            throw e.afterStoring(runId);
        }
    }

    private void forEachInOrder(Consumer<StoredResult> action) {
        PriorityQueue<Head> heads =
                new PriorityQueue<>(Comparator.comparingLong(head -> head.next().ordinal()));
        Consumer<Iterator<StoredResult>> advance = results -> {
            if (results.hasNext()) {
                heads.add(new Head(results.next(), results));
            }
        };
        parts.forEach(part ->
                advance.accept(new RunResults(part.database(), part.run().id()).iterator()));
        for (Head head = heads.poll(); head != null; head = heads.poll()) {
            action.accept(head.next());
            advance.accept(head.rest());
        }
    }
}
