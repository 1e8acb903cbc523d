package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.store.Postgres;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;

class ReleasedPostgresTest extends ReleasedDatabaseContract {
    private final Postgres postgres = new Postgres();

    @BeforeAll
    static void requireServer() {
        Postgres.require();
    }

    @AfterEach
    void dropDatabase() {
        postgres.close();
    }

    @Override
    Path recorded() {
        return Path.of(RELEASE, "postgresql");
    }

    @Override
    String restore() throws IOException {
        postgres.jdbc().execute(new String(unzip("dump.sql.gz"), UTF_8));
        return postgres.url();
    }
}
