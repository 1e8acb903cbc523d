package dev.levelproof.pack.read.text;

import dev.levelproof.level.Level;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.LevelReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The text around one board that is neither its title, nor a note, nor a solution. */
final class LooseText {
    private final List<ProseLine> comment = new ArrayList<>();
    private final Set<String> unkept = new LinkedHashSet<>();

    /** Such as a subtitle. */
    void addComment(ProseLine line) {
        comment.add(line);
    }

    /** Takes one of {@link LevelReader#NOT_OF_A_LEVEL}. */
    void addUnkept(String kind) {
        unkept.add(kind);
    }

    /** A line that would be the title is loose if a note gives another, unless it only counts the levels. */
    void addIfDisplaced(ProseLine titleLine, Level level) {
        String text = titleLine.text();
        if (level.title() != null
                && !level.title().equals(PlainText.title(text))
                && !text.chars().allMatch(Character::isDigit)) {
            comment.add(0, titleLine);
        }
    }

    Map<String, Value> asFields() {
        Map<String, Value> fields = new LinkedHashMap<>();
        if (!comment.isEmpty()) {
            String text = comment.stream().map(ProseLine::text).collect(Collectors.joining("\n"));
            fields.put(
                    LevelReader.COMMENT,
                    new Value.Scalar(text, true, comment.get(0).firstLine(), Value.NO_OFFSET, Value.NO_OFFSET));
        }
        unkept.forEach(kind -> fields.put(kind, Value.Scalar.NONE));
        return fields;
    }
}
