package dev.levelproof.store;

import static dev.levelproof.store.Samples.key;
import static dev.levelproof.store.Samples.rows;
import static dev.levelproof.store.Samples.withDatabase;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Tries;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.database.Database;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutcomeCacheTest {
    private static final Budget BUDGET = new Budget(Duration.ofSeconds(10), 1000, 1000);
    private static final Budget TIMED = new Budget(Duration.ofSeconds(10), Budget.UNLIMITED, 1000);

    @TempDir
    Path folder;

    @Test
    void anUnknownLevelIsRetriedOnlyUnderALargerBudget() {
        CachedOutcome unknown = unknown(key("a"), BUDGET);
        assertThat(List.of(
                        BUDGET,
                        new Budget(Duration.ofSeconds(1), 10, 10),
                        new Budget(Duration.ofSeconds(10), 1000, 1100)))
                .allMatch(unknown::answers);
        assertThat(List.of(
                        new Budget(Duration.ofSeconds(11), 1000, 1000),
                        new Budget(null, 1000, 1000),
                        new Budget(Duration.ofSeconds(10), 1001, 1000),
                        new Budget(Duration.ofSeconds(10), 1000, 2000)))
                .noneMatch(unknown::answers)
                .allMatch(solved(key("a"))::answers);
    }

    @Test
    void whatTheTimeLimitCutShortIsRetriedUnderALargerBudget() {
        Outcome rated = Samples.solved("p", 1, 5).outcome();
        Budget moreTime = new Budget(Duration.ofSeconds(11), 1000, 1000);

        for (Outcome cut :
                List.of(rated.withDifficulty(null), Samples.lost("p", 1).outcome())) {
            CachedOutcome late = CachedOutcome.of(key("a"), cut, Optimize.AUTO, BUDGET, 1, 10.01);
            assertThat(late.answers(BUDGET)).isTrue();
            assertThat(late.answers(moreTime)).isFalse();
            assertThat(CachedOutcome.of(key("a"), cut, Optimize.AUTO, BUDGET, 1, 9)
                            .settled())
                    .isTrue();
        }
        assertThat(CachedOutcome.of(key("a"), rated, Optimize.AUTO, BUDGET, 1, 10.01)
                        .settled())
                .isTrue();
    }

    @Test
    void findsEntriesOfManyBatchesInAnyOrder() {
        List<CachedOutcome> entries =
                IntStream.range(0, 2500).mapToObj(i -> solved(key("k" + i))).toList();
        List<CachedOutcome> wanted = new ArrayList<>(entries);
        Collections.shuffle(wanted, new Random(1));
        withDatabase(folder, database -> {
            database.inTransaction(() -> new OutcomeCache(database).store(entries));
            List<CachedOutcome> some = wanted.subList(0, 2000);
            assertThat(lookUp(database, some.stream().map(CachedOutcome::key).toList()))
                    .hasSameSizeAs(some)
                    .satisfies(found -> some.forEach(
                            entry -> assertThat(found.get(entry.key())).isEqualTo(entry)));
            assertThat(lookUp(database, List.of(key("other")))).isEmpty();
        });
    }

    @Test
    void aSharedFingerprintIsNoMatch() {
        byte[] twin = key("a").bytes().clone();
        twin[31]++;
        withDatabase(folder, database -> {
            new OutcomeCache(database).store(List.of(solved(key("a"))));
            assertThat(lookUp(database, List.of(new Digest(twin))).get(new Digest(twin)))
                    .isNull();
        });
    }

    @Test
    void aLaterUnknownDoesNotHideAVerdict() {
        withDatabase(folder, database -> {
            new OutcomeCache(database).store(List.of(solved(key("a")), unknown(key("a"), BUDGET)));
            assertThat(lookUp(database, List.of(key("a")))).containsValue(solved(key("a")));
        });
    }

    @Test
    void absorbsOnlyWhatItCannotAnswer() {
        Budget larger = new Budget(null, 5000, 1000);
        withDatabase(
                folder.resolve("own"),
                own -> withDatabase(folder.resolve("other"), other -> {
                    new OutcomeCache(own)
                            .store(List.of(solved(key("a")), unknown(key("b"), BUDGET), unknown(key("c"), larger)));
                    new OutcomeCache(other)
                            .store(List.of(
                                    solved(key("a")), solved(key("b")), unknown(key("c"), BUDGET), solved(key("d"))));
                    new OutcomeCache(own).absorb(other, 9);
                    assertThat(rows(own, "outcome where judged_in = 9")).isEqualTo(2);
                    assertThat(lookUp(own, List.of(key("b"), key("d"))).values())
                            .hasSize(2)
                            .allMatch(CachedOutcome::settled);
                }));
    }

    @Test
    void trimmingKeepsTheBestEntryOfEachLevelInUse() {
        withDatabase(folder, database -> {
            Samples.record(database, List.of(Samples.solved("p", 1, 0)));
            new OutcomeCache(database).store(List.of(unknown(key("T1"), BUDGET), solved(key("gone"))));
            new OutcomeCache(database).store(List.of(solved(key("T1")), unknown(key("T1"), BUDGET)));
            assertThat(new Retention(database).trimCache(Duration.ofSeconds(1)).entries())
                    .isEqualTo(3);
            assertThat(lookUp(database, List.of(key("T1"), key("gone"))).values())
                    .containsExactly(solved(key("T1")));
            assertThat(rows(database, "outcome_batch")).isEqualTo(1);
        });
    }

    @Test
    void aTimeOutOnAStarvedMachineIsNoFullTry() {
        assertThat(timedOut(9_000_000, 10).answers(TIMED)).isTrue();
        assertThat(timedOut(500_000, 10).answers(TIMED)).isFalse();
        assertThat(timedOut(500_000, 10).budget().timeLimit()).hasMillis(500);
        assertThat(timedOut(500_000, 0.6).answers(TIMED))
                .as("memory ran out early")
                .isTrue();
    }

    @Test
    void aSearchThatFailsKeepsTheVerdictOfAnEarlierOneAndAddsToItsTime() {
        withDatabase(folder, database -> {
            CachedOutcome earlier = solved(key("a"));
            new OutcomeCache(database).store(List.of(earlier));
            CachedOutcome both = new OutcomeCache(database)
                    .histories(List.of(key("a")), entry -> true)
                    .get(key("a"))
                    .followedBy(timedOut(9_000_000, 10));
            assertThat(both.outcome()).isEqualTo(earlier.outcome());
            new OutcomeCache(database).store(List.of(both));
            assertThat(new OutcomeCache(database).histories(List.of(key("a")), entry -> false))
                    .containsValue(new SearchHistory(null, new Tries(2, 10.25, 9_250_000)));
        });
    }

    @Test
    void whatTookLongOutlivesItsRunsAndALossIsForeseen() {
        withDatabase(folder, database -> {
            new OutcomeCache(database)
                    .store(List.of(solved(key("quick")), unknown(key("long"), BUDGET), unknown(key("long"), BUDGET)));
            Retention.Loss loss = new Retention.Loss(2, 1, 0.25);
            assertThat(new Retention(database).foresee(List.of(), Duration.ofSeconds(1)))
                    .isEqualTo(loss);
            assertThat(new Retention(database).trimCache(Duration.ofSeconds(1))).isEqualTo(loss);
            assertThat(lookUp(database, List.of(key("quick"), key("long")))).containsOnlyKeys(key("long"));
        });
    }

    private static CachedOutcome timedOut(long effort, double seconds) {
        Outcome outcome =
                Outcome.of(Verdict.UNKNOWN, List.of()).withProgress(new SearchProgress(effort, 1, 2, "boxes placed"));
        return CachedOutcome.of(key("a"), outcome, Optimize.AUTO, TIMED, 1, seconds);
    }

    private static Map<Digest, CachedOutcome> lookUp(Database database, List<Digest> keys) {
        return new OutcomeCache(database).lookUp(keys, BUDGET, entry -> true);
    }

    private static CachedOutcome solved(Digest key) {
        return new CachedOutcome(key, Samples.solved("p", 1, 5).outcome(), true, BUDGET, 1, 0.25);
    }

    private static CachedOutcome unknown(Digest key, Budget budget) {
        return new CachedOutcome(key, Outcome.of(Verdict.UNKNOWN, List.of()), false, budget, 1, 10);
    }
}
