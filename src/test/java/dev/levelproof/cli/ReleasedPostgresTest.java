package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.store.Postgres;
import java.io.IOException;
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
    String kind() {
        return "postgresql";
    }

    @Override
    String restore(Release release) throws IOException {
        postgres.jdbc().execute(new String(unzip(release, "dump.sql.gz"), UTF_8));
        return postgres.url();
    }
}
