package dev.levelproof.pack.read.value;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Moves the levels of JSON Lines to the file and line that each gives under {@code source}. */
final class RealSources {
    static final String KEY = "source";

    private static final Pattern FILE_AND_LINE = Pattern.compile("(?!https?://)(.*[./\\\\].*?):(\\d{1,9})");
    private static final int MOST_FILES = 100_000;

    /** How many levels each file has had. Past so many files, a level keeps its number in the stream. */
    private final Map<String, Integer> counts = new HashMap<>();

    /** The place that a value names, with the index 0; {@code null} if it names none. */
    static @Nullable Source placeIn(Value source) {
        Matcher both = FILE_AND_LINE.matcher(PlainText.title(source.text()));
        boolean joined = both.matches();
        String file = joined
                ? both.group(1)
                : PlainText.title(source.text(source.has("file") ? "file" : source.has("path") ? "path" : "pack"));
        int line = joined ? Integer.parseInt(both.group(2)) : (int) source.number("line");
        return file.isEmpty() ? null : new Source(file.replace('\\', '/'), 0, Math.max(line, 1), Source.ENCODED);
    }

    Level moved(Level level, Source place) {
        int index = counts.size() < MOST_FILES || counts.containsKey(place.pack())
                ? counts.merge(place.pack(), 1, Integer::sum)
                : level.source().index();
        Source source = new Source(place.pack(), index, place.line(), Source.ENCODED);
        return MovedLevels.to(level, source, line -> line > 0 ? place.line() : line, List.of());
    }
}
