package dev.levelproof.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcConnectionPool;
import org.h2.jdbcx.JdbcDataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** An open database whose schema is this version's. */
public final class Database {
    /** Ids of results and outcomes are this times the id of their section or batch, plus their place in it. */
    static final int BLOCK = 1000;

    private static final int LEAST_LIVE_PERCENT = 60;
    private static final long SMALL_FILE_BYTES = 4 << 20;

    /** What a command may do to a database. */
    public enum Access {
        /** Several processes may read at once. */
        READ,
        /** Change one that exists. */
        WRITE,
        /** Change it, and make it first if need be. */
        CREATE
    }

    private final Location location;
    private final DataSource connections;
    private final JdbcTemplate jdbc;
    private final PlatformTransactionManager transactions;
    private boolean compactOnClose;

    private Database(Location location, DataSource connections) {
        this.location = location;
        this.connections = connections;
        this.jdbc = new JdbcTemplate(connections);
        this.transactions = new DataSourceTransactionManager(connections);
    }

    /**
     * Opens a database for the length of some work.
     *
     * @throws StoreException if it is missing, in use, damaged, newer than this version, or on a full disk
     */
    public static <T> T use(Location location, Access access, Function<Database, T> work) {
        prepareFile(location, access);
        JdbcConnectionPool pool = JdbcConnectionPool.create(dataSource(location, access));
        try {
            Database database = new Database(location, pool);
            Schema.bringUpToDate(database, access);
            T result = work.apply(database);
            if (database.compactOnClose) {
                database.jdbc.execute("shutdown compact");
            }
            return result;
        } catch (RuntimeException e) {
            throw Diagnosis.of(e, location);
        } finally {
            pool.dispose();
        }
    }

    private static void prepareFile(Location location, Access access) {
        Path file = location.file();
        if (file == null) {
            return;
        }
        if (access != Access.CREATE && !Files.exists(file)) {
            throw Diagnosis.missing(location);
        }
        Path folder = file.toAbsolutePath().getParent();
        try {
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw Diagnosis.unwritable(location, e);
        }
        // H2 would open such a file read-only without a word, and fail at the first write.
        if (access != Access.READ && !Files.isWritable(Files.exists(file) ? file : folder)) {
            throw Diagnosis.unwritable(location, null);
        }
    }

    private static JdbcDataSource dataSource(Location location, Access access) {
        // H2's own shutdown hook would close the file under a job that is still stopping.
        List<String> settings = new ArrayList<>(List.of("USER=sa", "DB_CLOSE_ON_EXIT=FALSE", "TRACE_LEVEL_FILE=0"));
        if (access == Access.READ) {
            settings.add("ACCESS_MODE_DATA=r");
        } else {
            // With any write delay, a killed process loses rows that it has committed. H2's compaction at each close
            // rewrites much of a large file to its end, which takes seconds and doubles its size.
            settings.addAll(List.of("WRITE_DELAY=0", "MAX_COMPACT_TIME=0", "COMPRESS=TRUE"));
        }
        if (access != Access.CREATE) {
            settings.add("IFEXISTS=TRUE");
        }
        StringBuilder url = new StringBuilder(location.url());
        String given = location.url().toUpperCase(Locale.ROOT);
        for (String setting : settings) {
            if (!given.contains(";" + setting.substring(0, setting.indexOf('=') + 1))) {
                url.append(';').append(setting);
            }
        }
        JdbcDataSource source = new JdbcDataSource();
        source.setURL(url.toString());
        source.setUser(null);
        return source;
    }

    public Location location() {
        return location;
    }

    public DataSource connections() {
        return connections;
    }

    public PlatformTransactionManager transactions() {
        return transactions;
    }

    /** Commits all of the work or none. */
    public void inTransaction(Runnable work) {
        new TransactionTemplate(transactions).executeWithoutResult(status -> work.run());
    }

    JdbcTemplate jdbc() {
        return jdbc;
    }

    /** Each commit leaves dead pages. Waiting until they are many keeps the cost in step with what is written. */
    public void compactOnCloseIfSparse() {
        double livePercent = fileFigure("FILL_RATE") * fileFigure("CHUNKS_FILL_RATE") / 100.0;
        compactOnClose = livePercent < LEAST_LIVE_PERCENT && fileFigure("FILE_SIZE") > SMALL_FILE_BYTES;
    }

    /** Zero for a database that has no file. */
    private long fileFigure(String name) {
        String sql = "select coalesce(max(setting_value), '0') from information_schema.settings where setting_name = ?";
        return ids(sql, "info." + name).get(0);
    }

    /** Gives the space of deleted rows back to the file system. */
    void compactOnClose() {
        compactOnClose = true;
    }

    /** Explains a failure to read at once: a merge has several databases open, and must blame the right one. */
    <T> List<T> read(String sql, RowMapper<T> mapper, Object... values) {
        try {
            return jdbc.query(sql, mapper, values);
        } catch (RuntimeException e) {
            throw Diagnosis.of(e, location);
        }
    }

    /** The first column of a query. */
    List<Long> ids(String sql, Object... values) {
        return read(sql, (row, number) -> row.getLong(1), values);
    }

    /** Inserts one row into a table whose {@code id} is generated, and returns that. */
    long insert(String sql, @Nullable Object... values) {
        GeneratedKeyHolder key = new GeneratedKeyHolder();
        jdbc.update(
                connection -> {
                    PreparedStatement statement = connection.prepareStatement(sql, new String[] {"id"});
                    bind(statement, values);
                    return statement;
                },
                key);
        return Objects.requireNonNull(key.getKey()).longValue();
    }

    /** Runs a statement once for each row of values, as one batch. */
    void updateAll(String sql, List<@Nullable Object[]> rows) {
        if (!rows.isEmpty()) {
            jdbc.batchUpdate(sql, rows, rows.size(), Database::bind);
        }
    }

    /** Spring's own binding asks the driver for the type of every null, which costs more than the row. */
    private static void bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
    }
}
