package dev.levelproof.pack.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/** Decodes a file, and watches for the two kinds of damage that any format can have. */
final class CheckedText extends Reader {
    private static final String CONFLICT_START = "<<<<<<< ";

    /** No text has this character, so it tells the decoder's replacements from those that a file holds. */
    private static final char UNDECODED = 0xFFFF;

    private static final char REPLACEMENT = 0xFFFD;

    private final Reader in;
    private int line = 1;
    private char previous;

    /** How much of {@link #CONFLICT_START} this line starts with, or -1 once it has gone on otherwise. */
    private int matched;

    private int undecodedLine;
    private @Nullable IOException conflict;

    CheckedText(InputStream bytes, Charset charset) {
        this.in = new InputStreamReader(
                bytes,
                charset.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(UNDECODED)));
    }

    /** The first line so far with bytes that do not fit the encoding, or 0. */
    int undecodedLine() {
        return undecodedLine;
    }

    /** Gives the text before a merge conflict, and then fails: neither side of it is what the file means. */
    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        if (conflict != null) {
            throw conflict;
        }
        int count = in.read(chars, offset, length);
        for (int at = offset; at < offset + count; at++) {
            char c = chars[at];
            if (matched < 0 && c > '\r' && c != UNDECODED) {
                continue;
            }
            if (c == '\n' || c == '\r') {
                line += previous == '\r' && c == '\n' ? 0 : 1;
                matched = 0;
            } else if (matched == CONFLICT_START.length() && Character.isLetterOrDigit(c)) {
                conflict = new MergeConflict(line);
                int sound = at - offset - matched;
                return sound > 0 ? sound : read(chars, offset, length);
            } else if (matched >= 0) {
                matched = matched < CONFLICT_START.length() && c == CONFLICT_START.charAt(matched) ? matched + 1 : -1;
            }
            if (c == UNDECODED) {
                chars[at] = REPLACEMENT;
                undecodedLine = undecodedLine == 0 ? line : undecodedLine;
            }
            previous = c;
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
