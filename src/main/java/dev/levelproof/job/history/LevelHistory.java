package dev.levelproof.job.history;

import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.store.StoredSections;
import dev.levelproof.store.database.Database;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The latest solved version of a level in any completed run. The first question reads the stored results and the input
 * once more, so in a large database it is asked only about levels that turn out not to be solved.
 */
public final class LevelHistory {
    private static final int FEW_RESULTS = 10_000;

    private final StoredSections stored;
    private final Consumer<Consumer<Level>> input;
    private final Consumer<String> messages;
    private final boolean small;
    private @Nullable List<StoredSections.Section> sections;
    private @Nullable HistoryIndex index;

    /**
     * Reads next to nothing until it is asked.
     *
     * @param input hands over all levels of the input once more, or none where that cannot be done
     */
    public LevelHistory(Database database, Consumer<Consumer<Level>> input, Consumer<String> messages) {
        this.stored = new StoredSections(database);
        this.input = input;
        this.messages = messages;
        this.small = stored.holdsAtMost(FEW_RESULTS);
    }

    /** Whether asking costs so little that it pays before a level's first search. */
    public boolean isSmall() {
        return small;
    }

    public Optional<EarlierVersion> of(Level level) {
        if (sections == null) {
            sections = stored.newestFirst();
            index = sections.isEmpty() ? null : read(sections);
        }
        return Optional.ofNullable(index)
                .flatMap(known -> known.solvedVersionOf(level))
                .map(stored::result)
                .filter(old -> old.level().game() == level.game())
                .map(LevelHistory::asEarlier);
    }

    private HistoryIndex read(List<StoredSections.Section> newestFirst) {
        HistoryIndex read = new HistoryIndex(stored, newestFirst, new PresentLevels(input));
        if (!read.isWhole()) {
            messages.accept("The database holds too many old versions of levels; only the newest are compared with.");
        }
        return read;
    }

    private static EarlierVersion asEarlier(Result solved) {
        return new EarlierVersion(
                solved.level().rows(),
                Objects.requireNonNull(solved.outcome().solution()).text());
    }
}
