package dev.levelproof.edit;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file's bytes, seen as the lines that the reader numbers from 1. */
final class PackText {
    /** As the reader has them. A file that was converted to CR LF twice ends its lines in CR CR LF. */
    private static final Pattern LINE_ENDING = Pattern.compile("\r{0,2}\n|[\r\\x{85}\\x{2028}\\x{2029}]");

    /** What the reader takes off a title or a line of a comment, and the line that ends a comment. */
    private static final Pattern MARKS =
            Pattern.compile("(?i)^[\\s;\\x{FEFF}]*+(?:(?:title|level ?name)\\h*+:|comment[-_ ]end:.*+)?");

    private final byte[] bytes;
    private final Charset charset;
    private final String text;
    private final Map<Integer, Boolean> known = new HashMap<>();

    /** For each line, where it starts and where its ending starts. */
    private final int[] bounds;

    PackText(byte[] bytes, Charset charset) {
        this.bytes = bytes;
        this.charset = charset;
        this.text = new String(bytes, charset);
        IntStream.Builder offsets = IntStream.builder().add(0);
        for (Matcher ending = LINE_ENDING.matcher(text); ending.find(); ) {
            offsets.add(ending.start()).add(ending.end());
        }
        this.bounds = offsets.add(text.length()).build().toArray();
    }

    byte[] bytes() {
        return bytes;
    }

    Charset charset() {
        return charset;
    }

    /** The last is empty if the file ends with a line ending. */
    int lines() {
        return bounds.length / 2;
    }

    int start(int line) {
        return bounds[2 * line - 2];
    }

    int end(int line) {
        return bounds[2 * line - 1];
    }

    /** Whether the text has this character unescaped or, for an arrow, any arrow. */
    boolean hasLike(int character) {
        String like = "←↑→↓".indexOf(character) >= 0 ? "←↑→↓" : Character.toString(character);
        return known.computeIfAbsent(character, unused -> like.codePoints().anyMatch(c -> text.indexOf(c) >= 0));
    }

    /** The line that holds an offset. */
    int lineAt(int offset) {
        int low = 1;
        int high = lines();
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (start(middle) <= offset) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    String line(int line) {
        return text.substring(start(line), end(line));
    }

    String between(int from, int to) {
        return text.substring(from, to);
    }

    /** A line as a title or comment would have it. */
    String words(int line) {
        return MARKS.matcher(line(line)).replaceFirst("").strip();
    }

    /** A line past the last is blank too. */
    boolean isBlank(int line) {
        return line > lines() || line(line).trim().isBlank();
    }

    /** The nearest line above this one that is not blank, or else the first. */
    int textAbove(int line) {
        int above = Math.max(1, line - 1);
        while (above > 1 && isBlank(above)) {
            above--;
        }
        return above;
    }

    /** The ending for new lines beside this one: its own, or else that of the line before. */
    String endingAt(int line) {
        int ended = Math.min(line, lines() - 1);
        return ended == 0 ? "\n" : text.substring(end(ended), start(ended + 1));
    }

    /**
     * The file with splices that do not overlap. What lies between them is copied as bytes, since decoding and encoding
     * again would not give back every file.
     */
    byte[] with(List<Splice> splices) throws NotEditable {
        if (!charset.canEncode()) {
            throw new NotEditable("text cannot be written in its encoding, " + charset + "; save it as UTF-8");
        }
        if (splices.stream().anyMatch(splice -> splice.text().contains("\uFFFD"))) {
            throw new NotEditable("a line to be changed has bytes that do not fit " + charset + "; give --encoding");
        }
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        ByteArrayOutputStream out = new ByteArrayOutputStream(bytes.length);
        int at = 0;
        for (Splice splice :
                splices.stream().sorted(Comparator.comparingInt(Splice::from)).toList()) {
            int kept = in.position();
            decoder.decode(in, CharBuffer.allocate(splice.from() - at), true);
            out.write(bytes, kept, in.position() - kept);
            decoder.decode(in, CharBuffer.allocate(splice.to() - splice.from()), true);
            out.writeBytes(splice.text().getBytes(charset));
            at = splice.to();
        }
        out.write(bytes, in.position(), in.remaining());
        return out.toByteArray();
    }
}
