package dev.levelproof.pack.io;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Splits text at any line ending, and takes out of each line what an editor does not show. */
public final class LineReader {
    static final char DOS_END_OF_FILE = 0x1A;
    private static final char NEXT_LINE = 0x85;
    private static final char LINE_SEPARATOR = 0x2028;
    private static final char PARAGRAPH_SEPARATOR = 0x2029;
    private static final char ZERO_WIDTH_SPACE = 0x200B;
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final Reader in;
    private final char[] chars = new char[8192];
    private int position;
    private int length;
    private int blankLinesOwed;
    private int number;

    public LineReader(Reader in) {
        this.in = in;
    }

    /** The number of the line that was asked for last, from 1. */
    public int number() {
        return Math.max(number, 1);
    }

    /** The next line, without trailing white space, or {@code null} after the last. */
    @Nullable
    public String next() throws IOException {
        number += number < Integer.MAX_VALUE ? 1 : 0;
        if (blankLinesOwed > 0) {
            blankLinesOwed--;
            return "";
        }
        int end = position;
        while (end < length && chars[end] >= ' ' && chars[end] <= '~') {
            end++;
        }
        if (end < length && chars[end] == '\n') {
            String line = new String(chars, position, end - position);
            position = end + 1;
            return line.stripTrailing();
        }
        return peek() < 0 ? null : nextWithCare();
    }

    private String nextWithCare() throws IOException {
        StringBuilder line = new StringBuilder();
        int size = 0;
        while (peek() >= 0) {
            char c = chars[position++];
            if (c == '\r') {
                skipRestOfEnding();
            }
            if (c == '\n' || c == '\r' || c == NEXT_LINE || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR) {
                break;
            }
            size += Character.isLowSurrogate(c) ? 0 : 1;
            if (size > Limits.LINE_LENGTH) {
                throw new LimitExceeded("line " + number + " has more than " + Limits.LINE_LENGTH + " characters");
            }
            appendVisible(line, c);
        }
        int end = line.length();
        while (end > 0 && isPadding(line.charAt(end - 1))) {
            end--;
        }
        return line.substring(0, end);
    }

    /** Adds a character as the plain one that it looks like, or not at all if it has no look. */
    public static void appendVisible(StringBuilder line, char c) {
        if (c > '~' && Character.isSpaceChar(c)) {
            line.append(' ');
        } else if (c != BYTE_ORDER_MARK && c != ZERO_WIDTH_SPACE && c != '\f') {
            line.append(c);
        }
    }

    private static boolean isPadding(char c) {
        return c == ' ' || c == '\t' || c == 0 || c == DOS_END_OF_FILE;
    }

    /** A file that was converted to CR LF twice ends its lines in CR CR LF. */
    private void skipRestOfEnding() throws IOException {
        if (peek() == '\r') {
            position++;
            blankLinesOwed = peek() == '\n' ? 0 : 1;
        }
        if (peek() == '\n') {
            position++;
        }
    }

    private int peek() throws IOException {
        if (position == length) {
            int count = in.read(chars);
            position = 0;
            length = Math.max(count, 0);
        }
        return position < length ? chars[position] : -1;
    }
}
