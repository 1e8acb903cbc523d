package dev.levelproof.pack.board;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Note;
import dev.levelproof.level.rule.SharedRules;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The line {@code rows cols row col} above a bomb map. */
public record SizeLine(int rows, int cols, Note start) {
    private static final Pattern FORM =
            Pattern.compile("(\\d{1,9})[\\s,]+(\\d{1,9})[\\s,]+(-?\\d{1,9})[\\s,]+(-?\\d{1,9})");

    public static @Nullable SizeLine parse(String text, int line) {
        if (text.isEmpty() || !RunLength.isDigit(text.charAt(0))) {
            return null;
        }
        Matcher numbers = FORM.matcher(text);
        if (!numbers.matches()) {
            return null;
        }
        Note start = new Note("Start", numbers.group(3) + "," + numbers.group(4), line);
        return new SizeLine(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)), start);
    }

    public int line() {
        return start.line();
    }

    /** The finding for a line that gives a size which its map does not have. */
    public static Finding misfit(int line, int rows, int cols, int height, int width) {
        return SharedRules.BAD_NOTE.findingAtLine(
                line,
                "the size line says " + rows + " rows and " + cols + " columns, but the map has " + height + " and "
                        + width + "; correct one of them");
    }
}
