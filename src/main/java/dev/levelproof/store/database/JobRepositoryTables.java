package dev.levelproof.store.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.sql.SQLException;
import java.sql.Statement;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ClassPathResource;

/** The first migration: Spring Batch's own tables, from its own script, made safe to repeat. */
final class JobRepositoryTables implements JavaMigration {
    static final String DESCRIPTION = "levelproof job repository";

    private final Dialect dialect;

    JobRepositoryTables(Dialect dialect) {
        this.dialect = dialect;
    }

    @Override
    public MigrationVersion getVersion() {
        return MigrationVersion.fromVersion("1");
    }

    @Override
    public String getDescription() {
        return DESCRIPTION;
    }

    @Override
    public @Nullable Integer getChecksum() {
        return null;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }

    @Override
    public void migrate(Context context) throws IOException, SQLException {
        try (Statement statement = context.getConnection().createStatement()) {
            statement.execute(
                    script(dialect.name()).replaceAll("CREATE (TABLE|SEQUENCE) ", "CREATE $1 IF NOT EXISTS "));
        }
    }

    static String script(String dialect) throws IOException {
        return new ClassPathResource("org/springframework/batch/core/schema-" + dialect + ".sql")
                .getContentAsString(UTF_8);
    }
}
