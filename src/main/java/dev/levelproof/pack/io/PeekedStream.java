package dev.levelproof.pack.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stream whose first bytes can be looked at. A failure among them waits until the bytes before it are read. */
public final class PeekedStream extends InputStream {
    private static final int HEAD_SIZE = 64 << 10;

    private final InputStream in;
    private final byte[] head;
    private @Nullable IOException failure;
    private int position;
    private boolean ended;

    /** Of {@code live} input, only the first line that is not blank is waited for. */
    public PeekedStream(InputStream in, boolean live) {
        byte[] bytes = new byte[HEAD_SIZE];
        int length = 0;
        try {
            while (!ended && length < HEAD_SIZE && !(live && holdsLine(bytes, length))) {
                int count = in.read(bytes, length, HEAD_SIZE - length);
                ended = count < 0;
                length += Math.max(count, 0);
            }
        } catch (IOException e) {
            failure = e;
        }
        this.in = in;
        this.head = Arrays.copyOf(bytes, length);
    }

    private static boolean holdsLine(byte[] bytes, int length) {
        return new String(bytes, 0, length, StandardCharsets.ISO_8859_1)
                .stripLeading()
                .contains("\n");
    }

    public byte[] head() {
        return head;
    }

    /** Whether the head is all that there is. */
    boolean isWhole() {
        return ended;
    }

    /** Fails if even the head could not be read whole. */
    public void requireSound() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public int read() throws IOException {
        if (position < head.length) {
            return Byte.toUnsignedInt(head[position++]);
        }
        requireSound();
        return ended ? -1 : in.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        if (position < head.length) {
            int count = Math.min(length, head.length - position);
            System.arraycopy(head, position, bytes, offset, count);
            position += count;
            return count;
        }
        requireSound();
        // A terminal would wait for a second end of input if it were asked again.
        return ended ? -1 : in.read(bytes, offset, length);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
