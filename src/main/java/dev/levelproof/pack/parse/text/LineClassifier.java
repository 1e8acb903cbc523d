package dev.levelproof.pack.parse.text;

import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.board.RunLength;
import dev.levelproof.pack.parse.text.TextLine.Kind;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out what one line could be. The game may be named only after the board, so every game's symbols count. */
public final class LineClassifier {
    private static final int WORD_LENGTH = 3;
    private final SymbolTable legend;

    /** They are symbols only among others. */
    private final String features;

    private final int[] marksOfAscii = new int[128];
    private final Map<Character, Integer> marksOfOthers = new HashMap<>();

    public LineClassifier(SymbolTable legend) {
        Alphabet alphabet = legend.alphabet();
        this.legend = legend;
        this.features = alphabet.spellings(Tile.Role.FEATURE);
        for (int i = 0; i < alphabet.characters().length(); i++) {
            char c = alphabet.characters().charAt(i);
            if (c >= marksOfAscii.length) {
                marksOfOthers.put(c, markOf(alphabet.tileOf(c).role()));
            } else {
                marksOfAscii[c] =
                        markOf(alphabet.tileOf(c).role()) | (alphabet.aliases().indexOf(c) < 0 ? 0 : TextLine.ALIAS);
            }
        }
        marksOfAscii['\t'] = TextLine.FLOOR;
    }

    private static int markOf(Tile.Role role) {
        return switch (role) {
            case WALL -> TextLine.WALL;
            case FLOOR -> TextLine.FLOOR;
            case PLAYER -> TextLine.PLAYER;
            case BOX -> TextLine.BOX;
            case GOAL -> TextLine.GOAL;
            case FILLED_GOAL, OBSTACLE -> TextLine.FILLER;
            case ENEMY -> TextLine.ENEMY;
            case FEATURE -> 0;
        };
    }

    private int marksOf(char c) {
        return c < marksOfAscii.length ? marksOfAscii[c] : marksOfOthers.getOrDefault(c, 0);
    }

    /** How many characters of e-mail quoting the line starts with. */
    static int quoteLength(String text) {
        int length = 0;
        for (int i = 0; i < text.length() && (text.charAt(i) == '>' || text.charAt(i) == ' '); i++) {
            length = text.charAt(i) == '>' ? i + 1 : length;
        }
        return length;
    }

    /** Classifies a line that has no trailing white space. */
    public TextLine classify(int number, String text) {
        int quote = legend.defines(">") ? 0 : quoteLength(text);
        if (quote == text.length()) {
            return new TextLine(number, text, "", Kind.BLANK, 0, 0);
        }
        int marks = quote > 0 ? TextLine.QUOTED : 0;
        String cells = quote > 0 ? " ".repeat(quote) + text.substring(quote) : text;
        return classify(number, text, legend.translate(cells), marks);
    }

    private TextLine classify(int number, String text, String cells, int known) {
        int marks = known;
        int strays = 0;
        for (int i = 0; i < cells.length(); i++) {
            int mark = marksOf(cells.charAt(i));
            marks |= mark;
            strays += mark == 0 ? 1 : 0;
        }
        if (strays > 0 && hasOnlyFeaturesAstray(cells, marks)) {
            strays -= countFeatures(cells);
        }
        if (strays == 0) {
            boolean shortNumber = !legend.isEmpty() && text.length() <= 3 && RunLength.isDigit(text.charAt(0));
            return new TextLine(number, text, cells, Kind.ROW, shortNumber ? marks | TextLine.NUMBER : marks, 0);
        }
        int comment = cells.indexOf(" ;");
        if (comment > 0 && cells.lastIndexOf(';', comment) < 0 && cells.lastIndexOf('#', comment) > 0) {
            TextLine row = classify(number, text, cells.substring(0, comment).stripTrailing(), known);
            boolean worded = cells.substring(comment).chars().anyMatch(Character::isLetterOrDigit);
            if (worded && row.kind() == Kind.ROW && row.hasWallAtBothEnds()) {
                return row;
            }
        }
        return withStrays(number, text, cells, marks, strays);
    }

    private boolean hasOnlyFeaturesAstray(String cells, int marks) {
        boolean amongSymbols = (marks & TextLine.WALL) != 0
                || (cells.length() >= WORD_LENGTH
                        && cells.indexOf(' ') < 0
                        && (marks & TextLine.SYMBOLS) != 0
                        && !cells.chars().allMatch(Character::isLetter));
        for (int i = 0; amongSymbols && i < cells.length(); i++) {
            char c = cells.charAt(i);
            amongSymbols = marksOf(c) != 0 || features.indexOf(c) >= 0 || RunLength.isDigit(c) || "()|".indexOf(c) >= 0;
        }
        return amongSymbols;
    }

