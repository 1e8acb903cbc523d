package dev.levelproof.pack.read.value;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.TableValues;
import dev.levelproof.pack.parse.value.ValueStream;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table in CSV with a line of headings, a record for each level, and a column for its board. */
public final class TableFormat implements ValueFormat {
    @Override
    public boolean recognises(FileHead head) {
        return (head.ending().equals("csv") || head.ending().equals("tsv"))
                && Signs.HEADINGS.matcher(head.text()).lookingAt()
                && Signs.BOARD_IN_CELL.matcher(head.text()).find();
    }

    @Override
    public ValueStream valuesOf(TextInput input) throws IOException {
        Matcher separator = Pattern.compile("[,;\t]").matcher(input.head().text());
        return new TableValues(
                input.text(), separator.find() ? separator.group().charAt(0) : ',');
    }

    /** Stands apart so that plain text does not wait for the patterns. */
    private static final class Signs {
        /** Two or more names of columns. */
        static final Pattern HEADINGS = Pattern.compile("(?:\"?(?:\\p{L}[\\p{L}\\d _.()-]{0,40}+)?\"?[,;\t] ?){1,100}+"
                + "\"?\\p{L}[\\p{L}\\d _.()-]{1,40}+\"?[\r\n]");

        /** A cell that starts with a wall, and has a line break or bar after it. */
        static final Pattern BOARD_IN_CELL =
                Pattern.compile("[,;\t\n](?:\"[\\s_-]{0,80}+([^\\s\"])\\1\\1[^\"\n|]{0,255}+[\n|]"
                        + "|[ _-]{0,80}+([^\\s\",;])\\2\\2[^\",;\n|]{0,255}+\\|)");
    }
}
