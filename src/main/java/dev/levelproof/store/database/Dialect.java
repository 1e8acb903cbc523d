package dev.levelproof.store.database;

import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** All that differs between the kinds of database, for one {@link Location}. */
interface Dialect {
    /** Connections, with whatever keeps other processes out until they are closed. */
    record Pool(DataSource connections, Runnable close) {}

    /** As Spring Batch's scripts and the folders of migrations spell it. */
    String name();

    /** A query for the names of the schema's tables, in lower case. */
    String tableNames();

    Pool open(Database.Access access);

    /** One cause of a failure in its user's words, or null if it is nothing that a user can put right. */
    @Nullable
    StoreException explain(Throwable cause, Throwable root);

    /** Text as a column can hold it. */
    default String storable(String text) {
        return text;
    }

    /** Opens views to {@code query}, where that runs as a user of its own. */
    default void grantToQueries(Database database, String views) {}

    /** Whether so much of its space is dead that {@link #compact} would pay. */
    default boolean isSparse(Database database) {
        return false;
    }

    /**
     * Gives dead space back, where the database does not do that itself. Nothing may use it afterwards.
     *
     * @return false if that failed, which leaves the data as it was
     */
    default boolean compact(Database database) {
        return true;
    }
}
