package dev.levelproof.job;

import dev.levelproof.config.Settings;
import dev.levelproof.job.history.LevelHistory;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.History;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.level.Level;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.database.Database;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The verdicts and earlier versions that a database holds, for a command that adds nothing to it. */
public final class ReadOnlyCache implements Cache {
    private final OutcomeCache stored;
    private final LevelHistory history;
    private final Settings settings;
    private final CacheKeys keys;

    /** The input and the messages are those of {@link LevelHistory}. */
    public ReadOnlyCache(
            Database database, Settings settings, Consumer<Consumer<Level>> input, Consumer<String> messages) {
        this.stored = new OutcomeCache(database);
        this.history = new LevelHistory(database, input, messages);
        this.settings = settings;
        this.keys = new CacheKeys(settings.optimize());
    }

    @Override
    public List<Entry> lookUp(List<LevelTask> tasks) {
        List<Digest> asked =
                tasks.stream().map(task -> new Digest(keys.next(task.level()))).toList();
        Map<Digest, CachedOutcome> decided =
                stored.lookUp(asked, settings.budget(), entry -> entry.outcome().verdict() != Verdict.UNKNOWN);
        List<Entry> entries = new ArrayList<>();
        for (int i = 0; i < asked.size(); i++) {
            CachedOutcome found = tasks.get(i).level().faults().isEmpty() ? decided.get(asked.get(i)) : null;
            Judgement known = found == null
                    ? null
                    : new Judgement(found.outcome(), found.budget(), found.seconds(), found.judgedIn(), null);
            entries.add(Entry.of(known, fresh -> {}));
        }
        return entries;
    }

    @Override
    public History history() {
        return new History(history::of, history.isSmall(), Set.of(History.Use.GUIDING_SEARCHES));
    }
}
