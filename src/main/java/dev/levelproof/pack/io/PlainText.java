package dev.levelproof.pack.io;

/** Makes a file's text safe to show. */
public final class PlainText {
    private PlainText() {}

    /** The text on one line, with a space for each character that could steer a terminal or break XML. */
    public static String of(String text) {
        char[] chars = null;
        for (int i = 0; i < text.length(); i++) {
            if (isUnsafe(text.charAt(i))) {
                chars = chars == null ? text.toCharArray() : chars;
                chars[i] = ' ';
            }
        }
        return (chars == null ? text : new String(chars)).strip();
    }

    /** As {@link #of}, and cut to the length of a title. */
    public static String title(String text) {
        String plain = of(text);
        if (plain.codePointCount(0, plain.length()) <= Limits.TITLE_LENGTH) {
            return plain;
        }
        return plain.substring(0, plain.offsetByCodePoints(0, Limits.TITLE_LENGTH - 1)) + "…";
    }

    public static boolean isUnsafe(char c) {
        boolean separatorOrDirection = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        return Character.isISOControl(c) || separatorOrDirection || c >= 0xFFFE;
    }

    /** A replay quotes the step at which it fails, so an invisible slip is made a visible one. */
    public static String printable(String moves) {
        return moves.replaceAll("[^!-~]", "?");
    }
}
