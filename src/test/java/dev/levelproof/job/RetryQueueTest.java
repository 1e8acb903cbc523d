package dev.levelproof.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.job.RetryQueue.Retry;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Tries;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Samples;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetryQueueTest {
    private static final long MILLION = 1_000_000;
    private static final Budget ORDINARY = Budget.ofEffort(MILLION);

    private final RetryQueue queue = new RetryQueue(ORDINARY, Long.MAX_VALUE);

    @Test
    void seedsGoOnFromEarlierRunsAndTriesLengthen() {
        add(queue, "a", MILLION);
        List<String> tries = new ArrayList<>();
        CachedOutcome entry = null;
        for (int night = 0; night < 4; night++) {
            RetryQueue tonight = entry == null ? queue : new RetryQueue(ORDINARY, Long.MAX_VALUE);
            if (entry != null) {
                tonight.add(level("a"), entry);
            }
            Retry retry = tonight.next();
            tries.add(retry.seed() + ": " + retry.effort());
            entry = tonight.finish(retry, unknown("a", retry.effort(), night == 1 ? 7 : 3));
        }
        assertThat(tries).containsExactly("1: 1000000", "2: 1000000", "3: 1500000", "4: 2250000");
        assertThat(entry.tries()).isEqualTo(new Tries(5, 50, 6_750_000));
        assertThat(entry.outcome().progress().reached()).isEqualTo(7);
    }

    @Test
    void aTryCountsForTheWorkThatItDid() {
        add(queue, "full", 3 * MILLION / 2);
        add(queue, "starved", MILLION);
        Retry first = queue.next();
        queue.finish(first, unknown("starved", 1000, 0));
        assertThat(List.of(first, queue.next(), queue.next()))
                .extracting(retry -> retry.candidate().level().rows().get(0) + " " + retry.seed())
                .containsExactly("starved 1", "starved 2", "full 1");
    }

    @Test
    void triesThatEndOutOfOrderLeaveNoSeedToBeUsedAgain() {
        add(queue, "a", MILLION);
        queue.next();
        Retry second = queue.next();
        assertThat(queue.finish(second, unknown("a", MILLION, 0)).tries().count())
                .isGreaterThan(second.seed());
    }

    @Test
    void aFullQueueKeepsTheLeastTried() {
        RetryQueue small = new RetryQueue(ORDINARY, 1);
        add(small, "a", 3);
        add(small, "b", 1);
        add(small, "c", 2);
        assertThat(small.size()).isOne();
        assertThat(small.next().candidate().level()).isEqualTo(level("b"));
    }

    private static void add(RetryQueue to, String name, long effort) {
        to.add(level(name), unknown(name, effort, 0));
    }

    private static Level level(String name) {
        return Level.of(Game.SOKOBAN, List.of(name));
    }

    private static CachedOutcome unknown(String name, long effort, int placed) {
        Outcome outcome = Outcome.of(Verdict.UNKNOWN, List.of())
                .withProgress(new SearchProgress(effort, placed, 9, "boxes placed"));
        return new CachedOutcome(Samples.key(name), outcome, false, ORDINARY, 1, 10);
    }
}
