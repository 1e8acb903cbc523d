package dev.levelproof.store.query;

import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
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
import org.h2.api.ErrorCode;
import org.h2.jdbc.JdbcException;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.util.ScriptReader;
import org.jspecify.annotations.Nullable;

/** A user's SQL on H2: the file is open for reading only, and the user may select from the views and nothing else. */
final class H2Query implements ReadOnlyQuery.Source {
    private final Location location;

    H2Query(Location location) {
        this.location = location;
    }

    @Override
    public void select(String sql, Duration limit, ReadOnlyQuery.Table table) throws SQLException {
        String query = onlyStatement(sql);
        JdbcDataSource source = new JdbcDataSource();
        // Lazily, so that a million rows pass through a view without all being in memory.
        source.setURL(location.urlWithoutSettings() + ";IFEXISTS=TRUE;LAZY_QUERY_EXECUTION=TRUE");
        try (Connection connection = source.getConnection("reader", "");
                Statement statement = connection.createStatement()) {
            statement.setQueryTimeout((int) Math.min(limit.toSeconds() + 1, Integer.MAX_VALUE / 1000));
            try (ResultSet rows = statement.executeQuery(query)) {
                List<String> names = names(query, rows.getMetaData());
                table.header().accept(names);
                while (rows.next()) {
                    List<@Nullable Object> values = new ArrayList<>(names.size());
                    for (int column = 1; column <= names.size(); column++) {
                        values.add(value(rows, column));
                    }
                    table.body().accept(values);
                }
            }
        }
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

    /** H2 puts names that are not quoted in upper case; users write them, and the docs show them, in lower. */
    private static List<String> names(String sql, ResultSetMetaData columns) throws SQLException {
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

    @Override
    public StoreException explain(SQLException refusal) {
        String message = refusal instanceof JdbcException h2 ? h2.getOriginalMessage() : refusal.getMessage();
        String reason = String.valueOf(message).replaceAll("\\s+", " ");
        return switch (refusal.getErrorCode()) {
            case ErrorCode.STATEMENT_WAS_CANCELED -> ReadOnlyQuery.tooSlow(refusal);
            case ErrorCode.OUT_OF_MEMORY -> ReadOnlyQuery.tooLarge(refusal);
            case ErrorCode.METHOD_ONLY_ALLOWED_FOR_QUERY,
                    ErrorCode.NOT_ENOUGH_RIGHTS_FOR_1,
                    ErrorCode.ADMIN_RIGHTS_REQUIRED,
                    ErrorCode.DATABASE_IS_READ_ONLY -> ReadOnlyQuery.forbidden(refusal);
            case ErrorCode.TABLE_OR_VIEW_NOT_FOUND_1, ErrorCode.TABLE_OR_VIEW_NOT_FOUND_WITH_CANDIDATES_2 ->
                ReadOnlyQuery.noSuchView(reason, refusal);
            default -> ReadOnlyQuery.failed(reason, refusal);
        };
    }
}
