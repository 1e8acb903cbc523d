package dev.levelproof.pack.io;

import java.io.IOException;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.XmlStreamReader;
import org.apache.tika.metadata.Metadata;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.jspecify.annotations.Nullable;

/** Asks libraries for an encoding. It stands apart so that they are loaded only for a file that needs them. */
public final class Encodings {
    private static @Nullable MojibusterEncodingDetector detector;

    private Encodings() {}

    /** The encoding that a byte-order mark names, or else the one that is stated, or else the likeliest. */
    static Charset of(byte[] bytes, @Nullable Charset stated) throws IOException {
        try (BOMInputStream in = BOMInputStream.builder()
                .setByteArray(bytes)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : stated != null ? stated : detect(bytes);
        }
    }

    /** The encoding that the declaration of an XML file names. */
    static Charset declaredIn(byte[] head) throws IOException {
        try (XmlStreamReader xml = XmlStreamReader.builder().setByteArray(head).get()) {
            if (!new String(head, xml.getEncoding()).stripLeading().startsWith("<")) {
                throw new UnsupportedEncodingException(xml.getEncoding());
            }
            return Charset.forName(xml.getEncoding());
        } catch (UnsupportedEncodingException e) {
            throw new IOException(
                    "line 1 declares the encoding " + e.getMessage() + ", which the file is not in;"
                            + " correct that, or give --encoding",
                    e);
        }
    }

    public static synchronized Charset detect(byte[] bytes) throws IOException {
        if (detector == null) {
            detector = new MojibusterEncodingDetector();
        }
        // Unless it is told that this is plain text, the detector leaves out what stands in tags.
        Metadata plainText = new Metadata();
        plainText.set("Content-Type", "text/plain");
        return detector.detect(bytes, plainText).get(0).getDecodeAs();
    }
}
