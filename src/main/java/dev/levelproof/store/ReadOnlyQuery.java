package dev.levelproof.store;

import java.io.StringReader;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.h2.api.ErrorCode;
import org.h2.jdbc.JdbcException;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.util.ScriptReader;
import org.jspecify.annotations.Nullable;

/**
 * Runs a user's SQL. It is one statement, on a file that is open for reading only, as a user who may read the views
 * and nothing else, and for a limited time.
 */
public final class ReadOnlyQuery {
    private static final String VIEWS = "results, findings, packs, runs, all_results and all_findings";

    private final String sql;
    private final Consumer<List<String>> header;
    private final Consumer<List<@Nullable Object>> body;
    private volatile boolean abandoned;

    private ReadOnlyQuery(String sql, Consumer<List<String>> header, Consumer<List<@Nullable Object>> body) {
        this.sql = sql;
        this.header = header;
        this.body = body;
    }

    /**
     * Hands over the names of the columns, then each row as it comes. A value is text, a number, a boolean or null.
     *
     * @throws StoreException if the SQL is wrong, is refused, or outlasts the limit
     */
    public static void run(
            Location location,
            String sql,
            Duration limit,
            Consumer<List<String>> header,
            Consumer<List<@Nullable Object>> body) {
        ReadOnlyQuery query = new ReadOnlyQuery(onlyStatement(sql), header, body);
        Database.use(location, Database.Access.READ, database -> query.runWithin(location, limit));
    }

    private static String onlyStatement(String sql) {
        List<String> statements = new ArrayList<>();
        try (ScriptReader script = new ScriptReader(new StringReader(sql))) {
            script.setSkipRemarks(true);
            for (String next = script.readStatement(); next != null; next = script.readStatement()) {
                if (!next.isBlank()) {
                    statements.add(next);
                }
            }
        }
        if (statements.size() != 1) {
            throw new StoreException("give exactly one SQL statement, not " + statements.size());
        }
        return statements.get(0);
    }

    /** H2 looks at its own timeout only between rows, so the query gets a thread that can be left behind. */
    private boolean runWithin(Location location, Duration limit) {
        FutureTask<Boolean> task = new FutureTask<>(() -> execute(location, limit));
        Thread thread = new Thread(task, "query");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw tooSlow(e);
        } catch (ExecutionException e) {
            throw explain(Objects.requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StoreException("the query was interrupted", e);
        } finally {
            abandoned = true;
        }
    }

    private boolean execute(Location location, Duration limit) throws SQLException {
        JdbcDataSource source = new JdbcDataSource();
        // Lazily, so that a million rows pass through a view without all being in memory.
        source.setURL(location.urlWithoutSettings() + ";IFEXISTS=TRUE;LAZY_QUERY_EXECUTION=TRUE");
        try (Connection connection = source.getConnection("reader", "");
                Statement statement = connection.createStatement()) {
            statement.setQueryTimeout((int) Math.min(limit.toSeconds() + 1, Integer.MAX_VALUE / 1000));
            try (ResultSet rows = statement.executeQuery(sql)) {
                List<String> names = names(rows.getMetaData());
                header.accept(names);
                while (rows.next() && !abandoned) {
                    List<@Nullable Object> values = new ArrayList<>(names.size());
                    for (int column = 1; column <= names.size(); column++) {
                        values.add(value(rows, column));
                    }
                    body.accept(values);
                }
            }
        }
        return true;
    }

    /** H2 puts names that are not quoted in upper case; users write them, and the docs show them, in lower. */
    private List<String> names(ResultSetMetaData columns) throws SQLException {
        List<String> names = new ArrayList<>();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            String name = columns.getColumnLabel(column);
            names.add(sql.contains('"' + name + '"') ? name : name.toLowerCase(Locale.ROOT));
        }
        return names;
    }

    private static @Nullable Object value(ResultSet rows, int column) throws SQLException {
        Object value = rows.getObject(column);
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return value;
        }
        if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        }
        return value instanceof Temporal ? value.toString() : rows.getString(column);
    }

    private static RuntimeException explain(Throwable failure) {
        if (failure instanceof OutOfMemoryError || failure instanceof StackOverflowError) {
            return tooLarge(failure);
        }
        if (!(failure instanceof SQLException refusal)) {
            return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
        }
        String reason = refusal instanceof JdbcException h2 ? h2.getOriginalMessage() : refusal.getMessage();
        String line = String.valueOf(reason).replaceAll("\\s+", " ");
        return switch (refusal.getErrorCode()) {
            case ErrorCode.STATEMENT_WAS_CANCELED -> tooSlow(refusal);
            case ErrorCode.OUT_OF_MEMORY -> tooLarge(refusal);
            case ErrorCode.METHOD_ONLY_ALLOWED_FOR_QUERY,
                    ErrorCode.NOT_ENOUGH_RIGHTS_FOR_1,
                    ErrorCode.ADMIN_RIGHTS_REQUIRED,
                    ErrorCode.DATABASE_IS_READ_ONLY ->
                new StoreException("a query may only select from the views " + VIEWS, refusal);
            case ErrorCode.TABLE_OR_VIEW_NOT_FOUND_1, ErrorCode.TABLE_OR_VIEW_NOT_FOUND_WITH_CANDIDATES_2 ->
                new StoreException(line + "; the views are " + VIEWS, refusal);
            default -> new StoreException("the query failed: " + line, refusal);
        };
    }

    private static StoreException tooSlow(Throwable cause) {
        return new StoreException("the query ran out of time; narrow it, or raise --time-limit", cause);
    }

    private static StoreException tooLarge(Throwable cause) {
        return new StoreException("the query ran out of memory; narrow it, or raise -Xmx in JAVA_OPTS", cause);
    }
}
