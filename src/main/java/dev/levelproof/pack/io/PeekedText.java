package dev.levelproof.pack.io;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Text whose start can be looked at. A failure within the start waits until the text before it is read. */
public final class PeekedText extends Reader {
    private static final int HEAD_SIZE = 64 << 10;

    private final Reader in;
    private final String head;
    private @Nullable IOException failure;
    private boolean whole;
    private int position;

    /** Of {@code live} input, only the first line that is not blank is waited for. */
    public PeekedText(Reader in, boolean live) {
        StringBuilder start = new StringBuilder();
        char[] chars = new char[8192];
        try {
            while (!whole
                    && start.length() < HEAD_SIZE
                    && !(live && start.toString().stripLeading().contains("\n"))) {
                int count = in.read(chars);
                whole = count < 0;
                start.append(chars, 0, Math.max(count, 0));
            }
        } catch (IOException e) {
            failure = e;
        }
        this.in = in;
        this.head = start.toString();
    }

    public String head() {
        return head;
    }

    /** Whether the head is all of the text. */
    public boolean isWhole() {
        return whole;
    }

    /** A few control characters do not cost a pack its levels, nor does the padding that DOS left at its end. */
    public boolean isBinary() {
        int end = head.length();
        while (end > 0 && (head.charAt(end - 1) == 0 || head.charAt(end - 1) == LineReader.DOS_END_OF_FILE)) {
            end--;
        }
        int controls = 0;
        for (int i = 0; i < end; i++) {
            char c = head.charAt(i);
            boolean unprintable =
                    c < ' ' ? !Character.isWhitespace(c) : c > '~' && Character.getType(c) == Character.PRIVATE_USE;
            controls += unprintable ? 1 : 0;
        }
        if (head.contains("###\n") || head.contains("###\r")) {
            return controls * 3 > end;
        }
        return head.lastIndexOf(0, end - 1) >= 0 || controls * 20 > end;
    }

    /** Fails if even the head could not be read whole. */
    public void requireSound() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        if (position == head.length()) {
            requireSound();
            return in.read(chars, offset, length);
        }
        int count = Math.min(length, head.length() - position);
        head.getChars(position, position + count, chars, offset);
        position += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
