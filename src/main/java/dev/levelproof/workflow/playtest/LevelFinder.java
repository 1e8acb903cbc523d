package dev.levelproof.workflow.playtest;

import dev.levelproof.level.Level;
import dev.levelproof.store.StoredResult;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the levels that the rows of a playtest file name. It holds only levels that some row may mean. */
final class LevelFinder {
    private final Map<String, List<Level>> byId = new HashMap<>();
    private final Map<String, List<Level>> byTitle = new HashMap<>();

    LevelFinder(Collection<PlaytestRow> rows, Iterable<StoredResult> results) {
        for (PlaytestRow row : rows) {
            byId.put(loosely(row.id()), new ArrayList<>());
            byTitle.put(loosely(row.title()), new ArrayList<>());
        }
        for (StoredResult stored : results) {
            Level level = stored.result().level();
            file(byId, level.id(), level);
            file(byTitle, level.title(), level);
        }
    }

    private static void file(Map<String, List<Level>> byName, @Nullable String name, Level level) {
        List<Level> wanted = name == null || name.isBlank() ? null : byName.get(loosely(name));
        if (wanted != null) {
            wanted.add(level);
        }
    }

    /** Every level that fits a row equally well. A title never overrules an Id that both the row and the level have. */
    List<Level> candidates(PlaytestRow row) {
        List<Level> withId = fitting(byId, row.id(), row.pack(), Level::id);
        if (!withId.isEmpty()) {
            return preferring(withId, level -> row.title().equals(level.title()));
        }
        return fitting(byTitle, row.title(), row.pack(), Level::title).stream()
                .filter(level -> row.id().isEmpty() || level.id() == null)
                .toList();
    }

    private static List<Level> fitting(
            Map<String, List<Level>> byName, String name, String pack, Function<Level, @Nullable String> nameOf) {
        List<Level> levels = byName.getOrDefault(loosely(name), List.of()).stream()
                .filter(level -> pack.isEmpty() || isIn(level, pack))
                .toList();
        return preferring(levels, level -> name.equals(nameOf.apply(level)));
    }

    private static List<Level> preferring(List<Level> levels, Predicate<Level> better) {
        return levels.stream().anyMatch(better) ? levels.stream().filter(better).toList() : levels;
    }

    /** The end of the pack's path will do, with or without its ending. */
    private static boolean isIn(Level level, String pack) {
        String path = "/" + loosely(level.source().pack()).replace('!', '/');
        String end = "/" + loosely(pack).replace('\\', '/').replace('!', '/');
        return path.endsWith(end) || path.replaceFirst("\\.[^./]*$", "").endsWith(end);
    }

    /** Without what retyping changes: letter case, spacing, and the form of accents and apostrophes. */
    private static String loosely(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('’', '\'')
                .replaceAll("\\s+", " ")
                .strip();
    }
}
