package dev.levelproof.store;

import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.Playtest;
import dev.levelproof.store.database.Database;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The players' results in a database. They belong to the board that was played: they follow a level that is moved or
 * renamed, and say nothing of it once it is edited. The view {@code all_playtests} repeats the rule of {@link #of}.
 */
public final class Playtests {
    private static final String ANY_LEVEL = "";

    private final Map<Key, Playtest> stored = new HashMap<>();

    /** Where several levels have one board, the name tells which is meant. */
    private record Key(String fingerprint, String name) {
        static Key ofBoard(Level level) {
            return new Key(Fingerprint.of(level), ANY_LEVEL);
        }

        Key named(Level level) {
            String id = level.id();
            return new Key(fingerprint, id != null ? id : Objects.requireNonNullElse(level.title(), ANY_LEVEL));
        }
    }

    /** Reads them all. */
    public Playtests(Database database) {
        if (database.hasStatistics()) {
            database.read(
                            "select fingerprint, level_name, plays, wins from playtest",
                            (row, number) -> Map.entry(
                                    new Key(row.getString(1), row.getString(2)),
                                    new Playtest(row.getLong(3), row.getLong(4))))
                    .forEach(entry -> stored.put(entry.getKey(), entry.getValue()));
        }
    }

    public boolean isEmpty() {
        return stored.isEmpty();
    }

    public @Nullable Playtest of(Level level) {
        return stored.isEmpty() ? null : stored.get(keyOf(level));
    }

    /** How many of the stored results belong to none of these levels. */
    public long countOtherThan(List<Level> levels) {
        return stored.size()
                - levels.stream()
                        .map(this::keyOf)
                        .filter(stored::containsKey)
                        .distinct()
                        .count();
    }

    private Key keyOf(Level level) {
        Key board = Key.ofBoard(level);
        return stored.containsKey(board) ? board : board.named(level);
    }

    /**
     * Stores results of some of a run's levels, all or none, in place of those that the levels had.
     *
     * @param forgetOthers whether the results of all other levels go as well
     */
    public static void store(Database database, Run run, Map<Level, Playtest> played, boolean forgetOthers) {
        Map<Key, Integer> copies = new HashMap<>();
        played.keySet().forEach(level -> copies.put(Key.ofBoard(level), 0));
        for (StoredResult each : new RunResults(database, run.id())) {
            copies.computeIfPresent(Key.ofBoard(each.result().level()), (board, count) -> count + 1);
        }
        Map<Key, Playtest> rows = new HashMap<>();
        played.forEach((level, playtest) -> {
            Key board = Key.ofBoard(level);
            rows.merge(copies.getOrDefault(board, 0) > 1 ? board.named(level) : board, playtest, Playtest::plus);
        });
        List<@Nullable Object[]> replaced = new ArrayList<>();
        List<@Nullable Object[]> added = new ArrayList<>();
        rows.forEach((key, playtest) -> {
            replaced.add(new Object[] {key.fingerprint(), key.name(), key.name()});
            added.add(new Object[] {key.fingerprint(), key.name(), playtest.plays(), playtest.wins()});
        });
        database.inTransaction(() -> {
            if (forgetOthers) {
                database.jdbc().update("delete from playtest");
            }
            database.updateAll(
                    "delete from playtest where fingerprint = ? and (level_name in ('', ?) or ? = '')", replaced);
            database.updateAll(
                    "insert into playtest (fingerprint, level_name, plays, wins) values (?, ?, ?, ?)", added);
        });
    }
}
