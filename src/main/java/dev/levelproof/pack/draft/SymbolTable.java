package dev.levelproof.pack.draft;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a game's own tokens into the usual symbols. Floor becomes {@code -}, which no trimming loses. */
public final class SymbolTable {
    public static final SymbolTable EMPTY = new SymbolTable(Map.of());

    /** The names of the meanings, in the order of {@link #SYMBOLS}. */
    public static final List<String> NAMES = List.of(
            "wall",
            "floor",
            "goal",
            "box",
            "box-on-goal",
            "player",
            "player-on-goal",
            "enemy",
            "brick",
            "pit",
            "exit",
            "brick-with-exit");

    private static final String SYMBOLS = "#-.$*@+GB^EX";

    /** Asks for the picture of the character before it, and is no cell. */
    private static final String EMOJI_SELECTOR = Character.toString(0xFE0F);

    private final Map<String, Character> meanings = new LinkedHashMap<>();
    private final boolean definesDigit;

    public SymbolTable(Map<String, Character> meanings) {
        boolean digit = false;
        for (Map.Entry<String, Character> pair : meanings.entrySet()) {
            this.meanings.put(normal(pair.getKey()), pair.getValue());
            digit |= pair.getKey().length() == 1
                    && Character.isDigit(pair.getKey().charAt(0));
        }
        this.definesDigit = digit;
    }

    /** The symbol of the meaning with this name, in any case, and with any of the usual separators. */
    public static @Nullable Character symbolNamed(String name) {
        int index =
                NAMES.indexOf(name.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-'));
        return index < 0 ? null : SYMBOLS.charAt(index);
    }

    public static String nameOf(char symbol) {
        return NAMES.get(SYMBOLS.indexOf(symbol));
    }

    /** Words match in any case, and numbers as a spreadsheet may write them: {@code 07} and {@code 7.0} are 7. */
    static String normal(String token) {
        if (token.length() < 2) {
            return token;
        }
        String plain = token.replace(EMOJI_SELECTOR, "").toLowerCase(Locale.ROOT);
        int start = 0;
        int end = plain.endsWith(".0") ? plain.length() - 2 : plain.length();
        while (start < end - 1 && plain.charAt(start) == '0') {
            start++;
        }
        String number = plain.substring(start, end);
        return !number.isEmpty() && number.chars().allMatch(Character::isDigit) ? number : plain;
    }

    public boolean isEmpty() {
        return meanings.isEmpty();
    }

    public boolean defines(String token) {
        return meanings.containsKey(normal(token));
    }

    public boolean definesDigit() {
        return definesDigit;
    }

    /** What the legend says of a token. A token that is the name of a meaning needs no legend. */
    public @Nullable Character meaningOf(String token) {
        Character meaning = meanings.get(normal(token));
        return meaning != null || token.length() < 2 ? meaning : symbolNamed(token);
    }

    Map<String, Character> meanings() {
        return meanings;
    }

    /** The cells of a row that has one character for each. */
    public static List<String> cellsOf(String row) {
        return row.replace(EMOJI_SELECTOR, "")
                .codePoints()
                .mapToObj(Character::toString)
                .toList();
    }

    /** A row of one character a cell, in the usual symbols. */
    public String translate(String row) {
        if (isEmpty()) {
            return row;
        }
        StringBuilder usual = new StringBuilder(row.length());
        for (String cell : cellsOf(row)) {
            Character meaning = meanings.get(cell);
            // A blank that the legend calls floor may still be an indent.
            usual.append(meaning == null || (meaning == '-' && cell.equals(" ")) ? cell : meaning.toString());
        }
        return usual.toString();
    }
}
