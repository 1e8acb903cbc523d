package dev.levelproof.pack.settings;

import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.pack.mechanics.ObjectTiles;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a game's own tokens into the usual symbols. Floor becomes {@code -}, which no trimming loses. */
public final class SymbolTable {

    /** Asks for the picture of the character before it, and is no cell. */
    private static final String EMOJI_SELECTOR = Character.toString(0xFE0F);

    /** No tile of any game. */
    private static final char UNKNOWN = 0xFFFD;

    private final Map<String, Character> meanings = new LinkedHashMap<>();
    private final Alphabet alphabet;
    private final boolean definesDigit;
    private final @Nullable ObjectTiles objects;

    /** The tokens that the user's legend defines, as opposed to that of a file of rules. */
    private final Set<String> usersTokens = new HashSet<>();

    private final Set<String> takenSeparators = new HashSet<>();

    /** A table without tokens of the game's own. */
    public SymbolTable(Alphabet alphabet) {
        this(alphabet, Map.of());
    }

    public SymbolTable(Alphabet alphabet, Map<String, Character> meanings) {
        this(alphabet, meanings, null);
    }

    /** With {@code objects}, the user's meanings are laid over the legend of their rules, and no digit is a count. */
    public SymbolTable(Alphabet alphabet, Map<String, Character> meanings, @Nullable ObjectTiles objects) {
        this.alphabet = alphabet;
        this.objects = objects;
        if (objects != null) {
            objects.legend().forEach((symbol, tile) -> this.meanings.put(normal(symbol), tile));
        }
        boolean digit = objects != null;
        for (Map.Entry<String, Character> pair : meanings.entrySet()) {
            this.meanings.put(normal(pair.getKey()), pair.getValue());
            usersTokens.add(normal(pair.getKey()));
            digit |= pair.getKey().length() == 1
                    && Character.isDigit(pair.getKey().charAt(0));
        }
        this.definesDigit = digit;
    }

    /** Takes from the rules' legend the characters that part cells, for a file whose ending says that it is CSV. */
    public SymbolTable forSeparatedCells() {
        if (objects == null) {
            return this;
        }
        Map<String, Character> users = new LinkedHashMap<>(meanings);
        users.keySet().retainAll(usersTokens);
        SymbolTable table = new SymbolTable(alphabet, users, objects);
        for (String separator : List.of(",", ";")) {
            if (!isUsers(separator) && table.meanings.remove(separator) != null) {
                table.takenSeparators.add(separator);
            }
        }
        return table;
    }

    /** Whether a line could be a row, had {@link #forSeparatedCells} not taken one of its symbols. */
    public boolean mayBeRowButForSeparators(String line) {
        return takenSeparators.stream().anyMatch(line::contains) && !line.startsWith("; ") && !holdsWord(line);
    }

    /** The tiles of the file of rules that the pack is played by, if it is. */
    public @Nullable ObjectTiles objects() {
        return objects;
    }

    /** The usual symbols. */
    public Alphabet alphabet() {
        return alphabet;
    }

    /** Words match in any case, and numbers as a spreadsheet may write them: {@code 07} and {@code 7.0} are 7. */
    public static String normal(String token) {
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
        return meanings.isEmpty() && objects == null;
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
        if (meaning != null || token.length() < 2) {
            return meaning == null && isReserved(token) ? Character.valueOf(UNKNOWN) : meaning;
        }
        return objects == null ? alphabet.symbolNamed(token) : objects.named(token);
    }

    private boolean isReserved(String token) {
        return objects != null && token.length() == 1 && ObjectTiles.isReserved(token.charAt(0));
    }

    /**
     * As {@link #meaningOf}, for what a map editor calls something. An editor numbers its tiles as they come, so a
     * number does not mean what a file of rules says of that digit.
     */
    public @Nullable Character meaningInEditor(String token) {
        return isUsers(token) || !token.chars().allMatch(Character::isDigit) ? meaningOf(token) : null;
    }

    /** Whether the user's own legend defines a token. */
    public boolean isUsers(String token) {
        return usersTokens.contains(normal(token));
    }

    /** What messages call a meaning. */
    public String nameOf(char symbol) {
        return objects == null ? alphabet.tileOf(symbol).name() : objects.nameOf(symbol);
    }

    public Map<String, Character> meanings() {
        return meanings;
    }

    /** Whether some letters in a row hold three different ones, of which two are no symbols. */
    public boolean holdsWord(String row) {
        Set<Character> letters = new HashSet<>();
        int unknown = 0;
        for (int i = 0; i < row.length(); i++) {
            char c = row.charAt(i);
            if (!Character.isLetter(c)) {
                letters.clear();
                unknown = 0;
            } else if (letters.add(c)) {
                unknown += alphabet.contains(c) || (objects != null && defines(String.valueOf(c))) ? 0 : 1;
            }
            if (letters.size() > 2 && unknown > 1) {
                return true;
            }
        }
        return false;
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
            Character meaning = isReserved(cell) ? meaningOf(cell) : meanings.get(cell);
            // A blank that the legend calls floor may still be an indent.
            usual.append(meaning == null || (meaning == '-' && cell.equals(" ")) ? cell : meaning.toString());
        }
        return usual.toString();
    }
}
