package dev.levelproof.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.h2.api.ErrorCode;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;

/** Puts the failures of a database that are not faults of this program into its user's words. */
final class Diagnosis {
    private Diagnosis() {}

    /** A {@link StoreException} if the failure is one that a user can mend, or else the failure itself. */
    static RuntimeException of(RuntimeException failure, Location location) {
        List<Throwable> causes = new ArrayList<>();
        for (Throwable cause = failure; cause != null && !causes.contains(cause); cause = cause.getCause()) {
            if (cause instanceof StoreException explained) {
                return explained;
            }
            causes.add(cause);
        }
        // The deepest cause says the most: once a write has failed, H2 reports only that the database is closed.
        Throwable root = causes.get(causes.size() - 1);
        for (int i = causes.size() - 1; i >= 0; i--) {
            StoreException explained = null;
            if (causes.get(i) instanceof Unpacker.Damaged) {
                explained = damaged(location, failure);
            } else if (causes.get(i) instanceof MVStoreException e) {
                explained = ofFile(e, root, location);
            } else if (causes.get(i) instanceof SQLException e) {
                explained = ofSql(e, root, location);
            }
            if (explained != null) {
                return explained;
            }
        }
        return failure;
    }

    private static @Nullable StoreException ofFile(MVStoreException failure, Throwable root, Location location) {
        return switch (failure.getErrorCode()) {
            case DataUtils.ERROR_FILE_LOCKED -> inUse(location, failure);
            case DataUtils.ERROR_WRITING_FAILED -> writeFailed(location, root);
            case DataUtils.ERROR_UNSUPPORTED_FORMAT -> newer(location);
            case DataUtils.ERROR_READING_FAILED ->
                root instanceof AccessDeniedException ? unreadable(location, root) : damaged(location, failure);
            case DataUtils.ERROR_FILE_CORRUPT, DataUtils.ERROR_CHUNK_NOT_FOUND, DataUtils.ERROR_TRANSACTION_CORRUPT ->
                damaged(location, failure);
            default -> null;
        };
    }

    private static @Nullable StoreException ofSql(SQLException failure, Throwable root, Location location) {
        return switch (failure.getErrorCode()) {
            case ErrorCode.DATABASE_ALREADY_OPEN_1 -> inUse(location, failure);
            case ErrorCode.DATABASE_NOT_FOUND_WITH_IF_EXISTS_1 -> missing(location);
            case ErrorCode.FILE_CORRUPTED_1 -> damaged(location, failure);
            case ErrorCode.IO_EXCEPTION_1, ErrorCode.IO_EXCEPTION_2 -> writeFailed(location, root);
            case ErrorCode.DATABASE_IS_READ_ONLY, ErrorCode.FILE_CREATION_FAILED_1 -> unwritable(location, failure);
            case ErrorCode.WRONG_USER_OR_PASSWORD ->
                new StoreException(
                        "the database " + location + " refuses the user name or password; check --db", failure);
            case ErrorCode.URL_RELATIVE_TO_CWD,
                    ErrorCode.URL_FORMAT_ERROR_2,
                    ErrorCode.UNSUPPORTED_SETTING_1,
                    ErrorCode.UNSUPPORTED_SETTING_COMBINATION,
                    ErrorCode.INVALID_DATABASE_NAME_1,
                    ErrorCode.CONNECTION_BROKEN_1 ->
                new StoreException(
                        "H2 cannot open " + location + " (its error " + failure.getErrorCode() + "); check --db",
                        failure);
            default -> null;
        };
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

    private static StoreException inUse(Location location, Throwable cause) {
        return new StoreException(
                "the database " + location + " is in use by another process; wait for it, or choose another with --db",
                cause);
    }

    private static StoreException unreadable(Location location, Throwable cause) {
        return new StoreException("the database " + location + " cannot be read; check its permissions", cause);
    }

    private static StoreException writeFailed(Location location, Throwable root) {
        String reason = root instanceof IOException && root.getMessage() != null ? " (" + root.getMessage() + ")" : "";
        return new StoreException(
                "writing to the database " + location + " failed" + reason
                        + "; make room on its disk and repeat the command, which goes on from what is stored",
                root);
    }
}
