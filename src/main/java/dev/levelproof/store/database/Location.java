package dev.levelproof.store.database;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where a database is. Its {@link #toString()} is fit for messages, and never holds a password. */
public final class Location {
    private static final String DEFAULT_NAME = "levelproof";
    private static final String ENDING = ".mv.db";
    private static final String H2 = "jdbc:h2:";
    private static final String POSTGRES = "jdbc:postgresql:";
    private static final String POSTGRES_FORM = POSTGRES + "//HOST:PORT/DATABASE?user=NAME";

    private final String url;
    private final @Nullable Path file;

    private Location(String url, @Nullable Path file) {
        this.url = url;
        this.file = file;
    }

    /** The database that goes with a folder of reports. */
    public static Location in(Path folder) {
        return ofFile(folder.resolve(DEFAULT_NAME + ENDING));
    }

    /** Reads a JDBC URL, the path of an H2 file with or without its ending, or that of a folder of reports. */
    public static Location parse(String text) {
        if (text.startsWith(H2)) {
            return new Location(text, null);
        }
        if (text.startsWith(POSTGRES)) {
            return ofPostgres(text);
        }
        if (text.startsWith("jdbc:") || text.contains("://") || text.contains("password=")) {
            throw new StoreException("only H2 and PostgreSQL are supported; give a path, a URL that starts with " + H2
                    + ", or " + POSTGRES_FORM);
        }
        try {
            Path file = Path.of(text.endsWith(ENDING) ? text : text + ENDING);
            return !Files.exists(file) && Files.isDirectory(Path.of(text)) ? in(Path.of(text)) : ofFile(file);
        } catch (InvalidPathException e) {
            throw new StoreException("the database's path is not valid: " + e.getMessage(), e);
        }
    }

    /** A URL that holds no password may be shown and logged by anything, so one that does is refused unread. */
    private static Location ofPostgres(String url) {
        if (url.matches("(?is)[^?]*@.*|.*(?:password|pwd)=.*")) {
            throw new StoreException("a password in the URL would show in logs and lists of processes; put it in"
                    + " PGPASSWORD or ~/.pgpass, and write the URL as " + POSTGRES_FORM);
        }
        if (!PostgresDialect.understands(url)) {
            throw new StoreException("PostgreSQL's driver cannot read this URL; write it as " + POSTGRES_FORM);
        }
        return new Location(url, null);
    }

    private static Location ofFile(Path file) {
        String path = file.toAbsolutePath().toString();
        if (path.contains(";")) {
            throw new StoreException("H2 cannot open " + file + ", as its path holds a ';'; choose another with --db");
        }
        return new Location(H2 + "file:" + path.substring(0, path.length() - ENDING.length()), file);
    }

    /** Whether it is on a server that workers on other machines can reach. */
    public boolean isShared() {
        return url.startsWith(POSTGRES);
    }

    Dialect dialect() {
        return isShared() ? new PostgresDialect(this) : new H2Dialect(this);
    }

    String url() {
        return url;
    }

    /** H2 takes its settings, a password among them, after a semicolon. */
    public String urlWithoutSettings() {
        return url.split(";", 2)[0];
    }

    /** The H2 file, unless the location was given as a URL. */
    public @Nullable Path file() {
        return file;
    }

    public boolean isSameAs(Location other) {
        return (file == null || other.file == null)
                ? urlWithoutSettings().equals(other.urlWithoutSettings())
                : file.toAbsolutePath()
                        .normalize()
                        .equals(other.file.toAbsolutePath().normalize());
    }

    @Override
    public String toString() {
        return file == null ? urlWithoutSettings() : file.toString();
    }
}
