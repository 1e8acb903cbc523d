package dev.levelproof.level.engine;

/** Lends a search the threads that have no level of their own to work on. */
@FunctionalInterface
public interface SpareCores {
    SpareCores NONE = task -> false;

    /** Starts the task on an idle thread and returns true, or returns false at once if there is none. */
    boolean tryRun(Runnable task);
}
