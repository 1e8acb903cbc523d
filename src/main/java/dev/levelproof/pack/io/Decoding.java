package dev.levelproof.pack.io;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses how bytes become text: by a byte-order mark, else as the user says, else by the look of them. */
public final class Decoding {
    private Decoding() {}

    public static Reader open(PeekedStream in, @Nullable Charset stated) throws IOException {
        byte[] head = in.head();
        Charset wide = wideMark(head);
        if (hasUtf8Mark(head)) {
            in.skipNBytes(3);
        } else if (wide != null || stated != null) {
            return new InputStreamReader(in, wide == null ? stated : wide);
        } else {
            wide = wideWithoutMark(head);
        }
        return wide == null ? new DetectingReader(in, declaredInXml(head)) : new InputStreamReader(in, wide);
    }

    /** The first bytes as text, with at least its ASCII characters right. */
    public static String glimpse(byte[] head, @Nullable Charset stated) {
        if (hasUtf8Mark(head)) {
            return new String(head, 3, head.length - 3, StandardCharsets.ISO_8859_1);
        }
        Charset charset = wideMark(head);
        if (charset == null) {
            charset = stated == null ? wideWithoutMark(head) : stated;
        }
        return new String(head, charset == null ? StandardCharsets.ISO_8859_1 : charset);
    }

    private static boolean hasUtf8Mark(byte[] head) {
        return startsWith(head, 0xEF, 0xBB, 0xBF);
    }

    /** These decoders read the mark themselves. */
    private static @Nullable Charset wideMark(byte[] head) {
        if (startsWith(head, 0xFF, 0xFE, 0, 0) || startsWith(head, 0, 0, 0xFE, 0xFF)) {
            return Charset.forName("UTF-32");
        }
        return startsWith(head, 0xFF, 0xFE) || startsWith(head, 0xFE, 0xFF) ? StandardCharsets.UTF_16 : null;
    }

    /** Boards are ASCII, so a pack in UTF-16 is full of printable bytes that each have a zero on the same side. */
    private static @Nullable Charset wideWithoutMark(byte[] head) {
        int littleEndian = 0;
        int bigEndian = 0;
        for (int i = 0; i + 1 < head.length; i += 2) {
            littleEndian += head[i] >= '\n' && head[i + 1] == 0 ? 1 : 0;
            bigEndian += head[i] == 0 && head[i + 1] >= '\n' ? 1 : 0;
        }
        if (Math.max(littleEndian, bigEndian) * 8 <= head.length) {
            return null;
        }
        return littleEndian > bigEndian ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
    }

    /** The legacy encoding that an XML declaration names. Editors save such files anew and leave it standing. */
    private static @Nullable Charset declaredInXml(byte[] head) {
        if (!startsWith(head, '<', '?')) {
            return null;
        }
        Matcher declared = Pattern.compile("<\\?xml[^>]{0,100}encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]{0,40})")
                .matcher(new String(head, StandardCharsets.ISO_8859_1));
        Charset charset = declared.lookingAt() ? LegacyCharsets.named(declared.group(1)) : null;
        boolean keepsAscii = charset != null && new String(head, 0, 2, charset).equals("<?");
        return keepsAscii && !StandardCharsets.UTF_8.equals(charset) ? charset : null;
    }

    private static boolean startsWith(byte[] head, int... start) {
        for (int i = 0; i < start.length; i++) {
            if (i >= head.length || Byte.toUnsignedInt(head[i]) != start[i]) {
                return false;
            }
        }
        return true;
    }
}
