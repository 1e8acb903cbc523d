package dev.levelproof.pack;

import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.mechanics.MechanicsFile;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a game's own tokens stand for. Symbols that it leaves out keep their usual meaning. */
public final class Legend {

    private record Pair(String left, String right) {}

    private final List<Pair> pairs;

    /** Null if the pairs have a meaning only under a file of rules. */
    private final @Nullable SymbolTable usual;

    private final @Nullable String usualFault;
    private final Map<String, Character> meanings = new LinkedHashMap<>();

    private Legend(List<Pair> pairs, Alphabet alphabet) {
        this.pairs = pairs;
        String fault = null;
        try {
            pairs.forEach(pair -> add(meanings, pair.left(), pair.right(), alphabet));
        } catch (IllegalArgumentException e) {
            fault = e.getMessage();
        }
        this.usualFault = fault;
        this.usual = fault == null ? new SymbolTable(alphabet, meanings) : null;
    }

    /**
     * Reads pairs such as {@code X=wall,crate=box,10=goal}. A meaning is a name or the usual symbol, and a name may
     * also stand first, as in {@code wall=X}.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is no such list
     */
    public static Legend parse(String text, Notations games) {
        return parse(text, games, List.of());
    }

    /**
     * The same, for packs that may be played by these files of rules, whose objects are then the meanings. The legend
     * must suit one of the files, or the built-in games.
     */
    public static Legend parse(String text, Notations games, List<MechanicsFile> files) {
        Legend legend = new Legend(pairsIn(text, games.alphabet()), games.alphabet());
        List<String> faults = new ArrayList<>();
        for (MechanicsFile file : files) {
            try {
                legend.meaningsIn(new ObjectTiles(file));
                return legend;
            } catch (IllegalArgumentException e) {
                faults.add(e.getMessage());
            }
        }
        if (legend.usualFault != null) {
            throw new IllegalArgumentException(faults.isEmpty() ? legend.usualFault : faults.get(0));
        }
        return legend;
    }

    private static List<Pair> pairsIn(String text, Alphabet alphabet) {
        List<Pair> pairs = new ArrayList<>();
        int start = 0;
        do {
            // Each side has at least one character, which may itself be '=' or ','.
            int equals = text.indexOf('=', start + 1);
            if (equals < 0 || equals == text.length() - 1) {
                throw notAPair(text.substring(start), alphabet);
            }
            int comma = text.indexOf(',', equals + 2);
            int end = comma < 0 ? text.length() : comma;
            pairs.add(new Pair(side(text.substring(start, equals)), side(text.substring(equals + 1, end))));
            start = end + 1;
        } while (start < text.length());
        return pairs;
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
        put(meanings, symbol, meaning);
    }

    private static void put(Map<String, Character> meanings, String symbol, Character meaning) {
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

    /**
     * What the tokens mean in the built-in games.
     *
     * @throws IllegalArgumentException with a message for the user, if the legend does not suit them
     */
    SymbolTable symbols() {
        if (usual == null) {
            throw new IllegalArgumentException(usualFault);
        }
        return usual;
    }

    /**
     * What the tokens mean under a file of rules.
     *
     * @throws IllegalArgumentException with a message for the user, if the legend does not suit it
     */
    Map<String, Character> meaningsIn(ObjectTiles tiles) {
        Map<String, Character> found = new LinkedHashMap<>();
        for (Pair pair : pairs) {
            boolean nameFirst = tiles.named(pair.left()) != null
                    && tiles.named(pair.right()) == null
                    && (pair.right().length() == 1 || pair.right().chars().allMatch(Character::isDigit));
            String token = nameFirst ? pair.right() : pair.left();
            if (token.length() > 1 && token.contains(",")) {
                throw new IllegalArgumentException(
                        "'" + token + "' is not one token; write pairs such as 1=Wall,2=Player");
            }
            put(found, token, tiles.meaning(nameFirst ? pair.left() : pair.right()));
        }
        return found;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Legend legend && toString().equals(legend.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** Text that {@link #parse} reads as this legend. */
    @Override
    public String toString() {
        SymbolTable symbols = usual;
        if (symbols == null) {
            return pairs.stream().map(pair -> pair.left() + "=" + pair.right()).collect(Collectors.joining(","));
        }
        StringJoiner text = new StringJoiner(",");
        meanings.forEach((token, meaning) -> {
            boolean brief = token.codePointCount(0, token.length()) == 1
                    && meaningOf(meaning.toString(), symbols.alphabet()) != null;
            text.add(token + "="
                    + (brief ? meaning.toString() : symbols.alphabet().nameOf(meaning)));
        });
        return text.toString();
    }
}
