package dev.levelproof.judge.loop;

import dev.levelproof.judge.engine.Failures;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Serves requests on a fixed number of threads, and hands back the replies as they finish.
 *
 * <p>One thread feeds the pool: it submits while {@link #hasRoom}, then calls {@link #take}. That thread is woken when
 * the queue has fallen to half, not for each result, so a level of microseconds does not pay for a context switch.
 * Threads that have no level are lent to the searches that still run.
 */
public final class JudgePool implements Judges {
    private static final int QUEUED_PER_THREAD = 128;
    private static final int MIN_CAPACITY = 512;

    private final BiFunction<Request, SolveOptions, Reply> performer;
    private final SolveOptions options;
    private final int capacity;
    private volatile boolean cancelled;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition workArrived = lock.newCondition();
    private final Condition feederWanted = lock.newCondition();
    private final Deque<Request> queued = new ArrayDeque<>();
    private final Deque<Runnable> lent = new ArrayDeque<>();
    private List<Reply> finished = new ArrayList<>();
    private int running;
    /** Threads with neither a level nor a loan, whether or not they have reached their wait yet. */
    private int idle;

    /**
     * Starts the threads.
     *
     * @param rate see {@link SolveOptions#rate()}
     */
    public JudgePool(int threads, Budget budget, Optimize optimize, boolean rate) {
        this(threads, budget, optimize, rate, Request::perform);
    }

    JudgePool(
            int threads,
            Budget budget,
            Optimize optimize,
            boolean rate,
            BiFunction<Request, SolveOptions, Reply> performer) {
        this.performer = performer;
        this.options = new SolveOptions(budget, optimize, rate, this::lend, () -> cancelled);
        this.capacity = Math.max(MIN_CAPACITY, threads * QUEUED_PER_THREAD);
        this.idle = threads;
        for (int i = 1; i <= threads; i++) {
            Thread thread = new Thread(this::work, "judge-" + i);
            thread.setDaemon(true);
            thread.start();
        }
    }

    @Override
    public Budget budget() {
        return options.budget();
    }

    /** Replies that wait to be taken use up room too. */
    @Override
    public boolean hasRoom() {
        lock.lock();
        try {
            return queued.size() + finished.size() < capacity;
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void submit(Request request) {
        lock.lock();
        try {
            if (!cancelled) {
                // Any other request is of a level that came before all that wait, and holds up their results.
                if (request instanceof Request.Search) {
                    queued.addLast(request);
                } else {
                    queued.addFirst(request);
                }
                workArrived.signal();
            }
        } finally {
            lock.unlock();
        }
    }

    /** Whatever has finished, once that is half the pool's room, or all that there is, or the time is up. */
    @Override
    public List<Reply> take(Duration longestWait) {
        lock.lock();
        try {
            long nanos = longestWait.toNanos();
            while (nanos > 0 && !isWorthTaking()) {
                nanos = feederWanted.awaitNanos(nanos);
            }
            List<Reply> taken = finished;
            finished = new ArrayList<>();
            return taken;
        } catch (InterruptedException e) {
            throw Failures.unchecked(e);
        } finally {
            lock.unlock();
        }
    }

    /**
     * Drops the queue and ends the searches. What had finished can still be taken; a search that is cut short is
     * never handed back, because its outcome would understate the budget. Any thread may call this.
     */
    public void cancel() {
        lock.lock();
        try {
            cancelled = true;
            queued.clear();
            workArrived.signalAll();
            feederWanted.signalAll();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void close() {
        cancel();
    }

    /** A retry has no queue behind it, so its thread would be idle until the reply is taken. */
    private boolean isWorthTaking() {
        return finished.size() >= capacity / 2
                || queued.size() + running == 0
                || (!finished.isEmpty() && finished.get(0).request() instanceof Request.Retry);
    }

    private boolean lend(Runnable help) {
        lock.lock();
        try {
            if (cancelled || idle <= queued.size() + lent.size()) {
                return false;
            }
            lent.add(help);
            workArrived.signal();
            return true;
        } finally {
            lock.unlock();
        }
    }

    private void work() {
        for (Runnable job = nextJob(); job != null; job = nextJob()) {
            job.run();
        }
    }

    /** A loan that was promised is run even after cancellation, because its search may wait for it. */
    private @Nullable Runnable nextJob() {
        lock.lock();
        try {
            while (lent.isEmpty() && queued.isEmpty()) {
                if (cancelled) {
                    return null;
                }
                workArrived.awaitUninterruptibly();
            }
            idle--;
            if (!lent.isEmpty()) {
                Runnable help = lent.remove();
                return () -> help(help);
            }
            Request request = queued.remove();
            running++;
            return () -> handBack(Reply.to(request, () -> performer.apply(request, options)));
        } finally {
            lock.unlock();
        }
    }

    private void help(Runnable help) {
        try {
            help.run();
        } catch (RuntimeException | Error e) {
            // The borrower owns its errors. One that escapes is shown, but must not cost the pool a thread.
            Thread thread = Thread.currentThread();
            thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
        }
        handBack(null);
    }

    /** Frees the calling thread, with its level if it had one. */
    private void handBack(@Nullable Reply reply) {
        lock.lock();
        try {
            idle++;
            if (reply != null) {
                running--;
            }
            if (reply != null && !cancelled) {
                finished.add(reply);
            }
            if (isWorthTaking()) {
                feederWanted.signal();
            }
        } finally {
            lock.unlock();
        }
    }
}
