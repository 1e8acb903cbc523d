package dev.levelproof.remote;

import dev.levelproof.level.engine.SpareCores;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;

/** Counts a worker's threads, and lends those that have found no request to the searches of the others. */
final class WorkerThreads implements SpareCores {
    private final Semaphore free;
    private final Executor executor;

    /** A level that waits comes before help with another, so none is lent while requests keep coming. */
    private volatile boolean noRequestWaits;

    WorkerThreads(int threads, Executor executor) {
        free = new Semaphore(threads);
        this.executor = executor;
    }

    /** Takes a thread to ask for a request and serve it; false if all are busy or lent. */
    boolean tryTake() {
        return free.tryAcquire();
    }

    void foundRequest() {
        noRequestWaits = false;
    }

    /** @param served whether the thread had found a request, so that it has yet to ask for the next */
    void giveBack(boolean served) {
        noRequestWaits = !served;
        free.release();
    }

    @Override
    public boolean tryRun(Runnable task) {
        if (!noRequestWaits || !tryTake()) {
            return false;
        }
        executor.execute(() -> {
            try {
                task.run();
            } finally {
                free.release();
            }
        });
        return true;
    }
}
