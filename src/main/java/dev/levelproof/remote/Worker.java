package dev.levelproof.remote;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.engine.Failures;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.report.Text;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A process that judges levels for any manager of its version. It outlasts managers and restarts of the database.
 * The calling thread keeps it on the roster; each of its other threads takes one request at a time.
 */
public final class Worker {
    private static final Duration IDLE_POLL_INTERVAL = Duration.ofMillis(100);
    private static final Duration ROSTER_INTERVAL = Duration.ofSeconds(1);
    private static final Duration RETRY_INTERVAL = Duration.ofSeconds(2);
    private static final Duration COMPLAINT_INTERVAL = Duration.ofMinutes(1);

    /** Follows a worker. Any of its threads may call. */
    public interface Log {
        void tell(String news);

        void fault(LevelFault fault);
    }

    private final Roster.Member self;
    private final @Nullable Duration longestIdle;
    private final Log log;
    private final BooleanSupplier stopping;

    /** Of the idle threads, only the one that has this asks the database for work. */
    private final Semaphore turnToAsk = new Semaphore(1);

    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final AtomicLong nextComplaint = new AtomicLong(System.nanoTime());
    private final AtomicInteger busy = new AtomicInteger();
    private final AtomicLong judged = new AtomicLong();
    private volatile long lastBusy = System.nanoTime();
    private volatile boolean ended;
    private long runId;

    /**
     * Makes a worker, which starts with {@link #run}.
     *
     * @param build the version of Levelproof, with its commit
     * @param longestIdle after so long without a level it ends; null to go on until {@code stopping} turns true
     */
    public Worker(String build, int threads, @Nullable Duration longestIdle, Log log, BooleanSupplier stopping) {
        // The JVM's name is its process id and its host.
        String name = ManagementFactory.getRuntimeMXBean().getName();
        this.self = new Roster.Member(UUID.randomUUID(), name, versionOf(build), threads);
        this.longestIdle = longestIdle;
        this.log = log;
        this.stopping = stopping;
    }

    /** What a manager and its workers must have in common. */
    static String versionOf(String build) {
        return build + " (" + Engines.versions() + ")";
    }

    /**
     * Works until it is stopped or has been idle for long enough. The levels in hand go back to the other workers.
     *
     * @throws StoreException if the database cannot be reached at first, or the manager is of another version
     */
    public void run(Location location) {
        Database.use(location, Database.Access.WORK, database -> {
            if (!database.isSetUp()) {
                log.tell("Waiting for a manager to set up the database.");
                repeat(database, () -> pause(ROSTER_INTERVAL) && !database.isSetUp());
            }
            if (!hasEnded()) {
                work(database, new Roster(database));
            }
            Throwable thrown = failure.get();
            if (thrown != null) {
                throw Failures.unchecked(thrown);
            }
            log.tell("Judged " + Text.count(judged.get(), "level") + ".");
            return true;
        });
    }

    private void work(Database database, Roster roster) {
        log.tell("Worker " + self.name() + " has " + Text.count(self.threads(), "thread") + ".");
        ExecutorService threads = Executors.newCachedThreadPool();
        WorkerThreads cores = new WorkerThreads(self.threads(), threads);
        RequestServer server = new RequestServer(database, self, threads, cores, log::fault, this::hasEnded);
        List<CompletableFuture<Void>> serving = new ArrayList<>();
        for (int i = 0; i < self.threads(); i++) {
            serving.add(CompletableFuture.runAsync(() -> repeat(database, () -> serveOne(server, cores)), threads));
        }
        repeat(database, () -> {
            attend(roster);
            return pause(ROSTER_INTERVAL);
        });
        serving.forEach(CompletableFuture::join);
        threads.shutdown();
        try {
            roster.remove(self);
        } catch (RuntimeException e) {
            // Its row goes out of date within seconds.
            log.tell("Leaving without a word: " + database.explain(e).getMessage());
        }
    }

    private void attend(Roster roster) {
        Roster.Manager manager = roster.manager().orElse(null);
        if (manager != null && !manager.version().equals(self.version())) {
            if (roster.isRunning(manager)) {
                throw new StoreException("this worker is refused: it is version " + self.version()
                        + " and the manager is " + manager.version() + "; install the same version on both");
            }
        } else if (manager != null && manager.runId() != runId) {
            runId = manager.runId();
            log.tell("Taking part in run " + runId + ".");
        }
        roster.renew(self);
    }

    private boolean serveOne(RequestServer server, WorkerThreads cores) {
        turnToAsk.acquireUninterruptibly();
        AtomicBoolean found = new AtomicBoolean();
        boolean hasCore = cores.tryTake();
        try {
            if (hasCore
                    && !hasEnded()
                    && server.serve(() -> {
                        found.set(true);
                        cores.foundRequest();
                        busy.incrementAndGet();
                        turnToAsk.release();
                    })) {
                judged.incrementAndGet();
            }
        } finally {
            if (hasCore) {
                cores.giveBack(found.get());
            }
            if (found.get()) {
                lastBusy = System.nanoTime();
                busy.decrementAndGet();
            } else {
                pause(IDLE_POLL_INTERVAL);
                turnToAsk.release();
            }
        }
        return !hasEnded();
    }

    /** While the step says so. Trouble that may pass is waited out; any other failure ends the worker. */
    private void repeat(Database database, BooleanSupplier step) {
        while (!hasEnded()) {
            try {
                if (!step.getAsBoolean()) {
                    return;
                }
            } catch (RuntimeException | Error e) {
                Throwable explained = e instanceof RuntimeException unchecked ? database.explain(unchecked) : e;
                if (explained instanceof StoreException trouble && trouble.isTemporary()) {
                    complain(trouble);
                    pause(RETRY_INTERVAL);
                } else if (!hasEnded()) {
                    failure.compareAndSet(null, explained);
                    ended = true;
                }
            }
        }
    }

    private void complain(StoreException trouble) {
        long now = System.nanoTime();
        long due = nextComplaint.get();
        if (now - due >= 0 && nextComplaint.compareAndSet(due, now + COMPLAINT_INTERVAL.toNanos())) {
            log.tell("Trying again: " + trouble.getMessage());
        }
    }

    private boolean hasEnded() {
        return ended || stopping.getAsBoolean();
    }

    /** Tells whether the worker is to go on. */
    private boolean pause(Duration time) {
        if (longestIdle != null && busy.get() == 0 && System.nanoTime() - lastBusy > longestIdle.toNanos()) {
            ended = true;
        }
        long end = System.nanoTime() + time.toNanos();
        while (!hasEnded() && System.nanoTime() - end < 0) {
            LockSupport.parkNanos(IDLE_POLL_INTERVAL.toNanos());
        }
        return !hasEnded();
    }
}
