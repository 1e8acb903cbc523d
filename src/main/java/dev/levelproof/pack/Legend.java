package dev.levelproof.pack;

import dev.levelproof.pack.draft.SymbolTable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a game's own tokens stand for. Symbols that it leaves out keep their usual meaning. */
public final class Legend {
    /** The usual symbols that may stand for their meaning. */
    private static final String SYMBOLS = "#@+$*.GB";

    private final Map<String, Character> meanings;
    private final SymbolTable symbols;

    private Legend(Map<String, Character> meanings) {
        this.meanings = meanings;
        this.symbols = new SymbolTable(meanings);
    }

    /**
     * Reads pairs such as {@code X=wall,crate=box,10=goal}. A meaning is a name or the usual symbol, and a name may
     * also stand first, as in {@code wall=X}.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is no such list
     */
    public static Legend parse(String text) {
        Map<String, Character> meanings = new LinkedHashMap<>();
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

    private static void add(Map<String, Character> meanings, String left, String right) {
        boolean nameFirst = SymbolTable.symbolNamed(left) != null && SymbolTable.symbolNamed(right) == null;
        String symbol = nameFirst ? right : left;
        Character meaning = meaningOf(nameFirst ? left : right);
        if (meaning == null || (symbol.length() > 1 && symbol.contains(","))) {
            throw notAPair(left + "=" + right);
        }
        Character before = meanings.put(symbol, meaning);
        if (before != null && !before.equals(meaning)) {
            throw new IllegalArgumentException("'" + symbol + "' has two meanings; keep one");
        }
    }

    private static @Nullable Character meaningOf(String text) {
        if (text.equals("-") || text.equals("_") || text.equals(" ")) {
            return '-';
        }
        if (text.length() == 1 && SYMBOLS.contains(text)) {
            return text.charAt(0);
        }
        return SymbolTable.symbolNamed(text);
    }

    private static IllegalArgumentException notAPair(String text) {
        return new IllegalArgumentException("'" + text + "' is not SYMBOL=MEANING; write pairs such as X=wall,*=box"
                + " with the meanings " + String.join(", ", SymbolTable.NAMES));
    }

    SymbolTable symbols() {
        return symbols;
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
        meanings.forEach((token, meaning) -> {
            boolean brief = token.codePointCount(0, token.length()) == 1 && meaningOf(meaning.toString()) != null;
            pairs.add(token + "=" + (brief ? meaning.toString() : SymbolTable.nameOf(meaning)));
        });
        return pairs.toString();
    }
}
