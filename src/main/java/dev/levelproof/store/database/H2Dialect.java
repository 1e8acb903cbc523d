package dev.levelproof.store.database;

import dev.levelproof.store.database.Database.Access;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.h2.engine.ConnectionInfo;
import org.h2.engine.Constants;
import org.h2.jdbcx.JdbcConnectionPool;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.message.DbException;
import org.jspecify.annotations.Nullable;

/** H2, as a rule in a file. The lock on that file keeps other processes out. */
final class H2Dialect implements Dialect {
    private static final int LEAST_LIVE_PERCENT = 60;
    private static final long SMALL_FILE_BYTES = 4 << 20;

    private final Location location;

    H2Dialect(Location location) {
        this.location = location;
    }

    @Override
    public String name() {
        return "h2";
    }

    @Override
    public String tableNames() {
        return "select lower(table_name) from information_schema.tables where table_schema = current_schema";
    }

    @Override
    public Pool open(Access access) {
        file().ifPresent(file -> file.prepare(access));
        JdbcConnectionPool pool = JdbcConnectionPool.create(dataSource(access));
        return new Pool(pool, pool::dispose);
    }

    /** Empty for a database in memory or on a server, and for a URL whose file H2 alone can find. */
    private Optional<H2File> file() {
        return Optional.ofNullable(location.file()).or(this::fileOfUrl).map(path -> new H2File(location, path));
    }

    private Optional<Path> fileOfUrl() {
        try {
            ConnectionInfo url = new ConnectionInfo(location.url(), null, null, null);
            return Optional.of(Path.of(url.getName() + Constants.SUFFIX_MV_FILE))
                    .filter(path -> url.isPersistent() && !url.isRemote() && Files.exists(path));
        } catch (DbException | InvalidPathException leftToTheConnection) {
            return Optional.empty();
        }
    }

    private JdbcDataSource dataSource(Access access) {
        // H2's own shutdown hook would close the file under a job that is still stopping.
        List<String> settings = new ArrayList<>(List.of("USER=sa", "DB_CLOSE_ON_EXIT=FALSE", "TRACE_LEVEL_FILE=0"));
        if (access == Access.READ) {
            settings.add("ACCESS_MODE_DATA=r");
        } else {
            // With any write delay, a killed process loses rows that it has committed. H2's compaction at each close
            // rewrites much of a large file to its end, which takes seconds and doubles its size.
            settings.addAll(List.of("WRITE_DELAY=0", "MAX_COMPACT_TIME=0", "COMPRESS=TRUE"));
        }
        if (access != Access.CREATE) {
            settings.add("IFEXISTS=TRUE");
        }
        StringBuilder url = new StringBuilder(location.url());
        String given = location.url().toUpperCase(Locale.ROOT);
        for (String setting : settings) {
            if (!given.contains(";" + setting.substring(0, setting.indexOf('=') + 1))) {
                url.append(';').append(setting);
            }
        }
        JdbcDataSource source = new JdbcDataSource();
        source.setURL(url.toString());
        source.setUser(null);
        return source;
    }

    @Override
    public @Nullable StoreException explain(Throwable cause, Throwable root) {
        return H2Failures.explain(cause, root, location);
    }

    @Override
    public void grantToQueries(Database database, String views) {
        database.jdbc().execute("grant select on " + views + " to reader");
    }

    /** Each commit leaves dead pages. Waiting until they are many keeps the cost in step with what is written. */
    @Override
    public boolean isSparse(Database database) {
        double livePercent = fileFigure(database, "FILL_RATE") * fileFigure(database, "CHUNKS_FILL_RATE") / 100.0;
        return livePercent < LEAST_LIVE_PERCENT && fileFigure(database, "FILE_SIZE") > SMALL_FILE_BYTES;
    }

    /** Zero for a database that has no file. */
    private static long fileFigure(Database database, String name) {
        String sql = "select coalesce(max(setting_value), '0') from information_schema.settings where setting_name = ?";
        return database.ids(sql, "info." + name).get(0);
    }

    @Override
    public boolean compact(Database database) {
        Runnable compaction = () -> database.jdbc().execute("shutdown compact");
        Optional<H2File> file = file();
        if (file.isPresent()) {
            return file.get().isReplacedBy(compaction);
        }
        compaction.run();
        return true;
    }
}
