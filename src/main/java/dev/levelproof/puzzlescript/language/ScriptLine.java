package dev.levelproof.puzzlescript.language;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A line of a game's text.
 *
 * @param text without comments, a message's words, or space at either end
 * @param blank whether it is empty and outside any comment. Such a line ends a level or an object.
 * @param comments those that end on this line
 */
record ScriptLine(int number, String text, boolean blank, List<Comment> comments) {
    private static final Pattern SPACE = Pattern.compile("\\s+");

    /** What stands between a pair of round brackets, and the line on which it starts. */
    record Comment(int line, String text) {}

    List<String> words() {
        return words(text);
    }

    static List<String> words(String text) {
        return SPACE.splitAsStream(text).filter(word -> !word.isEmpty()).toList();
    }

    static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
