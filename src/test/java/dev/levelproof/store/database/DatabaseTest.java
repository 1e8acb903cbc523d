package dev.levelproof.store.database;

import static dev.levelproof.store.Samples.withDatabase;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.store.RunResults;
import dev.levelproof.store.Samples;
import dev.levelproof.store.codec.BlobWriter;
import dev.levelproof.store.database.Database.Access;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    private static final String HISTORY = "\"flyway_schema_history\"";

    @TempDir
    Path folder;

    @Test
    void readingMakesNoDatabase() {
        assertRefused(Location.in(folder), Access.READ, "there is no database");
        assertRefused(Location.parse("jdbc:h2:" + folder.resolve("url")), Access.DELETE, "there is no database");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFileMayBeNamedInFourWays() {
        withDatabase(folder, database -> Samples.record(database, List.of(Samples.lost("p", 1))));
        for (String name : List.of("", "/levelproof", "/levelproof.mv.db")) {
            assertThat(levelsIn(Location.parse(folder + name))).isEqualTo(1);
        }
        assertThat(levelsIn(Location.parse("jdbc:h2:" + folder + "/levelproof;USER=sa")))
                .isEqualTo(1);
    }

    @Test
    void messagesHoldNoPassword() {
        withDatabase(folder, database -> {});
        Location location = Location.parse("jdbc:h2:" + folder + "/levelproof;PASSWORD=sesame");
        assertThatThrownBy(() -> levelsIn(location))
                .hasMessageContaining("refuses the user name or password")
                .hasMessageNotContaining("sesame");
        assertThatThrownBy(() -> Location.parse("jdbc:other:x?password=sesame"))
                .hasMessageContaining("only H2 and PostgreSQL")
                .hasMessageNotContaining("sesame");
        for (String url : List.of(
                "jdbc:postgresql://host/db?user=me&password=sesame",
                "jdbc:postgresql://host/db?sslPassword=sesame",
                "jdbc:postgresql://me:sesame@host/db",
                "jdbc:postgresql://me:sesame?@host/db",
                "host=host dbname=db password=sesame",
                "postgresql://me:sesame@host/db")) {
            assertThatThrownBy(() -> Location.parse(url))
                    .hasMessageContaining("HOST:PORT/DATABASE")
                    .hasMessageNotContaining("sesame");
        }
        assertThatThrownBy(() -> Location.parse("a;b")).hasMessageContaining("holds a ';'");
    }

    @Test
    void aDamagedFileIsLeftAsItIs() throws IOException {
        for (String content : List.of("short", "not a database\n".repeat(2000))) {
            Path file = Files.writeString(folder.resolve("levelproof.mv.db"), content);
            assertRefused(Location.in(folder), Access.CREATE, "is damaged");
            assertRefused(Location.in(folder), Access.READ, "is damaged");
            assertThat(file).hasContent(content);
        }
    }

    @Test
    void aDamagedResultIsNotBelieved() {
        withDatabase(folder, database -> {
            Samples.record(database, List.of(Samples.lost("p", 1)));
            database.jdbc().update("update result set details = X'00' || details");
        });
        assertThatThrownBy(() -> withDatabase(
                        folder,
                        database -> new RunResults(database, 1).iterator().next()))
                .hasMessageContaining("is damaged");
    }

    @Test
    void aResultThatOnlyALaterVersionCanReadIsNotCalledDamaged() {
        BlobWriter later = new BlobWriter();
        later.record(
                () -> later.text("p").number(1).number(1).number(0).flag(false).text("A_LATER_GAME"));
        withDatabase(folder, database -> {
            Samples.record(database, List.of(Samples.lost("p", 1)));
            database.jdbc().update("update result set details = ?", (Object) later.toBytes());
        });
        assertThatThrownBy(() -> withDatabase(
                        folder,
                        database -> new RunResults(database, 1).iterator().next()))
                .hasMessageContaining("newer version of Levelproof");
    }

    @Test
    void aFileOfMostlyDeadPagesShrinks() {
        Path file = folder.resolve("levelproof.mv.db");
        withDatabase(folder, database -> {
            Samples.record(database, List.of(Samples.lost("p", 1)));
            for (int commit = 0; commit < 60; commit++) {
                database.jdbc().update("update run set input_digest = secure_rand(100000)");
            }
            assertThat(file.toFile().length()).isGreaterThan(5_000_000);
            database.compactOnCloseIfSparse();
        });
        assertThat(file.toFile().length()).isLessThan(500_000);
        assertThat(levelsIn(Location.in(folder))).isEqualTo(1);
    }

    @Test
    void aNewerDatabaseIsRefused() {
        withDatabase(
                folder,
                database -> database.jdbc()
                        .update("insert into " + HISTORY
                                + " values (99, '99', 'later', 'SQL', 'V99.sql', 0, 'sa', now(), 1, true)"));
        assertRefused(Location.in(folder), Access.CREATE, "newer version of Levelproof");
        assertRefused(Location.in(folder), Access.READ, "newer version of Levelproof");
    }

    @Test
    void anotherProgramsDatabaseIsRefused() throws SQLException {
        try (Connection other = DriverManager.getConnection("jdbc:h2:" + folder.resolve("levelproof"), "sa", "")) {
            other.createStatement().execute("create table scores (points int)");
        }
        assertRefused(Location.in(folder), Access.CREATE, "belongs to another program");
    }

    @Test
    void migrationsThatWereCutOffAreRepeated() {
        withDatabase(
                folder,
                database -> database.jdbc()
                        .execute("drop view all_results cascade; drop view all_findings cascade; drop view runs;"
                                + " delete from " + HISTORY
                                + " where \"version\" > '1'; update " + HISTORY
                                + " set \"success\" = false where \"version\" = '1'"));
        assertRefused(Location.in(folder), Access.READ, "run validate first");
        withDatabase(folder, database -> {
            assertThat(Samples.rows(database, "packs")).isZero();
            assertThat(Samples.rows(database, HISTORY + " where \"version\" is not null"))
                    .isEqualTo(Schema.VERSION);
        });
    }

    @Test
    void anUpgradeThatWasCutOffGoesOnWhereItEnded() {
        withDatabase(folder, database -> {
            Samples.record(
                    database,
                    IntStream.rangeClosed(1, 50)
                            .mapToObj(i -> Samples.solved("p", i, i))
                            .toList());
            database.jdbc()
                    .execute("drop view all_results cascade; delete from result_extra where id > 1006;"
                            + " delete from " + HISTORY
                            + " where \"version\" > '4'");
        });
        withDatabase(
                folder,
                database -> assertThat(Samples.rows(database, "results where fingerprint is not null"))
                        .isEqualTo(50));
    }

    /** If this fails, Spring Batch has changed its tables, and the databases that exist need a migration. */
    @Test
    void theJobRepositorysScriptIsTheOneReleased() throws IOException {
        assertThat(Samples.key(JobRepositoryTables.script("h2")).fingerprint()).isEqualTo(-5682934337999453621L);
        assertThat(Samples.key(JobRepositoryTables.script("postgresql")).fingerprint())
                .isEqualTo(-261291986061139141L);
    }

    private static long levelsIn(Location location) {
        return Database.use(location, Access.READ, database -> Samples.rows(database, "results"));
    }

    private static void assertRefused(Location location, Access access, String message) {
        assertThatThrownBy(() -> Database.use(location, access, database -> true))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining(message);
    }
}
