package dev.levelproof.store;

import static dev.levelproof.store.Samples.REQUEST;
import static dev.levelproof.store.Samples.lost;
import static dev.levelproof.store.Samples.record;
import static dev.levelproof.store.Samples.recordAll;
import static dev.levelproof.store.Samples.rows;
import static dev.levelproof.store.Samples.solved;
import static dev.levelproof.store.Samples.withDatabase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Result;
import dev.levelproof.store.query.Statistics;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunsTest {
    @TempDir
    Path folder;

    @Test
    void aRunComesBackAsItWasStored() {
        List<Result> results = packs(1100, 3, 50);
        withDatabase(folder, database -> {
            Run run = record(database, results);
            assertThat(new Runs(database).get(RunName.LATEST)).isEqualTo(run);
            assertThat(run.request()).isEqualTo(REQUEST);
            assertThat(database.ids("select levels from runs")).containsExactly(1153L);
            assertThat(new RunResults(database, run.id()))
                    .extracting(stored -> stored.result().withTries(null))
                    .isEqualTo(results);
            assertThat(database.ids("select ordinal from results order by 1"))
                    .isEqualTo(LongStream.rangeClosed(1, 1153).boxed().toList());
        });
    }

    @Test
    void runsShareWhatHasNotChanged() {
        withDatabase(folder, database -> {
            record(database, packs(40, 50, 60));
            Run same = record(database, packs(40, 50, 60));
            assertThat(rows(database, "result")).isEqualTo(150);
            assertThat(rows(database, "results where cached and seconds = 0")).isEqualTo(150);

            Run grown = record(database, packs(40, 51, 60));
            assertThat(rows(database, "result")).isEqualTo(201);
            assertThat(rows(database, "all_results")).isEqualTo(451);
            assertThat(database.ids("select max(ordinal) from results")).containsExactly(151L);
            assertThat(new RunResults(database, grown.id()).withoutThoseSharedWith(new RunResults(database, same.id())))
                    .hasSize(51);

            Retention retention = new Retention(database);
            retention.deleteRun(1);
            retention.deleteRun(2);
            retention.deleteLooseSections();
            assertThat(rows(database, "result")).isEqualTo(151);
            assertThat(new RunResults(database, grown.id())).hasSize(151);
        });
    }

    @Test
    void anUnfinishedRunIsHiddenAndCanBeResumed() {
        withDatabase(folder, database -> {
            Runs runs = new Runs(database);
            record(database, List.of(lost("p", 1)));
            long id = runs.start(REQUEST);
            recordAll(database, id, packs(40));
            recordAll(database, id, packs(40, 5));
            assertThat(rows(database, "result")).isEqualTo(46);
            assertThat(List.of("runs", "results", "all_results", "findings", "all_findings", "packs"))
                    .allMatch(view -> rows(database, view) == 1);
            assertThatThrownBy(() -> runs.get(new RunName(String.valueOf(id))))
                    .hasMessageContaining("no completed run 2");

            assertThat(runs.interrupted(REQUEST)).contains(id);
            Run.Request other = new Run.Request("1.0", REQUEST.paths(), REQUEST.settings(), FailOn.NEVER, 1, 1);
            assertThat(runs.interrupted(other)).isEmpty();
            runs.start(other);
            assertThat(runs.interrupted(REQUEST)).isEmpty();
            assertThat(new Retention(database).abandonedRuns()).containsExactly(id);
        });
    }

    @Test
    void statisticsAgreeWithSql() {
        List<Result> results = new ArrayList<>(List.of(lost("q", 1)));
        IntStream.rangeClosed(1, 37).forEach(i -> results.add(solved("p", i, i * 27 % 101)));
        withDatabase(folder, database -> {
            Statistics statistics = new Statistics(database, List.of(record(database, results)), Statistics.By.PACK);
            List<List<Object>> rows = new ArrayList<>();
            statistics.forEachRow(rows::add);
            assertThat(rows.get(0))
                    .containsExactlyElementsOf(Arrays.asList(
                            "q", 1L, 0L, 0L, 1L, 0L, 0L, null, null, null, null, null, null, null, null, null));
            List<Object> expected = new ArrayList<>(
                    database.jdbc().queryForList("select mean_difficulty from packs where pack = 'p'", Double.class));
            for (double share : new double[] {0, 0.25, 0.5, 0.75, 0.9, 1}) {
                expected.add(database.jdbc()
                        .queryForObject(
                                "select min(difficulty) from "
                                        + "(select difficulty, cume_dist() over (order by difficulty) as share"
                                        + " from results where difficulty is not null) where share >= " + share,
                                Double.class));
            }
            expected.addAll(List.of("#15 T15", "#26 T26"));
            assertThat(rows.get(1)
                            .subList(
                                    statistics.columns().indexOf("mean"),
                                    statistics.columns().size()))
                    .isEqualTo(expected);
            assertThat(statistics.histogram()[3])
                    .isEqualTo(rows(database, "results where difficulty >= 30 and difficulty < 40"));
        });
    }

    private static List<Result> packs(int... sizes) {
        List<Result> results = new ArrayList<>();
        for (int pack = 0; pack < sizes.length; pack++) {
            for (int index = 1; index <= sizes[pack]; index++) {
                results.add(solved("pack" + pack, index, index % 100));
            }
        }
        return results;
    }
}
