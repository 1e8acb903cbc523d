package dev.levelproof.pack;

import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a game's own tokens stand for. Symbols that it leaves out keep their usual meaning. */
public final class Legend {

    private final Map<String, Character> meanings;
    private final SymbolTable symbols;

    private Legend(Map<String, Character> meanings, Alphabet alphabet) {
        this.meanings = meanings;
        this.symbols = new SymbolTable(alphabet, meanings);
    }

    /**
     * Reads pairs such as {@code X=wall,crate=box,10=goal}. A meaning is a name or the usual symbol, and a name may
     * also stand first, as in {@code wall=X}.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is no such list
     */
    public static Legend parse(String text, Notations games) {
        Alphabet alphabet = games.alphabet();
        Map<String, Character> meanings = new LinkedHashMap<>();
        int start = 0;
        do {
            // Each side has at least one character, which may itself be '=' or ','.
            int equals = text.indexOf('=', start + 1);
            if (equals < 0 || equals == text.length() - 1) {
                throw notAPair(text.substring(start), alphabet);
            }
            int comma = text.indexOf(',', equals + 2);
            int end = comma < 0 ? text.length() : comma;
            add(meanings, side(text.substring(start, equals)), side(text.substring(equals + 1, end)), alphabet);
            start = end + 1;
        } while (start < text.length());
        return new Legend(meanings, alphabet);
    }

    private static String side(String text) {
        return text.isBlank() ? " " : text.strip();
    }

    private static void add(Map<String, Character> meanings, String left, String right, Alphabet alphabet) {
        boolean nameFirst = alphabet.symbolNamed(left) != null && alphabet.symbolNamed(right) == null;
        String symbol = nameFirst ? right : left;
        Character meaning = meaningOf(nameFirst ? left : right, alphabet);
        if (meaning == null || (symbol.length() > 1 && symbol.contains(","))) {
            throw notAPair(left + "=" + right, alphabet);
        }
        Character before = meanings.put(symbol, meaning);
        if (before != null && !before.equals(meaning)) {
            throw new IllegalArgumentException("'" + symbol + "' has two meanings; keep one");
        }
    }

    private static @Nullable Character meaningOf(String text, Alphabet alphabet) {
        if (text.length() > 1 || !alphabet.contains(text.charAt(0))) {
            return alphabet.symbolNamed(text);
        }
        char symbol = text.charAt(0);
        Tile.Role role = alphabet.tileOf(symbol).role();
        if (role == Tile.Role.FLOOR) {
            return '-';
        }
        // Features and aliases go by their names only.
        return role != Tile.Role.FEATURE && alphabet.symbols(Tile.Role.values()).indexOf(symbol) >= 0 ? symbol : null;
    }

    private static IllegalArgumentException notAPair(String text, Alphabet alphabet) {
        return new IllegalArgumentException("'" + text + "' is not SYMBOL=MEANING; write pairs such as X=wall,*=box"
                + " with the meanings " + String.join(", ", alphabet.names()));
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
            boolean brief = token.codePointCount(0, token.length()) == 1
                    && meaningOf(meaning.toString(), symbols.alphabet()) != null;
            pairs.add(token + "="
                    + (brief ? meaning.toString() : symbols.alphabet().nameOf(meaning)));
        });
        return pairs.toString();
    }
}
