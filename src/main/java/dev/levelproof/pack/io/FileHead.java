package dev.levelproof.pack.io;

import java.util.Locale;

/**
 * The name and the start of a text file, by which its format is told.
 *
 * @param whole whether the text is all of the file
 */
public record FileHead(String name, String text, boolean whole) {
    /** Whether this is the first thing in the file that is not white space. */
    public boolean startsWith(String start) {
        int at = 0;
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return text.startsWith(start, at);
    }

    public boolean contains(String part) {
        return text.contains(part);
    }

    /** What follows the name's last stop, in lower case, and without the ending of a compressor. */
    public String ending() {
        String lower = name.toLowerCase(Locale.ROOT);
        String unpacked =
                lower.endsWith(".gz") || lower.endsWith(".bz2") ? lower.substring(0, lower.lastIndexOf('.')) : lower;
        return unpacked.indexOf('.') < 0 ? "" : unpacked.substring(unpacked.lastIndexOf('.') + 1);
    }

    /** A few control characters do not cost a pack its levels, nor does the padding that DOS left at its end. */
    public boolean isBinary() {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == 0 || text.charAt(end - 1) == LineReader.DOS_END_OF_FILE)) {
            end--;
        }
        int controls = 0;
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            boolean unprintable =
                    c < ' ' ? !Character.isWhitespace(c) : c > '~' && Character.getType(c) == Character.PRIVATE_USE;
            controls += unprintable ? 1 : 0;
        }
        if (text.contains("###\n") || text.contains("###\r")) {
            return controls * 3 > end;
        }
        return text.lastIndexOf(0, end - 1) >= 0 || controls * 20 > end;
    }
}
