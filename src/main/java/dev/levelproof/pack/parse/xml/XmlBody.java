package dev.levelproof.pack.parse.xml;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;

/**
 * An XML document from its root element on. The parser is never shown the DOCTYPE, so it can neither load nor expand
 * what that declares, and it is stopped before it gathers one piece of markup without end.
 */
final class XmlBody extends Reader {
    private final PushbackReader in;
    private int linesSkipped;
    private int columnsSkipped;
    private int previous;
    private long charsSinceProgress;

    XmlBody(Reader text) throws IOException {
        in = new PushbackReader(text, 2);
        for (int c = take(); c >= 0; c = take()) {
            if (c == '<' && isAtRoot()) {
                in.unread('<');
                columnsSkipped--;
                return;
            }
        }
    }

    /** Reads past the markup that a {@code <} has opened, unless that is the root. */
    private boolean isAtRoot() throws IOException {
        int next = in.read();
        if (next < 0) {
            return false;
        }
        in.unread(next);
        if (next == '?') {
            skipPast("?>");
        } else if (next == '!') {
            take();
            if (take() == '-') {
                skipPast("-->");
            } else {
                skipDeclaration();
            }
        }
        return next != '?' && next != '!';
    }

    /** The declarations between a DOCTYPE's brackets are met one by one, like any others. */
    private void skipDeclaration() throws IOException {
        for (int c = take(); c >= 0 && c != '>' && c != '['; c = take()) {
            if (c == '"' || c == '\'') {
                skipPast(Character.toString(c));
            }
        }
    }

    private void skipPast(String end) throws IOException {
        String recent = "";
        while (!recent.equals(end)) {
            int c = take();
            if (c < 0) {
                return;
            }
            recent = (recent.length() < end.length() ? recent : recent.substring(1)) + (char) c;
        }
    }

    private int take() throws IOException {
        int c = in.read();
        count(1);
        linesSkipped += c == '\r' || (c == '\n' && previous != '\r') ? 1 : 0;
        columnsSkipped = c == '\r' || c == '\n' ? 0 : columnsSkipped + 1;
        previous = c;
        return c;
    }

    private void count(int chars) throws LimitExceeded {
        charsSinceProgress += chars;
        if (charsSinceProgress > Limits.CHARS_BETWEEN_BOARDS) {
            throw new LimitExceeded(
                    "the XML of one level has more than " + Limits.CHARS_BETWEEN_BOARDS + " characters");
        }
    }

    /** Starts the count towards the limit anew. */
    void levelEnded() {
        charsSinceProgress = 0;
    }

    /** The line of the file that a line of the body is. */
    int lineInFile(int line) {
        return Math.max(line, 1) + linesSkipped;
    }

    int columnInFile(int line, int column) {
        return line == 1 ? column + columnsSkipped : column;
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        int count = in.read(chars, offset, length);
        count(Character.codePointCount(chars, offset, Math.max(count, 0)));
        int end = offset;
        for (int i = offset; i < offset + count; i++) {
            char c = chars[i];
            if (c != '\n' || previous != '\r') {
                chars[end++] = tidied(c);
            }
            previous = c;
        }
        if (count <= 0) {
            return count;
        }
        // A read must give something, even if all that it met was the second half of a CR LF.
        return end > offset ? end - offset : read(chars, offset, length);
    }

    /**
     * The parser counts columns wrongly after a CR. It also refuses control characters, which old editors leave in
     * titles and at the end of the file.
     */
    private static char tidied(char c) {
        if (c == '\r' || c == '\n') {
            return '\n';
        }
        return c < ' ' && c != '\t' ? ' ' : c;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
