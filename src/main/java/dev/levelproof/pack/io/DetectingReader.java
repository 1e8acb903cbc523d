package dev.levelproof.pack.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads UTF-8, a legacy encoding, or a file that several editors have left with lines of each. */
final class DetectingReader extends Reader {
    private static final int CHUNK_SIZE = 32 << 10;
    /** No encoding uses a byte below this one inside a longer character. */
    private static final int LOWEST_TRAIL_BYTE = '0';

    private final InputStream in;
    private final byte[] bytes = new byte[CHUNK_SIZE];
    private @Nullable Charset legacy;
    private @Nullable IOException failure;
    private boolean ended;
    private int length;
    private String text = "";
    private int position;

    /** {@code legacy} is the encoding of what is not UTF-8, or {@code null} to detect it where it first shows. */
    DetectingReader(InputStream in, @Nullable Charset legacy) {
        this.in = in;
        this.legacy = legacy;
    }

    /** Whether the bytes that this was decoded from did not fit their encoding. */
    static boolean isDamaged(String decoded) {
        return decoded.indexOf(0xFFFD) >= 0;
    }

    @Override
    public int read(char[] chars, int offset, int wanted) throws IOException {
        while (position == text.length()) {
            if (ended && failure != null) {
                throw failure;
            }
            if (ended) {
                return -1;
            }
            decodeChunk();
        }
        int count = Math.min(wanted, text.length() - position);
        text.getChars(position, position + count, chars, offset);
        position += count;
        return count;
    }

    private void decodeChunk() {
        fill();
        int end = ended ? length : endOfWholeCharacters();
        text = new String(bytes, 0, end, StandardCharsets.UTF_8);
        if (isDamaged(text)) {
            text = decodeMixed(end);
        }
        position = 0;
        length -= end;
        System.arraycopy(bytes, end, bytes, 0, length);
    }

    private void fill() {
        try {
            while (length < CHUNK_SIZE && !ended) {
                int count = in.read(bytes, length, CHUNK_SIZE - length);
                ended = count < 0;
                length += Math.max(count, 0);
            }
        } catch (IOException e) {
            failure = e;
            ended = true;
        }
    }

    private int endOfWholeCharacters() {
        int lastSafe = length;
        for (int end = length; end > 0; end--) {
            if (isLineBreak(bytes[end - 1])) {
                return end;
            }
            boolean safe = bytes[end - 1] >= 0 && bytes[end - 1] < LOWEST_TRAIL_BYTE;
            lastSafe = safe && lastSafe == length ? end : lastSafe;
        }
        return lastSafe;
    }

    private String decodeMixed(int end) {
        ByteArrayOutputStream sample = new ByteArrayOutputStream();
        int legacyLead = 0;
        for (int start = 0; start < end; start = endOfLine(start, end)) {
            int size = endOfLine(start, end) - start;
            String line = new String(bytes, start, size, StandardCharsets.UTF_8);
            if (isLegacy(start, size, line)) {
                sample.write(bytes, start, size);
                legacyLead++;
            } else if (line.length() < size) {
                legacyLead--;
            }
        }
        if (sample.size() == 0) {
            return text;
        }
        Charset charset = legacy == null ? LegacyCharsets.detect(sample.toByteArray()) : legacy;
        legacy = charset;
        // A short line of double-byte characters is often valid UTF-8 by chance. One of single bytes hardly ever is.
        if (legacyLead > 0 && LegacyCharsets.isDoubleByte(charset)) {
            return new String(bytes, 0, end, charset);
        }
        StringBuilder decoded = new StringBuilder(end);
        for (int start = 0; start < end; start = endOfLine(start, end)) {
            int size = endOfLine(start, end) - start;
            String line = new String(bytes, start, size, StandardCharsets.UTF_8);
            decoded.append(isLegacy(start, size, line) ? new String(bytes, start, size, charset) : line);
        }
        return decoded.toString();
    }

    /** Tells bytes that are not UTF-8 from a replacement character that stands in the file itself. */
    private boolean isLegacy(int start, int size, String asUtf8) {
        if (!isDamaged(asUtf8)) {
            return false;
        }
        byte[] again = asUtf8.getBytes(StandardCharsets.UTF_8);
        return !Arrays.equals(again, 0, again.length, bytes, start, start + size);
    }

    private int endOfLine(int start, int end) {
        int at = start;
        while (at < end - 1 && !isLineBreak(bytes[at])) {
            at++;
        }
        return at + 1;
    }

    private static boolean isLineBreak(byte b) {
        return b == '\n' || b == '\r';
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
