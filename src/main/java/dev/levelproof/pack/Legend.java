package dev.levelproof.pack;

import dev.levelproof.pack.draft.SymbolTable;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a game's own symbols or digits stand for. Symbols that it leaves out keep their usual meaning. */
public final class Legend {
    private static final String SYMBOLS = "#@+$*. GB";

    private static final Map<String, Character> NAMES = Map.of(
            "wall",
            '#',
            "floor",
            ' ',
            "goal",
            '.',
            "box",
            '$',
            "box-on-goal",
            '*',
            "player",
            '@',
            "player-on-goal",
            '+',
            "enemy",
            'G',
            "brick",
            'B');

    private final Map<Integer, Character> meanings;

    private Legend(Map<Integer, Character> meanings) {
        this.meanings = meanings;
    }

    /**
     * Reads pairs such as {@code X=wall,*=box,&=box-on-goal}. A meaning is a name or the usual symbol, and a name may
     * also stand first, as in {@code wall=X}.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is no such list
     */
    public static Legend parse(String text) {
        Map<Integer, Character> meanings = new LinkedHashMap<>();
        int start = 0;
        do {
            // Each side has at least one character, which may itself be '=' or ','.
            int equals = text.indexOf('=', start + 1);
            if (equals < 0 || equals == text.length() - 1) {
                throw notAPair(text.substring(start));
            }
            int comma = text.indexOf(',', equals + 2);
            int end = comma < 0 ? text.length() : comma;
            add(meanings, side(text.substring(start, equals)), side(text.substring(equals + 1, end)));
            start = end + 1;
        } while (start < text.length());
        return new Legend(meanings);
    }

    private static String side(String text) {
        return text.isBlank() ? " " : text.strip();
    }

    private static void add(Map<Integer, Character> meanings, String left, String right) {
        boolean nameFirst = !isOneSymbol(left);
        String symbol = nameFirst ? right : left;
        Character meaning = meaningOf(nameFirst ? left : right);
        if (meaning == null || !isOneSymbol(symbol)) {
            throw notAPair(left + "=" + right);
        }
        Character before = meanings.put(symbol.codePointAt(0), meaning);
        if (before != null && !before.equals(meaning)) {
            throw new IllegalArgumentException("'" + symbol + "' has two meanings; keep one");
        }
    }

    private static boolean isOneSymbol(String text) {
        return text.codePointCount(0, text.length()) == 1;
    }

    private static @Nullable Character meaningOf(String text) {
        if (text.equals("-") || text.equals("_")) {
            return ' ';
        }
        if (text.length() == 1 && SYMBOLS.contains(text)) {
            return text.charAt(0);
        }
        return NAMES.get(text.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-'));
    }

    private static IllegalArgumentException notAPair(String text) {
        return new IllegalArgumentException("'" + text + "' is not SYMBOL=MEANING; write pairs such as X=wall,*=box"
                + " with the meanings wall, floor, goal, box, box-on-goal, player, player-on-goal, enemy and brick");
    }

    SymbolTable symbols() {
        return new SymbolTable(meanings);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Legend legend && meanings.equals(legend.meanings);
    }

    @Override
    public int hashCode() {
        return meanings.hashCode();
    }

    /** Text that {@link #parse} reads as this legend. */
    @Override
    public String toString() {
        StringJoiner pairs = new StringJoiner(",");
        meanings.forEach(
                (symbol, meaning) -> pairs.add(Character.toString(symbol) + "=" + (meaning == ' ' ? '-' : meaning)));
        return pairs.toString();
    }
}
