package dev.levelproof.judge.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class JudgingLoopTest {
    private static final Budget BUDGET = Budget.ofEffort(1);
    private static final Outcome OPEN = Outcome.of(Verdict.UNKNOWN, List.of());

    /** Answers the first level from the cache, and notes what the judges answer. */
    private static final class FirstIsCached implements Cache {
        final List<Long> added = new ArrayList<>();

        @Override
        public List<Entry> lookUp(List<LevelTask> tasks) {
            return tasks.stream()
                    .map(task -> Entry.of(
                            task.ordinal() == 1 ? new Judgement(OPEN, BUDGET, 1, 7L, null) : null,
                            fresh -> added.add(task.ordinal())))
                    .toList();
        }
    }

    private final FirstIsCached cache = new FirstIsCached();
    private final List<String> seen = new ArrayList<>();
    private final ResultSink sink = new ResultSink() {
        @Override
        public void write(Result result) {
            seen.add(result.level().source().index() + (result.cached() ? " cached" : " judged"));
        }

        @Override
        public void fault(LevelFault fault) {
            seen.add("fault");
        }

        @Override
        public void skip() {
            seen.add("skip");
        }
    };

    @Test
    void outcomesReachTheCacheAtOnceAndResultsComeInOrder() {
        CompletableFuture<Outcome> slow = new CompletableFuture<>();
        List<Level> levels = IntStream.rangeClosed(1, 5)
                .mapToObj(index -> level(index, "row"))
                .toList();
        try (Judges judges =
                JudgePoolTest.pool(2, (level, options) -> switch (level.source().index()) {
                    case 2 -> slow.join();
                    case 3 -> throw new IllegalStateException("broken");
                    default -> OPEN;
                })) {
            JudgingLoop loop =
                    loop(TaskSource.of(levels), level -> level.source().index() != 4, judges);
            while (cache.added.isEmpty()) {
                loop.advance();
            }
            assertThat(cache.added).containsExactly(5L);

            slow.complete(OPEN);
            loop.run(sink);
        }
        assertThat(cache.added).containsExactly(5L, 2L);
        assertThat(seen).containsExactly("1 cached", "2 judged", "fault", "skip", "5 judged");
    }

    @Test
    void aLevelIsAnsweredBeforeTheNextIsRead() {
        CompletableFuture<Level> answered = new CompletableFuture<>();
        Iterator<Level> levels = List.of(level(1, "one"), level(2, "two")).iterator();
        try (LevelFeed feed = new LevelFeed(() -> levels.hasNext() ? levels.next() : answered.join());
                Judges judges = JudgePoolTest.pool(1, (level, options) -> OPEN)) {
            loop(feed, level -> true, judges).run(result -> {
                sink.write(result);
                if (seen.size() == 2) {
                    answered.complete(null);
                }
            });
        }
        assertThat(seen).containsExactly("1 cached", "2 judged");
    }

    @Test
    void readingStopsWhileLargeLevelsWaitForASlowOne() {
        String row = "#".repeat(1 << 20);
        List<Level> levels = new ArrayList<>(Collections.nCopies(100_000, level(2, row)));
        levels.set(0, level(1, "small"));
        CompletableFuture<Outcome> slow = new CompletableFuture<>();
        AtomicInteger admitted = new AtomicInteger();
        try (Judges judges = JudgePoolTest.pool(1, (level, options) -> slow.join())) {
            // Only the second goes to the judges, so their room is not what stops the reading.
            JudgingLoop loop = loop(TaskSource.of(levels), level -> admitted.incrementAndGet() == 2, judges);
            boolean reading = true;
            while (reading) {
                reading = loop.advance();
            }
            slow.complete(OPEN);
        }
        assertThat((admitted.get() - 2L) * row.length())
                .isBetween(1L, Runtime.getRuntime().maxMemory() / 8);
    }

    private JudgingLoop loop(TaskSource source, Predicate<Level> wanted, Judges judges) {
        return new JudgingLoop(
                source, wanted, cache, judges, Budget.ofEffort(0), Policy.DEFAULT, ProgressListener.NONE);
    }

    private static Level level(int index, String row) {
        return new Level(
                new Source("a.sok", index, index, 0),
                null,
                Game.SOKOBAN,
                true,
                List.of(row),
                List.of(),
                List.of(),
                List.of());
    }
}
