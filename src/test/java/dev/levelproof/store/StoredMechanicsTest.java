package dev.levelproof.store;

import static dev.levelproof.store.Samples.record;
import static dev.levelproof.store.Samples.rows;
import static dev.levelproof.store.Samples.withDatabase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.level.Level;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Result;
import dev.levelproof.store.codec.BlobReader;
import dev.levelproof.store.codec.BlobWriter;
import dev.levelproof.store.codec.LevelCodec;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.StoreException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredMechanicsTest {
    private static final Mechanics ICE = Mechanics.of("boxes slide on \u2744\0\n".repeat(10_000));
    private static final Mechanics PULL = Mechanics.of("boxes follow the player");

    @TempDir
    Path folder;

    @Test
    void aLevelsBytesHoldOnlyTheHash() {
        Level level = played(ICE, 1).get(0).level();
        BlobWriter out = new BlobWriter();
        LevelCodec.write(out, level);
        byte[] bytes = out.toBytes();

        assertThat(bytes).hasSizeLessThan(200);
        assertThat(LevelCodec.read(new BlobReader(bytes), hash -> hash.equals(ICE.hash()) ? ICE : null))
                .isEqualTo(level);
        assertThatThrownBy(() -> LevelCodec.read(new BlobReader(bytes), hash -> null))
                .isInstanceOf(BlobReader.Damaged.class);
    }

    @Test
    void aTextIsStoredOnceAndHeldOnce() {
        List<Result> results = new ArrayList<>(played(ICE, 1100));
        results.addAll(played(PULL, 2));
        results.addAll(played(null, 2));
        withDatabase(folder, database -> {
            List<Result> read = resultsOf(database, record(database, results));

            assertThat(read).isEqualTo(results);
            assertThat(read.get(1099).level().mechanics()).isSameAs(ICE);
            assertThat(rows(database, "mechanics")).isEqualTo(2);
            assertThat(new StoredMechanics(database).find(PULL.hash())).isSameAs(PULL);
            StoredSections sections = new StoredSections(database);
            assertThat(sections.result(sections.newestFirst().get(0).resultId(5))
                            .level())
                    .isEqualTo(results.get(5).level());
        });
    }

    @Test
    void aTextGoesWithTheLastRunThatHasIt() {
        withDatabase(folder, database -> {
            Run ice = record(database, played(ICE, 3));
            Run firstPull = record(database, played(PULL, 3));
            Run lastPull = record(database, played(PULL, 4));
            Retention retention = new Retention(database);
            retention.deleteRun(ice.id());
            retention.deleteRun(firstPull.id());
            retention.deleteLooseSections();

            assertThat(rows(database, "mechanics")).isEqualTo(1);
            assertThat(resultsOf(database, lastPull)).isEqualTo(played(PULL, 4));
        });
    }

    @Test
    void resultsTakeTheirTextToAnotherDatabase() {
        withDatabase(folder.resolve("shard"), shard -> {
            List<Result> read = resultsOf(shard, record(shard, played(ICE, 3)));
            withDatabase(
                    folder.resolve("whole"),
                    whole -> assertThat(resultsOf(whole, record(whole, read))).isEqualTo(played(ICE, 3)));
        });
    }

    @Test
    void aDamagedTextIsNotBelieved() {
        withDatabase(folder, database -> {
            record(database, played(PULL, 1));
            database.jdbc().update("update mechanics set content = ?", new byte[] {'x'});
            StoredSections sections = new StoredSections(database);

            assertThatThrownBy(() -> sections.results(sections.newestFirst().get(0)))
                    .isInstanceOf(StoreException.class)
                    .hasMessageContaining("damaged");
        });
    }

    private static List<Result> played(Mechanics mechanics, int levels) {
        return IntStream.rangeClosed(1, levels)
                .mapToObj(index -> Samples.solved("pack", index, 1))
                .map(plain -> new Result(plain.level().withMechanics(mechanics), plain.outcome(), List.of(), false, 0))
                .toList();
    }

    private static List<Result> resultsOf(Database database, Run run) {
        List<Result> results = new ArrayList<>();
        for (StoredResult stored : new RunResults(database, run.id())) {
            results.add(new Result(stored.result().level(), stored.result().outcome(), List.of(), false, 0));
        }
        return results;
    }
}
