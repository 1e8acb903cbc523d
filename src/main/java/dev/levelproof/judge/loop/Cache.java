package dev.levelproof.judge.loop;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What earlier work has found. Calls come from the loop's thread. */
public interface Cache {
    Cache NONE = tasks -> Collections.nCopies(tasks.size(), Entry.of(null, fresh -> {}));

    /** Sees every wanted task once, before it is searched, and gives an entry for each, in their order. */
    List<Entry> lookUp(List<LevelTask> tasks);

    /** The earlier versions of levels that are stored with the cache. */
    default History history() {
        return History.NONE;
    }

    /** What a cache knows of one level. An entry never changes. */
    interface Entry {
        /** The most that the level's searches have found, whatever their budgets; null if there was none. */
        @Nullable
        Judgement best();

        /** Null if a search of the level, with the guides that it has now, might find more. */
        @Nullable
        Judgement answerFor(Level level);

        /** Puts a search into the cache, and returns the entry that counts it in. */
        Entry add(Judgement fresh);

        /** The findings of a check that need not be made again. Any thread may ask. */
        default Optional<List<Finding>> findingsOf(CacheableCheck check) {
            return Optional.empty();
        }

        /** Puts a check into the cache, for later runs. */
        default void add(CacheableCheck check, List<Finding> findings) {}

        /** An entry whose judgement, if it has one, always answers. It hands new ones to {@code keep}. */
        static Entry of(@Nullable Judgement known, Consumer<Judgement> keep) {
            return new Entry() {
                @Override
                public @Nullable Judgement best() {
                    return known;
                }

                @Override
                public @Nullable Judgement answerFor(Level level) {
                    return known;
                }

                @Override
                public Entry add(Judgement fresh) {
                    keep.accept(fresh);
                    return of(fresh, keep);
                }
            };
        }
    }
}
