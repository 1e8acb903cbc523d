package dev.levelproof.store.database;

import java.net.UnknownHostException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** What PostgreSQL's errors mean to a user. The codes are those of appendix A of its manual. */
public final class PostgresFailures {
    /** What the pool says, with no code, of a connection that has failed before. */
    private static final String POOLED_CONNECTION_CLOSED = "Connection is closed";

    private PostgresFailures() {}

    static @Nullable StoreException explain(SQLException failure, Location location) {
        String database = "the database " + location;
        String state = String.valueOf(failure.getSQLState());
        // The driver has one code for having no password to answer with, and for a server without SSL.
        boolean noPassword = state.equals("08004") && reason(failure).contains("password");
        return switch (noPassword ? "28P01" : state) {
            case "28000", "28P01" ->
                new StoreException(
                        database + " refuses the login (" + reason(failure)
                                + "); name the user in the URL or PGUSER,"
                                + " and put the password in PGPASSWORD or ~/.pgpass",
                        failure);
            case "3D000" ->
                new StoreException(database + " does not exist; make it with createdb, or check --db", failure);
            case "42501", "25006" ->
                new StoreException(
                        database + " does not allow this (" + reason(failure) + "); connect as the owner of its schema",
                        failure);
            case "22023", "42704" ->
                new StoreException(database + " cannot be opened (" + reason(failure) + "); check --db", failure);
            case "55P03" -> Diagnosis.inUse(location, failure);
            case "53100" -> Diagnosis.writeFailed(location, failure);
            case "XX001", "XX002" -> Diagnosis.damaged(location, failure);
            case "53300" ->
                new StoreException(
                        database + " takes no more connections; raise its max_connections, or use fewer --threads",
                        failure,
                        true);
            default ->
                isConnectionFailure(failure, state)
                        ? new StoreException(
                                "no connection to " + database + " (" + reason(failure)
                                        + "); check the server and --db",
                                failure,
                                true)
                        : null;
        };
    }

    /** It broke or was never made, the server is stopping or starting, or it ended a session that was silent. */
    private static boolean isConnectionFailure(SQLException failure, String state) {
        return state.startsWith("08")
                || state.startsWith("57P")
                || state.equals("25P03")
                || failure instanceof SQLTransientConnectionException
                || POOLED_CONNECTION_CLOSED.equals(failure.getMessage());
    }

    /** In one line, without the severity, position and context that the driver adds. */
    public static String reason(SQLException failure) {
        ServerErrorMessage server = failure instanceof PSQLException driver ? driver.getServerErrorMessage() : null;
        Throwable source = Objects.requireNonNullElse(failure.getCause(), failure);
        String message = server != null
                ? server.getMessage()
                : source instanceof UnknownHostException ? "unknown host" : source.getMessage();
        return Objects.requireNonNullElse(message, "it was closed")
                .replaceAll("\\s+", " ")
                .replaceFirst("\\.$", "");
    }
}
