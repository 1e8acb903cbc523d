package dev.levelproof.store.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.levelproof.store.database.Database.Access;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** PostgreSQL. Advisory locks, one set for each schema, keep other processes out; they end with their process. */
public final class PostgresDialect implements Dialect {
    /** The first half of the key of the lock that the one writer holds. The second half is {@link #SCHEMA}. */
    private static final int WRITER_LOCK = 0x4C50_0001;

    private static final String SCHEMA = "(select oid::int from pg_namespace where nspname = current_schema)";

    /** The id of the server process that holds the writer's lock, or null. */
    public static final String WRITER = "(select pid from pg_locks where locktype = 'advisory' and granted"
            + " and classid::int = " + WRITER_LOCK + " and objid::int = " + SCHEMA
            + " and database = (select oid from pg_database where datname = current_database()))";

    /** Readers share it, and a process that deletes has it alone. */
    private static final int READER_LOCK = 0x4C50_0002;

    private static final int OLDEST_SERVER = 14;
    /** A worker's pool grows on demand, to a connection for each thread. */
    private static final int MOST_FOR_A_WORKER = 2048;
    /** A job takes these at once and keeps them, as its workers may take all that the server has left. */
    private static final int MOST_FOR_OTHERS = 5;

    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration REPLY_TIMEOUT = Duration.ofMinutes(2);

    /** The server notices within 40 s that a machine has gone, and frees its locks and its levels. */
    private static final String KEEP_ALIVE =
            "set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 5; set tcp_keepalives_count = 4;";

    /**
     * A session has nothing to say while a level is slow, and one that the server ended would take its locks with it.
     * Only PostgreSQL 17 and later have {@code transaction_timeout}.
     */
    private static final String NO_TIME_LIMITS = """
            set idle_session_timeout = 0;
            select set_config(name, '0', false) from pg_settings where name = 'transaction_timeout';""";

    /**
     * A worker speaks every second, unless it hangs. Its commits need not wait for the disk: if a crash undoes one, the
     * request is back, and a manager that has taken the reply has forced it to the disk with its own commit.
     */
    private static final String WORKERS_SESSION =
            "set idle_in_transaction_session_timeout = '60s'; set synchronous_commit = off";

    /** A job sits in its transaction for as long as a level is slow. */
    private static final String OTHERS_SESSION =
            "set idle_in_transaction_session_timeout = 0; set statement_timeout = 0";

    private final Location location;

    PostgresDialect(Location location) {
        this.location = location;
    }

    static boolean understands(String url) {
        return Driver.parseURL(url, null) != null;
    }

    @Override
    public String name() {
        return "postgresql";
    }

    /** Unlike the standard's view, this one also lists the tables that the user may not read. */
    @Override
    public String tableNames() {
        return "select tablename from pg_tables where schemaname = current_schema";
    }

    @Override
    public Pool open(Access access) {
        HikariDataSource pool = new HikariDataSource(configuration(access));
        try {
            checkServer(new JdbcTemplate(pool));
            return new Pool(access == Access.WORK ? pool : locked(pool, access), pool::close);
        } catch (RuntimeException e) {
            pool.close();
            throw e;
        }
    }

    private HikariConfig configuration(Access access) {
        HikariConfig pool = new HikariConfig();
        pool.setPoolName("levelproof");
        pool.setDriverClassName(Driver.class.getName());
        pool.setJdbcUrl(location.url());
        // The URL's own user wins. Where PGPASSWORD is not set, the driver reads the password file.
        pool.setUsername(System.getenv("PGUSER"));
        pool.setPassword(System.getenv("PGPASSWORD"));
        pool.setMinimumIdle(access == Access.CREATE ? MOST_FOR_OTHERS : 1);
        pool.setMaximumPoolSize(access == Access.WORK ? MOST_FOR_A_WORKER : MOST_FOR_OTHERS);
        pool.setMaxLifetime(0);
        pool.setConnectionTimeout(CONNECT_TIMEOUT.toMillis());
        if (access != Access.CREATE) {
            pool.setIdleTimeout(IDLE_TIMEOUT.toMillis());
        }
        pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");
        pool.setConnectionInitSql(
                KEEP_ALIVE + NO_TIME_LIMITS + (access == Access.WORK ? WORKERS_SESSION : OTHERS_SESSION));
        pool.addDataSourceProperty("ApplicationName", access == Access.WORK ? "levelproof worker" : "levelproof");
        pool.addDataSourceProperty("reWriteBatchedInserts", "true");
        if (access != Access.READ) {
            pool.addDataSourceProperty("socketTimeout", String.valueOf(REPLY_TIMEOUT.toSeconds()));
        }
        return pool;
    }

    private void checkServer(JdbcTemplate jdbc) {
        Map<String, @Nullable Object> server = jdbc.queryForMap("""
                select current_setting('server_version_num')::int / 10000 >= ? as recent,
                       current_setting('server_encoding') in ('UTF8', 'SQL_ASCII') as unicode,
                       current_schema is not null as placed""", OLDEST_SERVER);
        require(server.get("recent"), "is on too old a server; use PostgreSQL " + OLDEST_SERVER + " or later");
        require(server.get("unicode"), "cannot hold every title; use one that is made with ENCODING 'UTF8'");
        require(server.get("placed"), "has no such schema, or this user may not use it; create it, or check --db");
    }

    private void require(@Nullable Object holds, String otherwise) {
        if (!Objects.equals(holds, true)) {
            throw new StoreException("the database " + location + " " + otherwise);
        }
    }

    /**
     * Takes the locks on a connection that is never given back: closing the pool ends it, and them with it. It waits a
     * moment, since the locks of a process that has just ended outlive it by a little.
     */
    private static DataSource locked(DataSource pool, Access access) {
        Connection holder = DataSourceUtils.getConnection(pool);
        JdbcTemplate session = new JdbcTemplate(new SingleConnectionDataSource(holder, true));
        session.execute("set lock_timeout = '2s'");
        if (access != Access.READ) {
            session.execute("select pg_advisory_lock(" + WRITER_LOCK + ", " + SCHEMA + ")");
        }
        String function = access == Access.DELETE ? "pg_advisory_lock" : "pg_advisory_lock_shared";
        session.execute("select " + function + "(" + READER_LOCK + ", " + SCHEMA + ")");
        return new DelegatingDataSource(pool) {
            /** The pool would reconnect after a restart of the server, and the work go on without its locks. */
            @Override
            public Connection getConnection() throws SQLException {
                try (Statement ping = holder.createStatement()) {
                    ping.execute("select");
                }
                return super.getConnection();
            }
        };
    }

    @Override
    public @Nullable StoreException explain(Throwable cause, Throwable root) {
        return cause instanceof SQLException failure ? PostgresFailures.explain(failure, location) : null;
    }

    /** PostgreSQL's text cannot hold a NUL. The whole result, in its binary column, keeps it. */
    @Override
    public String storable(String text) {
        return text.replace('\0', '\uFFFD');
    }
}
