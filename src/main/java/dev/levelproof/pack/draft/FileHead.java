package dev.levelproof.pack.draft;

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
}
