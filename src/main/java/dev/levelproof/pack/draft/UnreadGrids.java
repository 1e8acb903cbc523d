package dev.levelproof.pack.draft;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The last look at a file that gave no level, so that one which plainly holds boards is not passed over. */
public final class UnreadGrids {
    private static final int FEWEST_ROWS = 3;
    private static final Pattern WALLED_ROW = Pattern.compile("#[#@+$*. _-]{1,253}#");
    private static final Pattern ESCAPED_ROW = Pattern.compile("#\\\\n[#$*. _-]{1,253}@[#$*. _-]{1,253}\\\\n");
    private static final Pattern COMMENT = Pattern.compile("\\s*(?://|\\* |-- |;|# [^#]*\\p{L})");
    private static final Pattern BOXES_BY_PLACE = Pattern.compile("(?i)\\b(?:boxes|crates)[\"']?\\s{0,9}:\\s{0,99}\\["
            + "\\s{0,99}[\\[{(]\\s{0,99}(?:[\"']?\\w{1,9}[\"']?\\s?:\\s?)?\\d");
    private static final Pattern NUMBER_ROW = Pattern.compile("(?:\\b\\d{1,3},\\s{0,20}){5}");

    private UnreadGrids() {}

    /** Fails with the cause, if the start of the file shows boards. */
    public static void refuseAny(FileHead head) throws IOException {
        int line = lineOfBoard(head.text());
        if (line > 0) {
            throw new IOException("line " + line + " starts a board in a form that is not known;"
                    + " write its rows as plain lines, or as quoted strings in a list");
        }
        if (BOXES_BY_PLACE.matcher(head.text()).find()) {
            throw new IOException(
                    "it gives boxes as lists of coordinates, which are not read; export each level as a grid");
        }
    }

    /** Whether a file that cannot be parsed may have held boards, so that the damage is worth an error. */
    public static boolean mayHoldAny(FileHead head) {
        return !head.whole()
                || head.contains("###")
                || NUMBER_ROW.matcher(head.text()).find();
    }

    private static int lineOfBoard(String text) {
        int number = 0;
        int rows = 0;
        boolean player = false;
        for (String line : text.lines().toList()) {
            number++;
            if (ESCAPED_ROW.matcher(line).find() && !COMMENT.matcher(line).lookingAt()) {
                return number;
            }
            Matcher row = WALLED_ROW.matcher(line);
            boolean found = row.find() && !COMMENT.matcher(line).lookingAt();
            rows = found ? rows + 1 : 0;
            player =
                    found && (player || row.group().contains("@") || row.group().contains("$"));
            if (player && rows >= FEWEST_ROWS) {
                return number - rows + 1;
            }
        }
        return 0;
    }
}
