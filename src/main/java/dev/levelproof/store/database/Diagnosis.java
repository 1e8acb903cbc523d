package dev.levelproof.store.database;

import dev.levelproof.store.codec.BlobReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.TransactionSystemException;

/** Puts the failures of a database that are not faults of this program into its user's words. */
final class Diagnosis {
    private Diagnosis() {}

    /** A {@link StoreException} if the failure is one that a user can put right, or else the failure itself. */
    static RuntimeException of(RuntimeException failure, Location location) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = failure; cause != null && !causes.contains(cause); cause = causeOf(cause)) {
            if (cause instanceof StoreException explained) {
                return explained;
            }
            causes.add(cause);
        }
        // The deepest cause says the most: once a write has failed, H2 reports only that the database is closed.
        Throwable root = causes.get(causes.size() - 1);
        for (int i = causes.size() - 1; i >= 0; i--) {
            StoreException explained = explain(causes.get(i), root, location);
            if (explained != null) {
                return explained;
            }
        }
        return failure;
    }

    private static @Nullable StoreException explain(Throwable cause, Throwable root, Location location) {
        if (cause instanceof BlobReader.Damaged) {
            return damaged(location, cause);
        }
        return cause instanceof BlobReader.TooNew
                ? newer(location)
                : location.dialect().explain(cause, root);
    }

    /** A rollback that fails hides the failure that led to it. */
    private static @Nullable Throwable causeOf(Throwable failure) {
        return failure instanceof TransactionSystemException rollback
                ? rollback.getOriginalException()
                : failure.getCause();
    }

    static StoreException missing(Location location) {
        return new StoreException("there is no database at " + location + "; run validate first, or name it with --db");
    }

    static StoreException unwritable(Location location, @Nullable Throwable cause) {
        return new StoreException(
                "the database " + location
                        + " cannot be written; check its folder, or choose another with --out or --db",
                cause);
    }

    static StoreException newer(Location location) {
        return new StoreException("the database " + location
                + " was written by a newer version of Levelproof; upgrade, or choose another with --db");
    }

    static StoreException damaged(Location location, @Nullable Throwable cause) {
        return new StoreException(
                "the database " + location + " is damaged; restore a copy, or move it away to start a new one", cause);
    }

    static StoreException inUse(Location location, Throwable cause) {
        return new StoreException(
                "the database " + location + " is in use by another process; wait for it, or choose another with --db",
                cause);
    }

    static StoreException notCompacted(Location location) {
        return new StoreException("the rows are deleted, but the database " + location + " has not shrunk, as the"
                + " smaller copy that replaces it could not be written; make room on its disk and repeat the command");
    }

    static StoreException writeFailed(Location location, Throwable root) {
        String reason = root instanceof IOException && root.getMessage() != null ? " (" + root.getMessage() + ")" : "";
        return new StoreException(
                "writing to the database " + location + " failed" + reason
                        + "; make room on its disk and repeat the command, which goes on from what is stored",
                root);
    }
}
