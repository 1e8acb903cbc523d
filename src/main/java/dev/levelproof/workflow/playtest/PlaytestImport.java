package dev.levelproof.workflow.playtest;

import dev.levelproof.config.UsageException;
import dev.levelproof.level.Level;
import dev.levelproof.level.Playtest;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.report.Text;
import dev.levelproof.store.Playtests;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.database.Database;
import dev.levelproof.workflow.Frontend;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stores the players' results of a CSV file with the levels that its rows name. No row is dropped in silence. */
public final class PlaytestImport {
    private final String file;
    private final Frontend frontend;

    /** Rows that name a level alike are added up as they are read, under the line of the first. */
    private final Map<List<String>, PlaytestRow> rows = new LinkedHashMap<>();

    private long withoutPlays;
    private long withPlays;

    /**
     * Reads a file, or for {@code -} standard input.
     *
     * @throws UsageException if any of it cannot be understood
     */
    public PlaytestImport(String file, @Nullable Charset encoding, Frontend frontend) {
        this.file = file;
        this.frontend = frontend;
        try (InputStream bytes = file.equals("-") ? frontend.in() : Files.newInputStream(Path.of(file))) {
            PlaytestFile.read(file, new TextInput(file, new PeekedStream(bytes, false), encoding).text(), this::add);
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
        if (rows.isEmpty()) {
            throw new UsageException(file + " has no row with plays");
        }
    }

    private void add(PlaytestRow row) {
        if (row.playtest().plays() == 0) {
            withoutPlays++;
            return;
        }
        withPlays++;
        rows.merge(List.of(row.id(), row.title(), row.pack()), row, PlaytestRow::plus);
    }

    /**
     * Matches the rows with the levels of a run, and stores what fits.
     *
     * @param forgetOthers whether the results that are stored for other levels go
     * @throws UsageException if nothing fits; nothing has then changed
     */
    public void store(Database database, Run run, boolean forgetOthers) {
        LevelFinder finder = new LevelFinder(rows.values(), new RunResults(database, run.id()));
        Map<Level, Playtest> played = new LinkedHashMap<>();
        long unmatched = 0;
        for (PlaytestRow row : rows.values()) {
            List<Level> levels = finder.candidates(row);
            if (levels.size() == 1) {
                played.merge(levels.get(0), row.playtest(), Playtest::plus);
            } else {
                unmatched += row.count();
                frontend.message(file + ":" + row.line() + ": left out: " + complaint(row, levels, run));
            }
        }
        if (played.isEmpty()) {
            throw new UsageException("no row of " + file + " matches a level of run " + run.id()
                    + "; name each level by its note Id: or its title, or choose the run with --run");
        }
        Playtests.store(database, run, played, forgetOthers);
        long plays = played.values().stream().mapToLong(Playtest::plays).sum();
        frontend.message("Stored " + Text.count(plays, "play") + " of " + Text.count(played.size(), "level")
                + " of run " + run.id()
                + (withPlays - unmatched > played.size()
                        ? ", added up from " + Text.count(withPlays - unmatched, "row")
                        : "")
                + (unmatched == 0 ? "" : "; left out " + Text.count(unmatched, "row") + " without a match")
                + (withoutPlays == 0 ? "" : "; passed over " + Text.count(withoutPlays, "row") + " without plays")
                + ". 'stats' and 'report' now show them.");
    }

    private static String complaint(PlaytestRow row, List<Level> levels, Run run) {
        if (row.id().isEmpty() && row.title().isEmpty()) {
            return "the row has neither id nor title";
        }
        if (levels.isEmpty()) {
            return "no level of run " + run.id() + " has " + row.describe();
        }
        return levels.size() + " levels have " + row.describe() + ", first at " + placeOf(levels.get(0)) + " and "
                + placeOf(levels.get(1)) + "; give each its own Id, or add a column pack";
    }

    private static String placeOf(Level level) {
        return level.source().pack() + ":" + level.source().line();
    }
}
