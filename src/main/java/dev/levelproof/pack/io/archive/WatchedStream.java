package dev.levelproof.pack.io.archive;

import java.io.IOException;
import java.io.InputStream;

/** A stream that shows a subclass every byte that passes, and fails only with an {@link IOException}. */
public class WatchedStream extends InputStream {
    private final InputStream in;

    WatchedStream(InputStream in) {
        this.in = in;
    }

    /** A view of a stream that someone else will close. */
    public static InputStream borrowed(InputStream in) {
        return new WatchedStream(in) {
            @Override
            public void close() {
                // The owner reads on.
            }
        };
    }

    /** Unpacking libraries meet some damage with an unchecked exception. */
    static IOException damaged(RuntimeException cause) {
        return new IOException("the packed data is damaged", cause);
    }

    void saw(byte[] bytes, int offset, int length) throws IOException {}

    void ended() throws IOException {}

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return readNBytes(one, 0, 1) == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public final int read(byte[] bytes, int offset, int length) throws IOException {
        int count;
        try {
            count = in.read(bytes, offset, length);
        } catch (RuntimeException e) {
            throw damaged(e);
        }
        if (count < 0) {
            ended();
        } else {
            saw(bytes, offset, count);
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