    private int countFeatures(String cells) {
        int count = 0;
        for (int i = 0; i < cells.length(); i++) {
            count += features.indexOf(cells.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }

    private TextLine withStrays(int number, String text, String cells, int marks, int strays) {
        int symbols = 0;
        int code = 0;
        int breaks = 0;
        for (int i = 0; i < cells.length(); i++) {
            char c = cells.charAt(i);
            symbols += (marksOf(c) & TextLine.SYMBOLS) == 0 ? 0 : 1;
            code += RunLength.isDigit(c) || c == '(' || c == ')' ? 1 : 0;
            breaks += c == '|' ? 1 : 0;
        }
        int numbered = hasLoneNumber(cells) && breaks == 0 ? marks | TextLine.NUMBER : marks;
        boolean mayBeCode = code + breaks == strays && !legend.definesDigit();
        if (mayBeCode && (marks & (TextLine.SYMBOLS | TextLine.ALIAS)) != 0 && RunLength.isWellFormed(cells)) {
            return new TextLine(
                    number,
                    text,
                    cells,
                    Kind.ROW,
                    numbered | TextLine.ENCODED | (breaks > 0 ? TextLine.ROW_BREAK : 0),
                    0);
        }
        if (symbols == 0 || startsWithKey(text)) {
            return new TextLine(number, text, cells, Kind.TEXT, marks & ~TextLine.SYMBOLS, strays);
        }
        // In a whole board on one line, the counts and bars are not what went wrong.
        boolean oneLine = breaks > 1 && (marks & TextLine.WALL) != 0;
        TextLine slip = new TextLine(
                number,
                text,
                cells,
                Kind.SLIP,
                oneLine ? marks | TextLine.ENCODED | TextLine.ROW_BREAK : numbered,
                strays);
        boolean boxBetweenWalls =
                BoardRows.holdAny(List.of(cells), legend.alphabet().symbols(Tile.Role.BOX)) && slip.hasWallAtBothEnds();
        boolean mostlySymbols = symbols > (oneLine ? strays - code - breaks : strays) && !hasWord(cells);
        if (boxBetweenWalls || (mostlySymbols && !isComment(cells))) {
            return slip;
        }
        // The letters and stops of words are no pieces.
        return new TextLine(
                number,
                text,
                cells,
                Kind.TEXT,
                hasWord(cells) ? marks & ~(TextLine.PIECES | TextLine.FILLER) : marks,
                strays);
    }

    /** Whether the line is a note, whatever its value looks like. */
    public static boolean startsWithKey(String text) {
        int colon = text.indexOf(':');
        for (int i = 0; i < colon; i++) {
            if (!Character.isLetter(text.charAt(i)) && text.charAt(i) != ' ') {
                return false;
            }
        }
        return colon > 0 && text.substring(0, colon).strip().length() >= WORD_LENGTH;
    }

    public static boolean isComment(String cells) {
        String start = cells.stripLeading();
        return start.startsWith(";") || start.startsWith("::") || start.startsWith("//");
    }

    /** Whether some letters in a row hold two different strays, as a word does and a slip or a stuck key does not. */
    private boolean hasWord(String cells) {
        int letters = 0;
        char stray = 0;
        boolean varied = false;
        for (int i = 0; i < cells.length(); i++) {
            char c = cells.charAt(i);
            letters = Character.isLetter(c) ? letters + 1 : 0;
            if (letters == 0) {
                stray = 0;
                varied = false;
            } else if (marksOf(c) == 0) {
                varied |= stray != 0 && c != stray;
                stray = c;
            }
            if (varied && letters >= WORD_LENGTH) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasLoneNumber(String cells) {
        for (int start = 0; start < cells.length(); start++) {
            int end = start;
            while (end < cells.length() && RunLength.isDigit(cells.charAt(end))) {
                end++;
            }
            boolean apart = start == 0 || cells.charAt(start - 1) == ' ' || (start == 1 && cells.charAt(0) == '#');
            if (end > start && apart && (end == cells.length() || " .:)".indexOf(cells.charAt(end)) >= 0)) {
                return true;
            }
            start = end;
        }
        return false;
    }
}
