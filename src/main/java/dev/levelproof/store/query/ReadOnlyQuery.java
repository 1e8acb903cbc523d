package dev.levelproof.store.query;

import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs a user's SQL: one statement that can neither write nor reach files, for a limited time. */
public final class ReadOnlyQuery {
    private static final String VIEWS =
            "runs, packs, worlds, results, findings, notes, factors and playtests, the last five also as"
                    + " all_results and so on";

    private static final Pattern NEWER_NAMES = Pattern.compile(
            "(?i)\\b((all_)?(notes|factors|playtests)|fingerprint|level_id|label|git_commit|git_branch)\\b");

    private static final String NOT_UPGRADED = " (an earlier version wrote this database, so it lacks the newer views"
            + " and columns; the next validate adds them, for the old runs too)";

    private final Source source;
    private volatile boolean abandoned;

    /** Takes the names of the columns, and then each row. */
    record Table(Consumer<List<String>> header, Consumer<List<@Nullable Object>> body) {}

    /** How one kind of database keeps a query harmless. */
    interface Source {
        void select(String sql, Duration limit, Table table) throws SQLException;

        RuntimeException explain(SQLException refusal);
    }

    private ReadOnlyQuery(Source source) {
        this.source = source;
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
        Database.use(location, Database.Access.READ, database -> {
            try {
                return new ReadOnlyQuery(sourceOf(database)).runWithin(sql, limit, new Table(header, body));
            } catch (StoreException e) {
                boolean mayNeedUpgrade =
                        !database.hasStatistics() && NEWER_NAMES.matcher(sql).find();
                throw mayNeedUpgrade ? new StoreException(e.getMessage() + NOT_UPGRADED, e) : e;
            }
        });
    }

    private static Source sourceOf(Database database) {
        Location location = database.location();
        return location.isShared() ? new PostgresQuery(database.connections()) : new H2Query(location);
    }

    /** H2 looks at its own timeout only between rows, so the query gets a thread that can be left behind. */
    private boolean runWithin(String sql, Duration limit, Table table) {
        Table untilAbandoned = new Table(table.header(), row -> {
            if (abandoned) {
                throw new CancellationException();
            }
            table.body().accept(row);
        });
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            source.select(sql, limit, untilAbandoned);
            return true;
        });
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

    private RuntimeException explain(Throwable failure) {
        if (failure instanceof OutOfMemoryError || failure instanceof StackOverflowError) {
            return tooLarge(failure);
        }
        if (failure instanceof SQLException refusal) {
            return source.explain(refusal);
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }

    static StoreException forbidden(Throwable cause) {
        return new StoreException("a query is one statement, and may only select from the views " + VIEWS, cause);
    }

    static StoreException noSuchView(String reason, Throwable cause) {
        return new StoreException(reason + "; the views are " + VIEWS, cause);
    }

    static StoreException failed(String reason, Throwable cause) {
        return new StoreException("the query failed: " + reason, cause);
    }

    static StoreException tooSlow(Throwable cause) {
        return new StoreException("the query ran out of time; narrow it, or raise --time-limit", cause);
    }

    static StoreException tooLarge(Throwable cause) {
        return new StoreException("the query ran out of memory; narrow it, or raise -Xmx in JAVA_OPTS", cause);
    }
}
