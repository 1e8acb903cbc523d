package dev.levelproof.workflow.solve;

import dev.levelproof.config.Settings;
import dev.levelproof.judge.compare.Duplicates;
import dev.levelproof.judge.compare.NearDuplicates;
import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.store.Digest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a watch holds to be true of each level, which must be what a fresh {@code solve} would say. A level that was not
 * touched can get another result in two ways: it starts or stops repeating an earlier level, or a copy before it takes
 * or frees a line of the baseline.
 */
final class WatchedLevels {
    private final Map<Key, Watched> entries = new HashMap<>();

    /** A level's content, and how many levels with that content have come up to and including it. */
    private record Key(Digest content, int copy) {}

    private static final class Watched {
        /** How it repeats an earlier level; empty if it does not. */
        private String repeat = "";

        /** Whether an earlier level of its pack has its board, and so comes first for the baseline's lines. */
        private boolean laterCopy;

        /** As they were last shown. Null while the level awaits a result. */
        private @Nullable List<String> findings;

        private boolean baselined;
        private boolean fails;

        /** Spares a second search. It is kept only for levels with findings. */
        private @Nullable Judgement judgement;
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
        private final Duplicates duplicates;
        private final Digest.Builder digest = new Digest.Builder();
        private final Map<Digest, Integer> copies = new HashMap<>();
        private final Set<Long> boards = new HashSet<>();

        /** The levels that are being judged, in input order. A path may be given twice, so a place may come twice. */
        private final Map<Source, Deque<Watched>> pending = new HashMap<>();

        private Reading(Settings settings) {
            this.settings = settings;
            this.duplicates = new Duplicates(settings.policy().mayBeOn(NearDuplicates.RULE));
        }

        /** Must see every level in order, since those that are not watched can still be repeated. */
        boolean needsJudging(Level level, boolean watched) {
            String repeat = repeatIn(level);
            if (!watched) {
                return false;
            }
            Digest content = digestOf(level);
            Watched entry = entries.computeIfAbsent(
                    new Key(content, copies.merge(content, 1, Integer::sum)), unused -> new Watched());
            boolean laterCopy =
                    !boards.add(Fingerprint.of(level, List.of(level.source().pack())));
            if (!repeat.equals(entry.repeat) || laterCopy != entry.laterCopy) {
                entry.repeat = repeat;
                entry.laterCopy = laterCopy;
                entry.findings = null;
            }
            // The baseline's lines go to the first findings that ask, so all that compete ask in every reading.
            boolean needed = entry.findings == null || entry.baselined || (laterCopy && !entry.findings.isEmpty());
            if (needed) {
                pending.computeIfAbsent(level.source(), unused -> new ArrayDeque<>(1))
                        .add(entry);
            }
            return needed;
        }

        @Override
        public List<Cache.Entry> lookUp(List<LevelTask> tasks) {
            return tasks.stream()
                    .map(task -> pendingAt(task.level()))
                    .map(waiting -> Cache.Entry.of(
                            waiting.element().judgement, fresh -> waiting.forEach(each -> each.judgement = fresh)))
                    .toList();
        }

        /** Takes the result of a level that needed judging, and tells whether it differs from what was last shown. */
        boolean isNews(Result result) {
            Deque<Watched> waiting = pendingAt(result.level());
            Watched entry = waiting.remove();
            if (waiting.isEmpty()) {
                pending.remove(result.level().source());
            }
            List<String> findings = result.findings().stream()
                    .map(finding -> finding.rule() + " " + finding.severity() + " " + finding.excuse())
                    .toList();
            boolean news = !findings.equals(entry.findings);
            entry.findings = findings;
            entry.baselined =
                    result.findings().stream().anyMatch(finding -> finding.excuse() == Finding.Excuse.BASELINE);
            entry.fails = settings.failOn().isReachedBy(result);
            if (findings.isEmpty()) {
                entry.judgement = null;
            }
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

        /** Without the earlier level's place, which changes with every insertion above it. */
        private String repeatIn(Level level) {
            try {
                return duplicates
                        .repeatIn(level)
                        .map(repeat ->
                                repeat.finding().rule() + repeat.finding().cells())
                        .orElse("");
            } catch (LevelFault reportedByTheLoop) {
                return "";
            }
        }

        /** All of a level that its result depends on. */
        private Digest digestOf(Level level) {
            digest.add(level.source().pack())
                    .add(String.valueOf(level.title()))
                    .add(level.game().id() + level.gameStated())
                    .add(String.join("\n", level.rows()));
            level.notes().forEach(note -> digest.add(note.key()).add(note.value()));
            level.solutions().stream().map(StoredSolution::moves).forEach(digest::add);
            level.faults().stream().map(Finding::message).forEach(digest::add);
            return digest.add(String.valueOf(level.mechanics()))
                    .add(String.valueOf(level.objects()))
                    .build();
        }
    }
}
