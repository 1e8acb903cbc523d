package dev.levelproof.pack.io;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** Works out the encoding of text that is not Unicode. */
final class LegacyCharsets {
    /** Latin-1 as Windows writes it, with its quotes and dashes. */
    static final Charset WESTERN = Charset.forName("windows-1252");

    /** The detector wants more text than a pack's few titles, so it is shown them over and over. */
    private static final int BYTES_TO_DETECT = 2048;

    private LegacyCharsets() {}

    static Charset detect(byte[] sample) {
        if (looksWestern(sample)) {
            return WESTERN;
        }
        UniversalDetector detector = new UniversalDetector();
        for (int shown = 0; shown < BYTES_TO_DETECT && !detector.isDone(); shown += sample.length) {
            detector.handleData(sample);
        }
        detector.dataEnd();
        String name = detector.getDetectedCharset();
        Charset detected = name == null || name.startsWith("UTF") ? null : named(name);
        Charset likely = detected != null && fits(sample, detected) ? detected : WESTERN;
        if (isDoubleByte(likely)) {
            return likely;
        }
        // The narrow forms of these leave most byte pairs undefined, so that a fit means more than a short text's odds.
        for (String narrow : likely.equals(WESTERN) ? List.of("GB2312", "Shift_JIS") : List.of("GB2312")) {
            Charset wide = named(narrow);
            if (wide != null && fits(sample, Charset.forName(narrow))) {
                return wide;
            }
        }
        return likely;
    }

    /** The encoding that files with this label are really in, as browsers see it, or {@code null} if it is unknown. */
    static @Nullable Charset named(String label) {
        String name = switch (label.toUpperCase(Locale.ROOT)) {
            case "ISO-8859-1", "US-ASCII" -> WESTERN.name();
            case "GB2312", "GBK" -> "GB18030";
            case "SHIFT_JIS" -> "windows-31j";
            case "MACCYRILLIC" -> "x-MacCyrillic";
            default -> label;
        };
        return Charset.isSupported(name) ? Charset.forName(name) : null;
    }

    static boolean isDoubleByte(Charset charset) {
        return charset.canEncode() && charset.newEncoder().maxBytesPerChar() > 1;
    }

    private static boolean fits(byte[] sample, Charset charset) {
        return !DetectingReader.isDamaged(new String(sample, charset));
    }

    /**
     * Western text has an accent or a sign here and there, where other scripts fill whole words. The detector has no
     * model of it, and takes a few accents for Greek or Hebrew.
     */
    private static boolean looksWestern(byte[] sample) {
        int western = 0;
        int other = 0;
        for (int start = 0; start < sample.length; start++) {
            int end = start;
            while (end < sample.length && sample[end] < 0 && !isNoBreakSpace(sample[end])) {
                end++;
            }
            boolean after = isLetter(sample, start - 1);
            boolean before = isLetter(sample, end);
            boolean inWord = (after && before) || ((after || before) && sample[start] >= (byte) 0xC0);
            int run = end - start;
            boolean kanaLead = run > 0 && (sample[start] == (byte) 0x82 || sample[start] == (byte) 0x83);
            if (!kanaLead && (run == 1 || (run == 2 && inWord))) {
                western += run;
            } else {
                other += run;
            }
            start = end;
        }
        return western >= other && fits(sample, WESTERN);
    }

    private static boolean isNoBreakSpace(byte b) {
        return b == (byte) 0xA0;
    }

    private static boolean isLetter(byte[] sample, int at) {
        return at >= 0 && at < sample.length && sample[at] > 0 && Character.isLetter(sample[at]);
    }
}
