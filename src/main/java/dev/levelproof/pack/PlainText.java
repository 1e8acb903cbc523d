package dev.levelproof.pack;

/** Makes a file's text safe to show. */
final class PlainText {
    private PlainText() {}

    /** The text on one line, with a space for each character that could steer a terminal or break XML. */
    static String of(String text) {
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
    static String title(String text) {
        String plain = of(text);
        if (plain.length() <= Limits.TITLE_LENGTH) {
            return plain;
        }
        int end = Limits.TITLE_LENGTH - 1;
        return plain.substring(0, Character.isLowSurrogate(plain.charAt(end)) ? end - 1 : end) + "…";
    }

    static boolean isUnsafe(char c) {
        boolean separatorOrDirection = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        return Character.isISOControl(c) || separatorOrDirection || c >= 0xFFFE;
    }
}
