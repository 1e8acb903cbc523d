package dev.levelproof.pack.read.field;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.read.LevelReader;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns the marks that {@link LevelFields} leaves on each level into one {@code ignored-field} for the pack. To name
 * them all on the first such level it reads ahead, but only so far, and not at all in live input. A name that first
 * shows later than that gets a finding of its own.
 */
public final class IgnoredFields implements LevelReader {
    private static final long BYTES_AHEAD = 4L << 20;
    private static final int LONGEST_NAME = 80;

    /** Past this many, the names are data, such as dates. */
    private static final int MOST_NAMES = 100;

    private final LevelReader reader;
    private final boolean live;
    private final Set<String> named = new HashSet<>();
    private final Deque<Level> ahead = new ArrayDeque<>();
    private @Nullable IOException failure;
    private boolean ended;

    public IgnoredFields(LevelReader reader, boolean live) {
        this.reader = reader;
        this.live = live;
    }

    /** Stands for one field of one level, until the level has passed through this reader. */
    static Finding mark(String name, int line) {
        return FieldRules.IGNORED_FIELD.findingAtLine(
                line, PlainText.of(name.substring(0, Math.min(name.length(), LONGEST_NAME))));
    }

    private static boolean isMark(Finding remark) {
        return remark.rule().equals(FieldRules.IGNORED_FIELD.id());
    }

    @Override
    public @Nullable Level next() throws IOException {
        if (!ahead.isEmpty()) {
            return ahead.remove();
        }
        if (failure != null) {
            throw failure;
        }
        Level level = ended ? null : reader.next();
        if (level == null || level.remarks().isEmpty()) {
            return level;
        }
        List<Finding> fresh = new ArrayList<>();
        Level plain = unmarked(level, fresh);
        if (fresh.isEmpty()) {
            return plain;
        }
        readAhead(fresh);
        List<Finding> remarks = new ArrayList<>(plain.remarks());
        remarks.add(naming(fresh));
        return plain.withRemarks(remarks);
    }

    private void readAhead(List<Finding> fresh) {
        try {
            for (long bytes = 0; !live && !ended && bytes < BYTES_AHEAD; ) {
                Level level = reader.next();
                ended = level == null;
                if (level != null) {
                    bytes += Footprint.of(level);
                    ahead.add(unmarked(level, fresh));
                }
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    /** The level without its marks. Those with a new name go to {@code fresh}. */
    private Level unmarked(Level level, List<Finding> fresh) {
        List<Finding> others = new ArrayList<>();
        for (Finding remark : level.remarks()) {
            if (!isMark(remark)) {
                others.add(remark);
            } else if (named.size() < MOST_NAMES && named.add(remark.message())) {
                fresh.add(remark);
            }
        }
        return level.withRemarks(others);
    }

    private Finding naming(List<Finding> marks) {
        String names = marks.stream().map(mark -> "'" + mark.message() + "'").collect(Collectors.joining(", "));
        String subject = marks.size() == 1 && named.size() < MOST_NAMES
                ? "the field " + names + " is"
                : "the fields " + names + (named.size() < MOST_NAMES ? "" : " and perhaps more") + " are";
        return FieldRules.IGNORED_FIELD.findingAtLine(
                marks.get(0).line(),
                subject + " not read in this pack; use fields or ignore under [[packs]] in levelproof.toml");
    }

    @Override
    public int line() {
        return reader.line();
    }
}
