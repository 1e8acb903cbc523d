package dev.levelproof.puzzlescript.search;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.puzzlescript.fast.FastInterpreter;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/**
 * Searches of the same level with other seeds on idle threads. Each has a graph of its own, so nothing is shared but
 * the compiled level and the answer. Only the thread that made this may call it.
 */
final class SpareSearches implements AutoCloseable {
    private static final int MOST = 3;

    /** Each takes one part in so many of the level's memory. */
    private static final int MEMORY_PARTS = 5;

    /** Seeds of retries are small numbers. */
    private static final int SEED_STRIDE = 1_000_003;

    private final SearchTask task;
    private final SolveOptions options;
    private final Meter meter;
    private final List<CompletableFuture<SearchFindings>> started = new ArrayList<>();
    private volatile boolean closed;
    private int launches;

    SpareSearches(SearchTask task, SolveOptions options, Meter meter) {
        this.task = task;
        this.options = options;
        this.meter = meter;
    }

    /** The memory that is left for the main search. */
    long memoryLeft() {
        return options.budget().memoryBytes() - started.size() * share();
    }

    /**
     * Takes over any verdict that has been reached, and starts one more search if there is a thread and memory for it.
     * Under a limit on effort it starts none, since the result must not depend on timing.
     */
    void poll(SearchFindings findings, long bytesInUse) {
        for (int at = started.size() - 1; at >= 0; at--) {
            if (started.get(at).isDone()) {
                findings.adopt(result(started.remove(at)));
            }
        }
        boolean wanted = options.budget().effort() == Budget.UNLIMITED && !findings.isDecided();
        if (wanted && started.size() < MOST && bytesInUse < memoryLeft() - share()) {
            CompletableFuture<SearchFindings> search = new CompletableFuture<>();
            int seed = options.seed() + SEED_STRIDE * (launches + 1);
            if (options.spareCores().tryRun(() -> search.completeAsync(() -> search(seed), Runnable::run))) {
                started.add(search);

                launches++;
            }
        }
    }

    /** Stops the searches and waits for them, so that their threads and memory are free for the next level. */
    @Override
    public void close() {
        closed = true;
        started.forEach(
                search -> search.exceptionally(failure -> new SearchFindings()).join());
        started.clear();
    }

    private long share() {
        return options.budget().memoryBytes() / MEMORY_PARTS;
    }

    private SearchFindings search(int seed) {
        SearchFindings findings = new SearchFindings();
        Meter own = new Meter(new Budget(null, Budget.UNLIMITED, share()), () -> closed || meter.isOutOfTime());
        try {
            new GraphSearch(task, findings, seed, this::share, new WorkClock(own)).decide(Optimize.NONE, bytes -> {});
            return findings;
        } catch (WorkClock.Expired expired) {
            return findings;
        }
    }

    private static SearchFindings result(CompletableFuture<SearchFindings> search) {
        try {
            return search.join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof FastInterpreter.DecorationMatters decoration) {
                throw decoration;
            }
            throw failure;
        }
    }
}
