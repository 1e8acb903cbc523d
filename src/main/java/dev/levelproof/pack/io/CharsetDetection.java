package dev.levelproof.pack.io;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.tika.detect.EncodingResult;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.jspecify.annotations.Nullable;

/** Asks libraries for an encoding. It stands apart so that they are loaded only for a file that needs them. */
final class CharsetDetection {
    private static @Nullable MojibusterEncodingDetector detector;

    private CharsetDetection() {}

    /** The encoding that a byte-order mark names, if the bytes start with one. */
    static @Nullable Charset ofMark(byte[] bytes) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : null;
        }
    }

    /** The likeliest encoding. A wrong guess may garble a title, but no board: those are ASCII, so EBCDIC is out. */
    static synchronized Charset detect(byte[] bytes) throws IOException {
        if (detector == null) {
            detector = new MojibusterEncodingDetector();
        }
        // Unless it is told that this is plain text, the detector leaves out what stands in tags.
        Metadata plainText = new Metadata();
        plainText.set("Content-Type", "text/plain");
        return detector.detect(bytes, plainText).stream()
                .map(EncodingResult::getDecodeAs)
                .filter(charset -> charset.name().startsWith("UTF") || keepsAscii(charset))
                .findFirst()
                .orElse(StandardCharsets.UTF_8);
    }

    static boolean keepsAscii(Charset charset) {
        return new String(new byte[] {'#', '@'}, charset).equals("#@");
    }
}
