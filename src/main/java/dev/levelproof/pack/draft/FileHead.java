package dev.levelproof.pack.draft;

/** The start of a text file, by which its format is told. */
public record FileHead(String text) {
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
}
