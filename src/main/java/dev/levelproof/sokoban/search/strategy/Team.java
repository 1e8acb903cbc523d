package dev.levelproof.sokoban.search.strategy;

import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.SharedDeadlocks;
import dev.levelproof.sokoban.search.graph.LayoutPool;
import dev.levelproof.sokoban.search.graph.MeetingTable;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What the threads that work on one level share. Thread 0 is the level's own, and the others are its helpers. */
public final class Team {
    /** The meeting table may take one part in this many of a thread's memory. */
    private static final int MEMORY_PARTS = 8;

    private final SharedDeadlocks pushing = new SharedDeadlocks();
    private final SharedDeadlocks pulling = new SharedDeadlocks();
    private final LayoutPool layouts = new LayoutPool();
    private final AtomicLong spent = new AtomicLong();
    private volatile @Nullable MeetingTable meetings;
    private volatile int threads = 1;
    private volatile boolean helperPushes;

    public SharedDeadlocks deadlocks(Problem problem) {
        return problem.isForward() ? pushing : pulling;
    }

    public LayoutPool layouts() {
        return layouts;
    }

    /** There is none until a helper has started. */
    public @Nullable MeetingTable meetings() {
        return meetings;
    }

    /** For each helper to call as it starts, so that the level's own thread does not pay for the table. */
    public synchronized void prepareMeetings(long memoryBytes) {
        if (meetings == null) {
            meetings = new MeetingTable(memoryBytes / MEMORY_PARTS);
        }
    }

    /** The ticks of all threads' finished rounds. Shares go by these, so that more threads pass each stage sooner. */
    public long spent() {
        return spent.get();
    }

    public void spend(long ticks) {
        spent.addAndGet(ticks);
    }

    public int threads() {
        return threads;
    }

    /** Whether a helper has taken over the forward search by single steps. */
    public boolean helperPushes() {
        return helperPushes;
    }

    /** Counts a helper in. */
    public synchronized void join(Task.Scope scope) {
        threads = threads + 1;
        pushing.setThreads(threads);
        pulling.setThreads(threads);
        helperPushes = helperPushes || scope == Task.Scope.PUSHING;
    }
}
