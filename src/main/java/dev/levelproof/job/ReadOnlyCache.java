package dev.levelproof.job;

import dev.levelproof.config.Settings;
import dev.levelproof.job.history.LevelHistory;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.level.Level;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.database.Database;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
    public Map<LevelTask, Judgement> lookUp(List<LevelTask> tasks) {
        List<LevelTask> readable =
                tasks.stream().filter(task -> task.level().faults().isEmpty()).toList();
        List<Digest> asked = readable.stream()
                .map(task -> new Digest(keys.next(task.level())))
                .toList();
        Map<Digest, CachedOutcome> entries =
                stored.lookUp(asked, settings.budget(), entry -> entry.outcome().verdict() != Verdict.UNKNOWN);
        Map<LevelTask, Judgement> known = new HashMap<>();
        for (int i = 0; i < asked.size(); i++) {
            CachedOutcome entry = entries.get(asked.get(i));
            if (entry != null) {
                known.put(
                        readable.get(i),
                        new Judgement(entry.outcome(), entry.budget(), entry.seconds(), entry.judgedIn()));
            } else if (history.isSmall()) {
                readable.get(i).findEarlier(history::of);
            }
        }
        return known;
    }

    @Override
    public void add(LevelTask task) {}

    @Override
    public boolean searchesAgain(LevelTask task) {
        return task.judgement().outcome().verdict() == Verdict.UNKNOWN && task.findEarlier(history::of);
    }
}
