package dev.levelproof.store;

import static org.junit.jupiter.api.Assumptions.abort;

import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A database of one test's own, on the server that {@code .ci/with-postgres} starts. It connects as a superuser. */
public final class Postgres implements AutoCloseable {
    private static final String SERVER = "LEVELPROOF_TEST_POSTGRES";

    private final String server = System.getenv(SERVER);
    private final String name = "test_" + UUID.randomUUID().toString().replace("-", "");

    public Postgres() {
        this("");
    }

    /** With these options of CREATE DATABASE. */
    public Postgres(String options) {
        connect(server).execute("create database " + name + " " + options);
    }

    /** Skips the calling tests, and says so, where there is no server. */
    public static void require() {
        if (System.getenv(SERVER) == null) {
            String missing = "no server is named; run them as .ci/with-postgres ./mvnw verify";
            System.err.println("SKIPPED the tests that need PostgreSQL: " + missing);
            abort(missing);
        }
    }

    public String name() {
        return name;
    }

    public String url() {
        return server.substring(0, server.lastIndexOf('/') + 1) + name;
    }

    public JdbcTemplate jdbc() {
        return connect(url());
    }

    public long count(String from) {
        return jdbc().queryForObject("select count(*) from " + from, Long.class);
    }

    /** Hands the database to a role without privileges, and returns that role's URL. */
    public String urlOfOrdinaryOwner(String password) {
        jdbc().execute("create role " + name + " login password '" + password + "';" + "alter database " + name
                + " owner to " + name);
        return url() + "?user=" + name;
    }

    private static JdbcTemplate connect(String url) {
        return new JdbcTemplate(new DriverManagerDataSource(url, System.getenv("PGUSER"), System.getenv("PGPASSWORD")));
    }

    @Override
    public void close() {
        connect(server).execute("drop database " + name + " with (force)");
        connect(server).execute("drop role if exists " + name);
    }
}
