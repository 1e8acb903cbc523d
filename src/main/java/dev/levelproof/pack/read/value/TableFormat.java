package dev.levelproof.pack.read.value;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.SyntaxException;
import dev.levelproof.pack.parse.value.TableValues;
import dev.levelproof.pack.parse.value.ValueStream;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table in CSV with a line of headings, a record for each level, and a column for its board. */
public final class TableFormat implements ValueFormat {
    @Override
    public boolean recognises(FileHead head) {
        return (head.ending().equals("csv") || head.ending().equals("tsv")) && startOfHeadings(head.text()) >= 0;
    }

    /** The offset of the line of headings above the first board, or -1. */
    private static int startOfHeadings(String text) {
        Matcher board = Signs.BOARD_IN_CELL.matcher(text);
        Matcher headings = Signs.HEADINGS.matcher(text);
        if (!board.find() || !headings.region(0, board.start() + 1).find()) {
            return -1;
        }
        int first = headings.start();
        // A line that names groups of columns may stand above the one that names the board's.
        do {
            if (Signs.BOARD_COLUMN.matcher(headings.group()).find()) {
                return headings.start();
            }
        } while (headings.find());
        return first;
    }

    @Override
    public ValueStream valuesOf(TextInput input) throws IOException {
        String head = input.head().text();
        int start = startOfHeadings(head);
        String above = head.substring(0, start);
        if (!above.matches("(?:sep=.)?\\s*+")) {
            // Such lines may give a rule for all levels.
            throw new SyntaxException(
                    "table",
                    1,
                    "its headings are on line " + (above.lines().count() + 1) + "; remove the lines above them");
        }
        Reader text = input.text();
        // Excel's line that names the separator is left empty, so that the others keep their numbers.
        text.skip(above.stripTrailing().length());
        Matcher separator = Pattern.compile("[,;\t]").matcher(head);
        return new TableValues(text, separator.find(start) ? separator.group().charAt(0) : ',');
    }

    /** Stands apart so that plain text does not wait for the patterns. */
    private static final class Signs {
        /** Two or more names of columns. */
        static final Pattern HEADINGS =
                Pattern.compile("(?m)^(?:\"?(?:\\p{L}[\\p{L}\\d _.()-]{0,40}+)?\"?[,;\t] ?){1,100}"
                        + "\"?\\p{L}[\\p{L}\\d _.()-]{1,40}+\"?[,;\t]{0,100}+[\r\n]");

        static final Pattern BOARD_COLUMN = Pattern.compile("(?i)\\b(?:board|rows|map|grid|layout|level|data)\\b");

        /** A cell that starts with a wall, and has a line break or bar after it. */
        static final Pattern BOARD_IN_CELL =
                Pattern.compile("[,;\t\n](?:\"[\\s_-]{0,80}+([^\\s\"])\\1\\1[^\"\n|]{0,255}+[\n|]"
                        + "|[ _-]{0,80}+([^\\s\",;])\\2\\2[^\",;\n|]{0,255}+\\|)");
    }
}
