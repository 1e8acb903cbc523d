package dev.levelproof.judge.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class JudgePoolTest {
    private static final Level QUICK = Level.of(Game.SOKOBAN, List.of("quick"));
    private static final Level ODD = Level.of(Game.SOKOBAN, List.of("odd"));
    private static final Outcome DONE = Outcome.of(Verdict.INVALID, List.of());
    private static final Duration A_MOMENT = Duration.ofMillis(5);
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @Test
    void aSlowLevelHoldsUpNoOther() {
        CompletableFuture<Outcome> slow = new CompletableFuture<>();
        try (JudgePool pool = pool(2, (level, options) -> level == ODD ? slow.join() : DONE)) {
            pool.submit(search(0, ODD));
            List<Reply> taken = new ArrayList<>();
            long next = 1;
            while (taken.size() < 5000) {
                while (next <= 5000 && pool.hasRoom()) {
                    pool.submit(search(next++, QUICK));
                }
                taken.addAll(pool.take(A_MOMENT));
            }

            assertThat(taken.stream().map(JudgePoolTest::ordinalOf).toList())
                    .isEqualTo(LongStream.rangeClosed(1, 5000).boxed().toList());
            slow.complete(DONE);
            assertThat(drain(pool)).extracting(JudgePoolTest::ordinalOf).containsExactly(0L);
        }
    }

    @Test
    void resultsThatNobodyTakesUseUpTheRoom() {
        try (JudgePool pool = pool(1, (level, options) -> DONE)) {
            int submitted = 0;
            while (pool.hasRoom() && submitted < 100_000) {
                pool.submit(search(submitted++, QUICK));
            }

            assertThat(submitted).isLessThan(1000);
            assertThat(drain(pool)).hasSize(submitted);
        }
    }

    @Test
    void aFaultCostsOnlyItsOwnLevel() {
        BiFunction<Level, SolveOptions, Outcome> solver = (level, options) -> {
            if (level == ODD) {
                throw new StackOverflowError();
            }
            return DONE;
        };
        try (JudgePool pool = pool(1, solver)) {
            pool.submit(search(0, ODD));
            pool.submit(search(1, QUICK));
            List<Reply> taken = drain(pool);

            assertThat(((Reply.Failed) taken.get(0)).fault()).hasCauseInstanceOf(StackOverflowError.class);
            assertThat(((Reply.Searched) taken.get(1)).judgement().outcome().verdict())
                    .isEqualTo(Verdict.INVALID);
        }
    }

    @Test
    void exactlyTheIdleThreadsAreLent() {
        CompletableFuture<Integer> loans = new CompletableFuture<>();
        CompletableFuture<Thread> helped = new CompletableFuture<>();
        BiFunction<Level, SolveOptions, Outcome> solver = (level, options) -> {
            int granted = 0;
            while (options.spareCores()
                    .tryRun(() -> helped.complete(loans.join() > 0 ? Thread.currentThread() : null))) {
                granted++;
            }
            loans.complete(granted);
            return DONE;
        };
        try (JudgePool pool = pool(3, solver)) {
            pool.submit(search(0, ODD));

            assertThat(loans.join()).isEqualTo(2);
            assertThat(helped.join().getName()).startsWith("judge-");
        }
    }

    @Test
    void aSearchThatWasCutShortIsNotHandedBack() {
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        BiFunction<Level, SolveOptions, Outcome> solver = (level, options) -> {
            while (level == ODD && !options.cancelled().getAsBoolean()) {
                started.complete(true);
                Thread.yield();
            }
            return DONE;
        };
        try (JudgePool pool = pool(1, solver)) {
            pool.submit(search(0, QUICK));
            pool.submit(search(1, ODD));
            pool.submit(search(2, QUICK));
            started.join();
            pool.cancel();

            assertThat(drain(pool)).extracting(JudgePoolTest::ordinalOf).containsExactly(0L);
        }
    }

    @Test
    void aRetryIsHandedBackWhileOthersStillRun() {
        CompletableFuture<Outcome> slow = new CompletableFuture<>();
        try (JudgePool pool = pool(2, (level, options) -> level == ODD ? slow.join() : DONE)) {
            Request quick = new Request.Retry(QUICK, Budget.ofEffort(1), 1, () -> false);
            pool.submit(new Request.Retry(ODD, Budget.ofEffort(1), 1, () -> false));
            pool.submit(quick);

            assertThat(pool.take(Duration.ofHours(1)))
                    .extracting(Reply::request)
                    .containsExactly(quick);
            slow.complete(DONE);
        }
    }

    static JudgePool pool(int threads, BiFunction<Level, SolveOptions, Outcome> solver) {
        return new JudgePool(
                threads,
                Budget.ofEffort(1),
                Optimize.NONE,
                false,
                (request, options) -> new Reply.Searched(
                        request, new Judgement(solver.apply(request.level(), options), options.budget(), 0)));
    }

    private static Request search(long ordinal, Level level) {
        return new Request.Search(new LevelTask(ordinal, level, LevelFeed.NO_KEY));
    }

    private static long ordinalOf(Reply reply) {
        return ((Request.Search) reply.request()).task().ordinal();
    }

    /** Given time, the pool hands back nothing only when it has no level left. */
    private static List<Reply> drain(JudgePool pool) {
        List<Reply> taken = new ArrayList<>();
        for (List<Reply> more = pool.take(AMPLE); !more.isEmpty(); more = pool.take(AMPLE)) {
            taken.addAll(more);
        }
        return taken;
    }
}
