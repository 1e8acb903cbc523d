package dev.levelproof.judge.loop;

import dev.levelproof.level.Level;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;

/** Where the loop gets its levels, in input order. */
public interface TaskSource {
    /** Up to {@code most} of the levels that have been read, after waiting a while for one if there is none. */
    List<LevelTask> take(int most, Duration longestWait);

    boolean isExhausted();

    /** Levels that are all at hand. */
    static TaskSource of(List<Level> levels) {
        Iterator<Level> rest = levels.iterator();
        return new TaskSource() {
            private long ordinal;

            @Override
            public List<LevelTask> take(int most, Duration longestWait) {
                return rest.hasNext() ? List.of(new LevelTask(++ordinal, rest.next(), LevelFeed.NO_KEY)) : List.of();
            }

            @Override
            public boolean isExhausted() {
                return !rest.hasNext();
            }
        };
    }
}
