package dev.levelproof.store.database;

import static dev.levelproof.store.Samples.withDatabase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.store.Samples;
import dev.levelproof.store.database.Database.Access;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a full disk leaves of an H2 file. */
class H2FileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0, ''", "3, ''", "4096, ''", "8191, ''", "4096, jdbc:h2:"})
    void aFileWhoseFirstWriteWasCutOffIsMadeAgain(int written, String prefix) throws IOException {
        MVStore.open(file().toString()).closeImmediately();
        Files.write(file(), Arrays.copyOf(Files.readAllBytes(file()), written));
        Location location = Location.parse(prefix + folder.resolve("levelproof"));

        assertThatThrownBy(() -> Database.use(location, Access.READ, database -> true))
                .hasMessageContaining("there is no database");
        assertThat(Database.use(location, Access.CREATE, Database::isSetUp)).isTrue();
    }

    @Test
    void theStumpOfADatabaseThatHeldRunsIsNotTakenForANewOne() throws IOException {
        withDatabase(folder, database -> Samples.record(database, List.of(Samples.lost("p", 1))));
        byte[] stump = Arrays.copyOf(Files.readAllBytes(file()), 4096);
        Files.write(file(), stump);

        assertThatThrownBy(() -> withDatabase(folder, database -> {})).hasMessageContaining("is damaged");
        assertThat(file()).hasBinaryContent(stump);
    }

    /** A folder in the place of H2's copy stands in for the full disk. */
    @Test
    void aCompactionThatFailsIsToldOfAndLosesNothing() throws IOException {
        Path obstacle = copy().resolve("inside");
        assertThatThrownBy(() -> withDatabase(folder, database -> {
                    Samples.record(database, List.of(Samples.lost("p", 1)));
                    assertThat(obstacle.toFile().mkdirs()).isTrue();
                    database.compactOnClose();
                }))
                .hasMessageContaining("has not shrunk");

        Files.delete(obstacle);
        withDatabase(folder, database -> {
            assertThat(Samples.rows(database, "results")).isEqualTo(1);
            database.compactOnClose();
        });
    }

    @Test
    void theCopyOfAFailedCompactionIsRemoved() throws IOException {
        Files.createFile(file());
        Files.createFile(copy());
        H2File h2 = new H2File(Location.in(folder), file());
        assertThat(h2.isReplacedBy(() -> {})).isFalse();
        assertThat(copy()).doesNotExist();
    }

    private Path file() {
        return folder.resolve("levelproof.mv.db");
    }

    private Path copy() {
        return folder.resolve("levelproof.mv.db.tempFile");
    }
}
