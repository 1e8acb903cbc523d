package dev.levelproof.store.database;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** An open database. Its schema is this version's, or under {@link Access#READ} one that this version can read. */
public final class Database {
    /** What a command may do to a database. */
    public enum Access {
        /** Several processes may read at once. */
        READ,
        /** Delete from one that exists, or replace rows of it, while nobody reads. */
        DELETE,
        /** Add to it, and make it first if need be. */
        CREATE,
        /** Exchange messages, beside any other process. A worker never migrates a schema from under a manager. */
        WORK
    }

    private enum Compaction {
        NONE,
        IF_POSSIBLE,
        REQUIRED
    }

    private final Location location;
    private final Dialect dialect;
    private final DataSource connections;
    private final JdbcTemplate jdbc;
    private final PlatformTransactionManager transactions;
    private Compaction compaction = Compaction.NONE;
    private int schema = Schema.VERSION;

    private Database(Location location, DataSource connections) {
        this.location = location;
        this.dialect = location.dialect();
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
        try {
            Dialect.Pool pool = location.dialect().open(access);
            try {
                return new Database(location, pool.connections()).use(access, work);
            } finally {
                pool.close().run();
            }
        } catch (RuntimeException e) {
            throw Diagnosis.of(e, location);
        }
    }

    private <T> T use(Access access, Function<Database, T> work) {
        if (access != Access.WORK) {
            schema = Schema.bringUpToDate(this, access);
        }
        T result = work.apply(this);
        boolean failed = compaction != Compaction.NONE && !dialect.compact(this);
        if (failed && compaction == Compaction.REQUIRED) {
            throw Diagnosis.notCompacted(location);
        }
        return result;
    }

    /**
     * Whether the schema is this version's yet, which only {@link Access#WORK} leaves open.
     *
     * @throws StoreException if it never will be
     */
    public boolean isSetUp() {
        return Schema.versionOf(this) == Schema.VERSION;
    }

    /** False for a database that an earlier version wrote, if it is only being read. */
    public boolean hasStatistics() {
        return schema >= Schema.WITH_STATISTICS;
    }

    /** Likewise. */
    public boolean hasMechanics() {
        return schema >= Schema.WITH_MECHANICS;
    }

    boolean hasWorlds() {
        return schema >= Schema.WITH_WORLDS;
    }

    /** Fails if the locks that keep other processes out are gone, which each new transaction finds out by itself. */
    public void checkStillHeld() {
        try {
            connections.getConnection().close();
        } catch (SQLException e) {
            throw explain(new IllegalStateException(e));
        }
    }

    /** A {@link StoreException} if the failure is one that a user can put right, or else the failure itself. */
    public RuntimeException explain(RuntimeException failure) {
        return Diagnosis.of(failure, location);
    }

    /** The failure to throw where its rows contradict each other. */
    public StoreException damaged() {
        return Diagnosis.damaged(location, null);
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

    public JdbcTemplate jdbc() {
        return jdbc;
    }

    /** Gives dead space back to the file system, if there is enough of it, and room to do so. */
    public void compactOnCloseIfSparse() {
        compaction = dialect.isSparse(this) ? Compaction.IF_POSSIBLE : Compaction.NONE;
    }

    /** Gives the space of deleted rows back to the file system, or else makes {@link #use} fail. */
    public void compactOnClose() {
        compaction = Compaction.REQUIRED;
    }

    /** Explains a failure to read at once: a merge has several databases open, and must blame the right one. */
    public <T> List<T> read(String sql, RowMapper<T> mapper, Object... values) {
        try {
            return jdbc.query(sql, mapper, values);
        } catch (RuntimeException e) {
            throw explain(e);
        }
    }

    /** The first column of a query. */
    public List<Long> ids(String sql, Object... values) {
        return read(sql, (row, number) -> row.getLong(1), values);
    }

    /** Inserts one row into a table whose {@code id} is generated, and returns that. */
    public long insert(String sql, @Nullable Object... values) {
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
    public void updateAll(String sql, List<@Nullable Object[]> rows) {
        if (!rows.isEmpty()) {
            jdbc.execute(sql, (PreparedStatement statement) -> {
                for (@Nullable Object[] row : rows) {
                    bind(statement, row);
                    statement.addBatch();
                }
                return statement.executeBatch();
            });
        }
    }

    /** Spring's own binding asks the driver for the type of every null, which costs more than the row. */
    private void bind(PreparedStatement statement, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i] instanceof String text ? dialect.storable(text) : values[i]);
        }
    }
}
