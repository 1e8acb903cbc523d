package dev.levelproof.pack.io;

import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads bytes as UTF-8 for as long as they are that, and from there on in the encoding that is marked, declared or
 * detected. It never waits for more bytes than it takes to give a character.
 */
public final class TextDecoder extends Reader {
    private static final int CHUNK_SIZE = 16 << 10;
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final PeekedStream in;
    private final ByteBuffer bytes = ByteBuffer.allocate(CHUNK_SIZE);
    private final CharBuffer chars = CharBuffer.allocate(CHUNK_SIZE).flip();
    private CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
    private boolean started;
    private boolean ended;

    /** A byte-order mark wins over the encoding that the user has {@code stated}. */
    public TextDecoder(PeekedStream in, @Nullable Charset stated) throws IOException {
        this.in = in;
        // UTF-16 is valid UTF-8 as far as it is ASCII, but for its zeros.
        if (stated != null || new String(in.head(), StandardCharsets.ISO_8859_1).indexOf(0) >= 0) {
            use(charsetOf(in.head(), stated));
        }
    }

    private Charset charsetOf(byte[] sample, @Nullable Charset stated) throws IOException {
        Charset marked = CharsetDetection.ofMark(in.head());
        return marked != null ? marked : stated != null ? stated : CharsetDetection.detect(sample);
    }

    private void use(Charset charset) {
        decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
    }

    @Override
    public int read(char[] into, int offset, int wanted) throws IOException {
        while (!chars.hasRemaining()) {
            if (ended) {
                return -1;
            }
            decodeChunk();
        }
        int count = Math.min(wanted, chars.remaining());
        chars.get(into, offset, count);
        return count;
    }

    private void decodeChunk() throws IOException {
        int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = count < 0;
        bytes.position(bytes.position() + Math.max(count, 0)).flip();
        if (decoder.decode(bytes, chars.clear(), ended).isError()) {
            use(charsetOf(Arrays.copyOf(bytes.array(), bytes.limit()), XmlBody.declaredCharset(in.head())));
            decoder.decode(bytes.rewind(), chars.clear(), ended);
        }
        bytes.compact();
        chars.flip();
        if (!started && chars.hasRemaining()) {
            started = true;
            chars.position(chars.get(0) == BYTE_ORDER_MARK ? 1 : 0);
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** The encoding of what has been read last. */
    public Charset charset() {
        return decoder.charset();
    }
}
