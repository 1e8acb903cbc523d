package dev.levelproof.judge.loop;

import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Level;
import dev.levelproof.level.Verdict;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The step that gives a level its earlier version, where that is of use. An unknown level always has a use for it.
 *
 * @param cheap whether asking costs so little that it pays before a level's first search
 */
public record History(Function<Level, Optional<EarlierVersion>> versions, boolean cheap, Set<Use> uses) {
    public static final History NONE = new History(level -> Optional.empty(), false, Set.of());

    /** What earlier versions are wanted for. */
    public enum Use {
        GUIDING_SEARCHES,
        EXPLAINING_LOSSES
    }

    /** The task with its earlier version; empty if it has one already, has no use for one, or there is none. */
    Optional<LevelTask> recall(LevelTask task, @Nullable Judgement known) {
        Level level = task.level();
        return level.earlier() != null || !isOfUse(known)
                ? Optional.empty()
                : versions.apply(level)
                        .map(version -> new LevelTask(task.ordinal(), level.withEarlier(version), task.key()));
    }

    boolean guidesSearches() {
        return uses.contains(Use.GUIDING_SEARCHES);
    }

    private boolean isOfUse(@Nullable Judgement known) {
        if (known == null) {
            return cheap && guidesSearches();
        }
        Verdict verdict = known.outcome().verdict();
        return verdict == Verdict.UNKNOWN || (verdict.isLost() && uses.contains(Use.EXPLAINING_LOSSES));
    }
}
