package dev.levelproof.pack.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file as text, in the one encoding that its start shows. It can be read once. */
public final class TextInput implements Closeable {
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private final PeekedStream in;
    private final Charset charset;
    private final boolean stated;
    private final boolean marked;
    private final FileHead head;
    private @Nullable CheckedText decoded;
    private Charset decodedAs;

    /** The first line with bytes that are no text in the file's encoding. Each is read as U+FFFD. */
    public record Undecoded(int line, Charset charset) {}

    /** A byte-order mark wins over the encoding that the user has {@code stated}. */
    public TextInput(String name, PeekedStream in, @Nullable Charset stated) throws IOException {
        this.in = in;
        this.stated = stated != null;
        // The detector takes ASCII for windows-1252, which would garble UTF-8 further on, and it is slow to load.
        this.charset = stated == null && isUtf8(in.head()) ? StandardCharsets.UTF_8 : Encodings.of(in.head(), stated);
        this.decodedAs = charset;
        String start = new String(in.head(), charset);
        this.marked = !start.isEmpty() && start.charAt(0) == BYTE_ORDER_MARK;
        this.head = new FileHead(name, marked ? start.substring(1) : start, in.isWhole());
    }

    /** A file that a pack refers to. */
    public static TextInput open(Path file) throws IOException {
        return new TextInput(file.toString(), new PeekedStream(Files.newInputStream(file), false), null);
    }

    /** UTF-16 is valid UTF-8 as far as it is ASCII, but for its zeros. */
    private static boolean isUtf8(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1).indexOf(0) < 0
                && !StandardCharsets.UTF_8
                        .newDecoder()
                        .decode(ByteBuffer.wrap(bytes), CharBuffer.allocate(bytes.length), false)
                        .isError();
    }

    public FileHead head() {
        return head;
    }

    public Charset charset() {
        return charset;
    }

    /** The whole text, without a byte-order mark. */
    public Reader text() throws IOException {
        Reader text = decode(charset);
        if (marked) {
            text.read();
        }
        return text;
    }

    /** The whole text of an XML file. Its declaration names the encoding, unless a mark or the user does. */
    public Reader xml() throws IOException {
        return marked || stated ? text() : decode(Encodings.declaredIn(in.head()));
    }

    private Reader decode(Charset as) {
        CheckedText text = new CheckedText(in, as);
        decoded = text;
        decodedAs = as;
        return text;
    }

    /** Empty if all the bytes that were read fit the encoding. */
    public Optional<Undecoded> undecoded() {
        return decoded == null || decoded.undecodedLine() == 0
                ? Optional.empty()
                : Optional.of(new Undecoded(decoded.undecodedLine(), decodedAs));
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
