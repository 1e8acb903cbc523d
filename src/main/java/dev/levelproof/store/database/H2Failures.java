package dev.levelproof.store.database;

import java.nio.file.AccessDeniedException;
import java.sql.SQLException;
import org.h2.api.ErrorCode;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;

/** What H2's errors mean to a user. */
final class H2Failures {
    private H2Failures() {}

    static @Nullable StoreException explain(Throwable cause, Throwable root, Location location) {
        if (cause instanceof MVStoreException failure) {
            return ofFile(failure, root, location);
        }
        return cause instanceof SQLException failure ? ofSql(failure, root, location) : null;
    }

    private static @Nullable StoreException ofFile(MVStoreException failure, Throwable root, Location location) {
        return switch (failure.getErrorCode()) {
            case DataUtils.ERROR_FILE_LOCKED -> Diagnosis.inUse(location, failure);
            case DataUtils.ERROR_WRITING_FAILED -> Diagnosis.writeFailed(location, root);
            // H2 closes a file that it cannot write, and Flyway loses the reason as it records the failure.
            case DataUtils.ERROR_CLOSED -> failure.getCause() == null ? Diagnosis.writeFailed(location, root) : null;
            case DataUtils.ERROR_UNSUPPORTED_FORMAT -> Diagnosis.newer(location);
            case DataUtils.ERROR_READING_FAILED ->
                root instanceof AccessDeniedException
                        ? unreadable(location, root)
                        : Diagnosis.damaged(location, failure);
            case DataUtils.ERROR_FILE_CORRUPT, DataUtils.ERROR_CHUNK_NOT_FOUND, DataUtils.ERROR_TRANSACTION_CORRUPT ->
                Diagnosis.damaged(location, failure);
            default -> null;
        };
    }

    private static @Nullable StoreException ofSql(SQLException failure, Throwable root, Location location) {
        return switch (failure.getErrorCode()) {
            case ErrorCode.DATABASE_ALREADY_OPEN_1 -> Diagnosis.inUse(location, failure);
            case ErrorCode.DATABASE_NOT_FOUND_WITH_IF_EXISTS_1 -> Diagnosis.missing(location);
            case ErrorCode.FILE_CORRUPTED_1 -> Diagnosis.damaged(location, failure);
            case ErrorCode.IO_EXCEPTION_1, ErrorCode.IO_EXCEPTION_2 -> Diagnosis.writeFailed(location, root);
            case ErrorCode.DATABASE_IS_READ_ONLY, ErrorCode.FILE_CREATION_FAILED_1 ->
                Diagnosis.unwritable(location, failure);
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

    private static StoreException unreadable(Location location, Throwable cause) {
        return new StoreException("the database " + location + " cannot be read; check its permissions", cause);
    }
}
