package dev.levelproof.store.query;

import dev.levelproof.store.database.PostgresFailures;
import dev.levelproof.store.database.StoreException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;

/**
 * A user's SQL on PostgreSQL, in a read-only transaction that is rolled back.
 *
 * <p>That alone is too little: the driver would run "commit; drop ..." as two statements, and a superuser's select can
 * reach files. So the SQL is the argument of a temporary function that opens it as a cursor, which takes one query
 * only. For a superuser the function runs as a role that may only read, and inside it the role cannot be changed back.
 */
final class PostgresQuery implements ReadOnlyQuery.Source {
    private static final int ROWS_PER_FETCH = 1000;

    /** The fetch that finds nothing gives a last row of nulls, so even an empty result has its columns' names. */
    private static final String PREPARE = """
            set transaction read write;
            create function pg_temp.rows_of(query text) returns setof json language plpgsql security definer as $$
            declare
                reading refcursor;
                latest record;
            begin
                open reading no scroll for execute query;
                loop
                    fetch reading into latest;
                    return next row_to_json(latest);
                    exit when not found;
                end loop;
            end $$;
            do $$ begin
                if current_setting('is_superuser')::boolean then
                    alter function pg_temp.rows_of(text) owner to pg_read_all_data;
                end if;
            end $$;
            set local timezone = 'UTC';
            set transaction read only;
            """;

    private final DataSource connections;
    private final JsonFactory json = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNumberLength(Integer.MAX_VALUE)
                    .maxNestingDepth(Integer.MAX_VALUE)
                    .build())
            .build();

    PostgresQuery(DataSource connections) {
        this.connections = connections;
    }

    private record Row(List<String> names, List<@Nullable Object> values) {}

    @Override
    public void select(String sql, Duration limit, ReadOnlyQuery.Table table) throws SQLException {
        // The pool rolls back what a connection has open when it is given back.
        try (Connection connection = connections.getConnection();
                Statement prepare = connection.createStatement();
                PreparedStatement select = connection.prepareStatement("select * from pg_temp.rows_of(?)")) {
            connection.setAutoCommit(false);
            prepare.execute(
                    PREPARE + "set local statement_timeout = " + Math.min(limit.toMillis() + 1, Integer.MAX_VALUE));
            select.setString(1, sql);
            select.setFetchSize(ROWS_PER_FETCH);
            try (ResultSet rows = select.executeQuery()) {
                rows.next();
                Row row = parse(rows.getString(1));
                table.header().accept(row.names());
                for (; rows.next(); row = parse(rows.getString(1))) {
                    table.body().accept(row.values());
                }
            }
        }
    }

    private Row parse(String object) {
        Row row = new Row(new ArrayList<>(), new ArrayList<>());
        try (JsonParser parser = json.createParser(ObjectReadContext.empty(), object.toCharArray())) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                row.names().add(parser.currentName());
                row.values().add(nextValue(parser, object));
            }
        }
        return row;
    }

    /** An array or a record stays JSON, as text. */
    private static @Nullable Object nextValue(JsonParser parser, String object) {
        return switch (parser.nextToken()) {
            case VALUE_NULL -> null;
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDecimalValue();
            case START_ARRAY, START_OBJECT -> {
                int start = (int) parser.currentTokenLocation().getCharOffset();
                yield object.substring(
                        start, (int) parser.skipChildren().currentLocation().getCharOffset());
            }
            default -> parser.getString();
        };
    }

    @Override
    public StoreException explain(SQLException refusal) {
        String reason = PostgresFailures.reason(refusal);
        return switch (String.valueOf(refusal.getSQLState())) {
            case "57014" -> ReadOnlyQuery.tooSlow(refusal);
            // A write, or no single query to open as a cursor.
            case "25006", "42P11" -> ReadOnlyQuery.forbidden(refusal);
            case "42P01" -> ReadOnlyQuery.noSuchView(reason, refusal);
            default -> ReadOnlyQuery.failed(reason, refusal);
        };
    }
}
