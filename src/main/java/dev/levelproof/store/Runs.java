package dev.levelproof.store;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.codec.BlobReader;
import dev.levelproof.store.codec.BlobWriter;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.StoreException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The runs of a database. One is started, gets its totals, and is completed; only then do the views show it. */
public final class Runs {
    private static final Map<Verdict, String> VERDICT_COLUMNS = new EnumMap<>(Map.of(
            Verdict.SOLVED, "solved",
            Verdict.DEAD_START, "dead_start",
            Verdict.UNSOLVABLE, "unsolvable",
            Verdict.UNKNOWN, "undecided",
            Verdict.INVALID, "invalid"));

    /** Stands for the table of origins in a schema from before it. */
    private static final String NO_ORIGIN = """
            (select cast(null as varchar) as label, cast(null as varchar) as git_commit,
                    cast(null as varchar) as git_branch) no_origin""";

    private final Database database;

    public Runs(Database database) {
        this.database = database;
    }

    /** The column that counts a verdict, in the views and in statistics. UNKNOWN is a reserved word of SQL. */
    public static String columnOf(Verdict verdict) {
        return Objects.requireNonNull(VERDICT_COLUMNS.get(verdict));
    }

    /** Starts a run, and returns its id. */
    public long start(Run.Request request) {
        return database.insert(
                """
                insert into run (version, paths, details, fail_on, shard_index, shard_count, started_at)
                values (?, ?, ?, ?, ?, ?, ?)""",
                request.version(),
                String.join(" ", request.paths()),
                details(request),
                request.failOn().name(),
                request.shardIndex(),
                request.shardCount(),
                now());
    }

    /** The newest run, if it asked for the same and was never completed. */
    public Optional<Long> interrupted(Run.Request request) {
        String sql = "select * from run where id = (select max(id) from run) and finished_at is null";
        return database.read(sql, (row, number) -> Map.entry(row.getLong("id"), request(row))).stream()
                .filter(run -> run.getValue().equals(request))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static byte[] details(Run.Request request) {
        return new BlobWriter()
                .list(request.paths(), BlobWriter::text)
                .list(
                        request.settings().entrySet(),
                        (to, setting) -> to.text(setting.getKey()).text(setting.getValue()))
                .toBytes();
    }

    /** Records that all results of a run are stored, and returns the run. */
    public Run storeTotals(long id, Digest input, Run.Totals totals, Duration took) {
        List<@Nullable Object> values = new ArrayList<>(Arrays.asList(
                input.bytes(),
                took.toMillis() / 1000.0,
                totals.cached(),
                totals.failing(),
                totals.faults(),
                totals.meanDifficulty()));
        StringBuilder sql =
                new StringBuilder("update run set input_digest = ?, seconds = ?, cached = ?, failing = ?, faults = ?,"
                        + " mean_difficulty = ?");
        VERDICT_COLUMNS.forEach((verdict, column) -> {
            sql.append(", ").append(column).append(" = ?");
            values.add(totals.verdicts().get(verdict));
        });
        values.add(id);
        database.jdbc().update(sql + " where id = ?", values.toArray());
        return withTotals(id);
    }

    /** A run whose totals are stored, whether or not it is complete. */
    public Run withTotals(long id) {
        return select("id = ?", id).get(0);
    }

    /** Makes a run that has its totals the latest. */
    public void complete(long id) {
        database.jdbc().update("update run set finished_at = ? where id = ?", now(), id);
    }

    /** Oldest first. */
    public List<Run> completed() {
        return select("finished_at is not null order by id");
    }

    /** The completed runs before one, oldest first. A shard is not before the whole, or before another shard. */
    public List<Run> comparableBefore(Run run) {
        return select(
                "finished_at is not null and id < ? and shard_index = ? and shard_count = ? order by id",
                run.id(),
                run.request().shardIndex(),
                run.request().shardCount());
    }

    /** Replaces what an earlier attempt at the run has recorded. */
    public void setOrigin(long id, RunOrigin origin) {
        database.inTransaction(() -> {
            database.jdbc().update("delete from run_origin where run_id = ?", id);
            database.jdbc()
                    .update(
                            "insert into run_origin (run_id, label, git_commit, git_branch) values (?, ?, ?, ?)",
                            id,
                            origin.label(),
                            origin.commit(),
                            origin.branch());
        });
    }

    /** The newest completed run that goes by a name. */
    public Optional<Run> find(RunName name) {
        String newest = "finished_at is not null%s order by id desc limit 1";
        Long id = name.id();
        List<Run> found = name.isLatest()
                ? select(newest.formatted(""))
                : id != null
                        ? select(newest.formatted(" and id = ?"), id)
                        : select(newest.formatted(" and label = ?"), name.text());
        return found.stream().findFirst();
    }

    /**
     * As {@link #find}.
     *
     * @throws StoreException if there is none
     */
    public Run get(RunName name) {
        String missing = name.isLatest()
                ? "; run validate first"
                : (name.id() == null ? " with the label '" + name.text() + "'" : " " + name.text())
                        + "; 'stats --by run' lists its runs";
        return find(name)
                .orElseThrow(() ->
                        new StoreException("the database " + database.location() + " has no completed run" + missing));
    }

    private List<Run> select(String condition, Object... values) {
        String runs =
                database.hasStatistics() ? "run left join run_origin on run_id = id" : "run cross join " + NO_ORIGIN;
        return database.read("select * from " + runs + " where " + condition, (row, number) -> run(row), values);
    }

    private static Run.Request request(ResultSet row) throws SQLException {
        BlobReader details = new BlobReader(row.getBytes("details"));
        List<String> paths = details.list(BlobReader::text);
        Map<String, String> settings = new LinkedHashMap<>();
        details.list(from -> Map.entry(from.text(), from.text()))
                .forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
        return new Run.Request(
                row.getString("version"),
                paths,
                settings,
                FailOn.valueOf(row.getString("fail_on")),
                row.getInt("shard_index"),
                row.getInt("shard_count"));
    }

    private static Run run(ResultSet row) throws SQLException {
        Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
        for (Verdict verdict : Verdict.values()) {
            verdicts.put(verdict, row.getLong(columnOf(verdict)));
        }
        return new Run(
                row.getLong("id"),
                request(row),
                row.getObject("started_at", OffsetDateTime.class).toInstant(),
                Duration.ofMillis(Math.round(row.getDouble("seconds") * 1000)),
                new Digest(row.getBytes("input_digest")),
                new Run.Totals(
                        verdicts,
                        row.getLong("cached"),
                        row.getLong("failing"),
                        row.getLong("faults"),
                        row.getObject("mean_difficulty", Double.class)),
                new RunOrigin(row.getString("label"), row.getString("git_commit"), row.getString("git_branch")));
    }

    private static OffsetDateTime now() {
        return OffsetDateTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MILLIS);
    }
}
