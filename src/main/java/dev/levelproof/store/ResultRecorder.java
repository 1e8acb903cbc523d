package dev.levelproof.store;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.codec.ResultCodec;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.ResultExtras;
import dev.levelproof.store.database.StoredWorlds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stores the results of one run, in input order, a section at a time.
 *
 * <p>A section that the database has already is linked and not written. So a run over unchanged packs writes a row
 * for each thousand levels, and a resumed run, which starts from the top, stores nothing twice.
 */
public final class ResultRecorder {
    /** A pack starts a new section, so that a change stays in its pack's sections; small packs share one. */
    private static final int SMALLEST_SECTION = 32;

    /** Each unit has a column of its own name. */
    private static final String INSERT_RESULT = """
            insert into result (id, ordinal_offset, fingerprint, judged_in, seconds, pack, level_index, line, title,
                game, board, verdict, solution, optimal, difficulty, band, details, %s)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?%s)""".formatted(
                    Arrays.stream(Unit.values()).map(Unit::id).collect(Collectors.joining(", ")),
                    ", ?".repeat(Unit.values().length));

    private final Database database;
    private final long runId;
    private final FailOn failOn;
    private final List<Row> section = new ArrayList<>();
    private final Set<Mechanics> sectionMechanics = new LinkedHashSet<>();
    private final Digest.Builder digest = new Digest.Builder();
    private final Map<Verdict, Long> verdicts = new EnumMap<>(Verdict.class);
    private long sectionBytes;
    private long cached;
    private long failing;
    private long rated;
    private double difficultySum;

    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    private record Row(StoredResult stored, long ordinalOffset, byte[] details) {}

    /** Forgets which sections an earlier attempt gave the run: the input may have changed since. */
    public ResultRecorder(Database database, long runId, FailOn failOn) {
        this.database = database;
        this.runId = runId;
        this.failOn = failOn;
        database.jdbc().update("delete from run_section where run_id = ?", runId);
    }

    public void add(StoredResult stored) {
        Result result = stored.result();
        if (section.size() == IdBlock.SIZE
                || sectionBytes >= Footprint.BLOCK
                || (section.size() >= SMALLEST_SECTION && startsAPack(result))) {
            closeSection();
        }
        long offset = section.isEmpty()
                ? 0
                : stored.ordinal() - section.get(0).stored().ordinal();
        byte[] details = ResultCodec.write(result);
        section.add(new Row(stored, offset, details));
        sectionBytes += Footprint.of(result);
        Mechanics mechanics = result.level().mechanics();
        if (mechanics != null && sectionMechanics.add(mechanics)) {
            sectionBytes += Footprint.of(mechanics);
        }
        digest.add(offset).add(stored.fingerprint()).add(stored.judgedIn()).add(details);

        verdicts.merge(result.verdict(), 1L, Long::sum);
        cached += stored.judgedIn() == runId ? 0 : 1;
        failing += failOn.isReachedBy(result) ? 1 : 0;
        Difficulty difficulty = result.outcome().difficulty();
        if (difficulty != null) {
            rated++;
            difficultySum += difficulty.score();
        }
    }

    private boolean startsAPack(Result result) {
        Result last = section.get(section.size() - 1).stored().result();
        return !last.level().source().pack().equals(result.level().source().pack());
    }

    /** Stores the last section. */
    public Run.Totals finish(long faults) {
        if (!section.isEmpty()) {
            closeSection();
        }
        for (Verdict verdict : Verdict.values()) {
            verdicts.putIfAbsent(verdict, 0L);
        }
        return new Run.Totals(
                verdicts, cached, failing, faults, rated == 0 ? null : Math.round(10 * difficultySum / rated) / 10.0);
    }

    private void closeSection() {
        Object key = digest.build().bytes();
        database.inTransaction(() -> {
            List<Long> same = database.ids("select id from section where digest = ?", key);
            long id = same.isEmpty() ? writeSection(key) : same.get(0);
            database.jdbc()
                    .update(
                            "insert into run_section (run_id, first_ordinal, section_id) values (?, ?, ?)",
                            runId,
                            section.get(0).stored().ordinal(),
                            id);
        });
        section.clear();
        sectionMechanics.clear();
        sectionBytes = 0;
    }

    private long writeSection(Object key) {
        long sectionId = database.insert("insert into section (digest) values (?)", key);
        List<@Nullable Object[]> results = new ArrayList<>();
        List<@Nullable Object[]> findings = new ArrayList<>();
        ResultExtras extras = new ResultExtras(database);
        Map<Long, String> worlds = new TreeMap<>();
        for (Row row : section) {
            long id = IdBlock.first(sectionId) + results.size();
            results.add(resultValues(id, row));
            Result result = row.stored().result();
            extras.add(id, result);
            if (result.level().source().sharesWorld()) {
                worlds.put(id, result.level().source().world());
            }
            for (int place = 0; place < result.findings().size(); place++) {
                findings.add(findingValues(id, place, result));
            }
        }
        database.updateAll(INSERT_RESULT, results);
        database.updateAll("""
                insert into finding (result_id, place, rule, severity, message, line, cells, excuse)
                values (?, ?, ?, ?, ?, ?, ?, ?)""", findings);
        extras.write();
        new StoredWorlds(database).add(worlds);
        new StoredMechanics(database).addToSection(sectionId, sectionMechanics);
        return sectionId;
    }

    private static @Nullable Object[] resultValues(long id, Row row) {
        StoredResult stored = row.stored();
        Result result = stored.result();
        Level level = result.level();
        Solution solution = result.outcome().solution();
        Unit optimal = solution == null ? null : solution.optimal();
        Difficulty difficulty = result.outcome().difficulty();
        @Nullable
        Object[] values = {
            id,
            row.ordinalOffset(),
            stored.fingerprint(),
            stored.judgedIn(),
            stored.secondsToJudge(),
            level.source().pack(),
            level.source().index(),
            level.source().line(),
            level.title(),
            level.game().id(),
            String.join("\n", level.rows()),
            result.verdict().name(),
            solution == null ? null : solution.text(),
            optimal == null ? null : optimal.id(),
            difficulty == null ? null : difficulty.score(),
            difficulty == null ? null : difficulty.band().id(),
            row.details()
        };
        Stream<@Nullable Integer> lengths =
                Arrays.stream(Unit.values()).map(unit -> solution == null ? null : solution.lengthIfCounted(unit));
        return Stream.concat(Arrays.stream(values), lengths).toArray();
    }

    private static @Nullable Object[] findingValues(long resultId, int place, Result result) {
        Finding finding = result.findings().get(place);
        return new Object[] {
            resultId,
            place,
            finding.rule(),
            finding.severity().id(),
            finding.message(),
            finding.line() == Finding.AT_BOARD ? result.level().source().line() : finding.line(),
            text(finding.cells()),
            finding.excuse() == Finding.Excuse.NONE
                    ? null
                    : finding.excuse().name().toLowerCase(Locale.ROOT)
        };
    }

    private static String text(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" "));
    }
}
