package dev.levelproof.workflow.solve;

import dev.levelproof.config.Spelling;
import dev.levelproof.config.UsageException;
import dev.levelproof.level.Level;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The levels of each pack that {@code --level} names: by number, as in {@code 3,7-9,12-}, or by title or id. */
public final class LevelChoice {
    private static final String TITLE = "title:";
    private static final String ID = "id:";
    private static final Pattern RANGE = Pattern.compile("\\s*+(-?\\d{1,9})\\s*+(?:(-|\\.\\.)\\s*+(\\d{1,9})?\\s*+)?");
    private static final int MOST_TITLES_REMEMBERED = 10_000;

    private record Range(int first, int last) {}

    private final List<Range> ranges;
    private final @Nullable String title;
    private final @Nullable String id;
    private final Set<String> titlesSeen = new LinkedHashSet<>();
    private final Set<String> idsSeen = new LinkedHashSet<>();
    private int longestPack;
    private boolean found;

    private LevelChoice(List<Range> ranges, @Nullable String title, @Nullable String id) {
        this.ranges = ranges;
        this.title = title;
        this.id = id;
    }

    /** Text that is no list of numbers and ranges is a title or an id; null is every level. */
    public static LevelChoice parse(@Nullable String text) {
        if (text == null) {
            return new LevelChoice(List.of(new Range(1, Integer.MAX_VALUE)), null, null);
        }
        List<Matcher> parts =
                Pattern.compile(",").splitAsStream(text).map(RANGE::matcher).toList();
        if (parts.isEmpty() || !parts.stream().allMatch(Matcher::matches)) {
            if (text.startsWith(TITLE)) {
                return new LevelChoice(List.of(), text.substring(TITLE.length()).strip(), null);
            }
            // A title may itself start with "id:".
            return new LevelChoice(
                    List.of(), text.strip(), (text.startsWith(ID) ? text.substring(ID.length()) : text).strip());
        }
        List<Range> ranges = new ArrayList<>();
        for (Matcher part : parts) {
            int first = Integer.parseInt(part.group(1));
            int last = part.group(3) != null
                    ? Integer.parseInt(part.group(3))
                    : part.group(2) == null ? first : Integer.MAX_VALUE;
            if (first < 1) {
                throw new UsageException("--level counts from 1, so there is no level " + first);
            }
            if (last < first) {
                throw new UsageException(
                        "--level " + text + " runs backwards; for a title, write '" + TITLE + text + "'");
            }
            ranges.add(new Range(first, last));
        }
        return new LevelChoice(ranges, null, null);
    }

    /** Any thread may ask. */
    public boolean holds(Level level) {
        int index = level.source().index();
        for (Range range : ranges) {
            if (range.first() <= index && index <= range.last()) {
                return true;
            }
        }
        return (title != null && title.equalsIgnoreCase(level.title())) || (id != null && id.equals(level.id()));
    }

    /** As {@link #holds}, and notes the level for {@link #requireFound}. */
    boolean admits(Level level) {
        longestPack = Math.max(longestPack, level.source().index());
        if (title != null && level.title() != null && titlesSeen.size() < MOST_TITLES_REMEMBERED) {
            titlesSeen.add(level.title());
        }
        String ownId = id == null ? null : level.id();
        if (ownId != null && idsSeen.size() < MOST_TITLES_REMEMBERED) {
            idsSeen.add(ownId);
        }
        boolean held = holds(level);
        found |= held;
        return held;
    }

    /** Refuses a title that no level had, and a number or range that starts past the end of every pack. */
    void requireFound() {
        for (Range range : ranges) {
            if (longestPack > 0 && range.first() > longestPack) {
                throw new UsageException("there is no level " + range.first() + "; the last is level " + longestPack);
            }
        }
        if (longestPack > 0 && !found) {
            String wanted = Objects.requireNonNull(title);
            if (!idsSeen.isEmpty()) {
                titlesSeen.addAll(idsSeen);
                throw new UsageException(Spelling.complaint("title or id", Objects.requireNonNull(id), titlesSeen));
            }
            throw new UsageException(
                    titlesSeen.isEmpty()
                            ? "no level has a title, so none is '" + wanted + "'; give its number"
                            : Spelling.complaint("title", wanted, titlesSeen));
        }
    }
}
