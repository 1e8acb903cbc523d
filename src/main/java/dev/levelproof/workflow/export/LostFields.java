package dev.levelproof.workflow.export;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.field.FieldRules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the input has and the output has no place for, so that it can be named. */
final class LostFields {
    /** Of each sort, since every level may have fields of other names. */
    private static final int MOST_NAMED = 20;

    /** Where each was first seen. */
    private final Map<String, String> places = new LinkedHashMap<>();

    private final List<String> unread = new ArrayList<>();

    /** Where a solution's heading was first lost. */
    private @Nullable String heading;

    private boolean more;

    /** Takes the name of one of a level's {@link LevelReader#otherFields}. */
    void add(String field, Level level) {
        String name = LevelReader.NOT_OF_A_LEVEL.contains(field) ? field : "the field '" + PlainText.title(field) + "'";
        if (places.size() < MOST_NAMED) {
            places.putIfAbsent(
                    name, level.source().pack() + ":" + level.source().line());
        }
        more |= !places.containsKey(name);
    }

    void addHeading(Level level) {
        if (heading == null) {
            heading = level.source().pack() + ":" + level.source().line();
        }
    }

    /** Some readers do not pass on the fields that they do not understand, and only remark on them. */
    void addUnread(Level level) {
        for (Finding remark : level.remarks()) {
            if (remark.rule().equals(FieldRules.IGNORED_FIELD.id())) {
                more |= unread.size() == MOST_NAMED;
                if (unread.size() < MOST_NAMED) {
                    unread.add("warning: not exported: " + level.source().pack() + ": " + remark.message());
                }
            }
        }
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        places.forEach(
                (name, place) -> warnings.add("warning: not exported: " + name + ", first seen with the level at "
                        + place + (LevelReader.NOT_OF_A_LEVEL.contains(name) ? "" : "; --format jsonl keeps it")));
        if (heading != null) {
            warnings.add("warning: not exported: the headings of solutions, first seen with the level at " + heading
                    + "; --format jsonl keeps them");
        }
        warnings.addAll(unread);
        if (more) {
            warnings.add("warning: not exported: further fields");
        }
        return warnings;
    }
}
