package dev.levelproof.judge.loop;

import java.util.List;
import java.util.Map;

/** Outcomes that need no search. All calls come from the loop's thread. */
public interface Cache {
    Cache NONE = new Cache() {
        @Override
        public Map<LevelTask, Judgement> lookUp(List<LevelTask> tasks) {
            return Map.of();
        }

        @Override
        public void add(LevelTask task) {}
    };

    /** Sees every wanted task once, before it is searched, and answers those that it can. */
    Map<LevelTask, Judgement> lookUp(List<LevelTask> tasks);

    /** Sees every task that the judges have answered, at once and so in any order. */
    void add(LevelTask task);

    /**
     * Is asked straight after {@link #add}, and may give the task its earlier version. True sends the task to the
     * judges once more.
     */
    default boolean searchesAgain(LevelTask task) {
        return false;
    }
}
