package dev.levelproof.workflow.solve;

import dev.levelproof.config.Settings;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.CacheableCheck;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.store.Digest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a watch holds to be true of each level, which must be what a fresh {@code solve} would say. An edit can change
 * the findings of any other level, so every reading reviews them all, and only the searches are spared.
 */
final class WatchedLevels {
    private final Map<Key, Watched> entries = new HashMap<>();

    /** A level's content, and how many levels with that content have come up to and including it. */
    private record Key(Digest content, int copy) {}

    private static final class Watched {
        /** As they were last shown. Null while the level awaits a result. */
        private @Nullable List<String> findings;

        private boolean fails;
        private @Nullable Judgement judgement;

        /** Any thread may read it, so it is replaced and never changed. */
        private volatile Map<CacheableCheck, List<Finding>> checks = Map.of();
    }

    /** The work that has been done on a level, as the judging loop asks for it. */
    private record Kept(Watched level, @Nullable Judgement best) implements Cache.Entry {
        @Override
        public @Nullable Judgement answerFor(Level unchanged) {
            return best;
        }

        @Override
        public Cache.Entry add(Judgement fresh) {
            level.judgement = fresh;
            return new Kept(level, fresh);
        }

        @Override
        public Optional<List<Finding>> findingsOf(CacheableCheck check) {
            return Optional.ofNullable(level.checks.get(check));
        }

        @Override
        public void add(CacheableCheck check, List<Finding> findings) {
            Map<CacheableCheck, List<Finding>> checks = new HashMap<>(level.checks);
            checks.put(check, findings);
            level.checks = Map.copyOf(checks);
        }
    }

    /** A level without a result, as after an internal fault, has not passed. */
    long failing() {
        return entries.values().stream()
                .filter(entry -> entry.fails || entry.findings == null)
                .count();
    }

    Reading newReading(Settings settings) {
        return new Reading(settings);
    }

    /** One reading of the input. Only the thread of the judging loop may use it. */
    final class Reading implements Cache {
        private final Settings settings;
        private final Digest.Builder digest = new Digest.Builder();
        private final Map<Digest, Integer> copies = new HashMap<>();

        /** The levels that have been admitted, until the loop looks them up in the same order. */
        private final Deque<Watched> admitted = new ArrayDeque<>();

        /** The levels that are being judged, in input order. A path may be given twice, so a place may come twice. */
        private final Map<Source, Deque<Watched>> pending = new HashMap<>();

        private Reading(Settings settings) {
            this.settings = settings;
        }

        /** Takes the next level that is watched. */
        void admit(Level level) {
            Digest content = digestOf(level);
            Watched entry = entries.computeIfAbsent(
                    new Key(content, copies.merge(content, 1, Integer::sum)), unused -> new Watched());
            admitted.add(entry);
            pending.computeIfAbsent(level.source(), unused -> new ArrayDeque<>(1))
                    .add(entry);
        }

        @Override
        public List<Cache.Entry> lookUp(List<LevelTask> tasks) {
            List<Cache.Entry> known = new ArrayList<>();
            while (known.size() < tasks.size()) {
                Watched entry = admitted.remove();
                known.add(new Kept(entry, entry.judgement));
            }
            return known;
        }

        /** Takes the result of an admitted level, and tells whether it differs from what was last shown. */
        boolean isNews(Result result) {
            Deque<Watched> waiting = pendingAt(result.level());
            Watched entry = waiting.remove();
            if (waiting.isEmpty()) {
                pending.remove(result.level().source());
            }
            List<String> findings = result.findings().stream()
                    .map(finding ->
                            finding.rule() + " " + finding.severity() + " " + finding.excuse() + finding.cells())
                    .toList();
            boolean news = !findings.equals(entry.findings);
            entry.findings = findings;
            entry.fails = settings.failOn().isReachedBy(result);
            return news;
        }

        /** Forgets the levels that this reading has not seen, and counts them. */
        int forgetTheRest() {
            int before = entries.size();
            entries.keySet().removeIf(key -> key.copy() > copies.getOrDefault(key.content(), 0));
            return before - entries.size();
        }

        private Deque<Watched> pendingAt(Level level) {
            return Objects.requireNonNull(pending.get(level.source()));
        }

        /** All that a level says of itself. */
        private Digest digestOf(Level level) {
            digest.add(level.source().pack())
                    .add(String.valueOf(level.title()))
                    .add(level.game().id() + level.gameStated())
                    .add(String.join("\n", level.rows()));
            level.notes().forEach(note -> digest.add(note.key()).add(note.value()));
            level.solutions().stream().map(StoredSolution::moves).forEach(digest::add);
            level.faults().stream().map(Finding::message).forEach(digest::add);
            level.remarks().stream().map(Finding::message).forEach(digest::add);
            return digest.add(Engines.of(level.game()).rulesHash(level).orElse(""))
                    .add(String.valueOf(level.objects()))
                    .build();
        }
    }
}
