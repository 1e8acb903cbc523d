package dev.levelproof.store.database;

import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Writes the rows by which the views show results' fingerprints, ids, notes and factors. It serves one transaction. */
public final class ResultExtras {
    private final Database database;
    private final List<String> factorNames;
    private final List<@Nullable Object[]> extras = new ArrayList<>();
    private final List<@Nullable Object[]> notes = new ArrayList<>();

    public ResultExtras(Database database) {
        this.database = database;
        this.factorNames = new ArrayList<>(
                database.read("select name from factor order by id", (row, number) -> row.getString(1)));
    }

    public void add(long resultId, Result result) {
        Level level = result.level();
        Difficulty difficulty = result.outcome().difficulty();
        List<Difficulty.Factor> factors = difficulty == null ? List.of() : difficulty.factors();
        int places = 0;
        for (Difficulty.Factor factor : factors) {
            places = Math.max(places, placeOf(factor) + 1);
        }
        Long[] measures = new Long[places];
        Integer[] points = new Integer[places];
        for (Difficulty.Factor factor : factors) {
            int place = placeOf(factor);
            measures[place] = Math.round(100 * factor.value());
            points[place] = (int) Math.round(10 * factor.points());
        }
        extras.add(new Object[] {resultId, Fingerprint.of(level), level.id(), measures, points});
        for (int place = 0; place < level.notes().size(); place++) {
            Note note = level.notes().get(place);
            notes.add(new Object[] {resultId, place, note.key().toLowerCase(Locale.ROOT), note.value()});
        }
    }

    private int placeOf(Difficulty.Factor factor) {
        int place = factorNames.indexOf(factor.name());
        if (place >= 0) {
            return place;
        }
        factorNames.add(factor.name());
        database.jdbc().update("insert into factor (id, name) values (?, ?)", factorNames.size(), factor.name());
        return factorNames.size() - 1;
    }

    /** Writes what has been added since the last time. */
    public void write() {
        database.updateAll("""
                insert into result_extra (id, fingerprint, level_id, factor_measures, factor_points)
                values (?, ?, ?, ?, ?)""", extras);
        database.updateAll("insert into note (result_id, place, name, content) values (?, ?, ?, ?)", notes);
        extras.clear();
        notes.clear();
    }
}
