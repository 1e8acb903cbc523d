package dev.levelproof.pack.parse.value;

import dev.levelproof.level.Source;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the strings, names and brackets in source code. It knows no grammar and evaluates nothing: all that differs
 * between languages is how a comment starts.
 */
public final class SourceValues extends ValueStream {
    private static final String HASH_COMMENTS = " py pyw gd rb pl ";
    private static final String DASH_COMMENTS = " lua p8 hs elm ";

    /** What a piece of a joined string costs to hold, in characters. */
    private static final int PIECE_WEIGHT = 32;

    private static final int LONGEST_SUM = 80;

    /** The words that only a statement starts with. */
    private static final Set<String> KEYWORDS =
            Set.of("const", "let", "var", "val", "return", "fun", "func", "fn", "static", "private", "public", "local");

    private final SourceText source;
    private final boolean semicolonEndsStatement;

    /** By depth: the braces that follow parentheses, and have shown no comma. They hold statements. */
    private final BitSet bodies = new BitSet();

    /** By depth: how many members have had their place in the list as their key. */
    private final int[] numbered = new int[Limits.NESTING_DEPTH + 1];

    /** The last token if it was punctuation, and otherwise a blank. */
    private char previous = ';';

    /** The line of the last key, if a colon made it one and no value has followed; else 0. */
    private int lineOfColon;

    /** Strings that are joined, as by {@code +}, and are not yet known to be a key or a value. */
    private final List<Literal> strings = new ArrayList<>();

    private long stringChars;

    /** Likewise a name or number. */
    private @Nullable Literal word;

    public SourceValues(Reader text, String fileEnding) {
        String ending = " " + fileEnding + " ";
        String comment = HASH_COMMENTS.contains(ending) ? "#" : DASH_COMMENTS.contains(ending) ? "--" : "//";
        this.source = new SourceText(text, comment);
        this.semicolonEndsStatement = !comment.equals("--");
    }

    @Override
    boolean step() throws IOException {
        if (!source.skipToToken()) {
            passValue();
            closeAll();
            return false;
        }
        if (("(,=:[!&|?;{".indexOf(previous) >= 0 && source.skipRegularExpression()) || source.skipListType()) {
            return true;
        }
        char symbol = ' ';
        Literal key = previous == '{' || previous == ',' ? source.readBracketedKey() : null;
        Literal string = key == null ? source.readString() : null;
        if (key != null) {
            addKey(key);
        } else if (string != null) {
            addString(string);
        } else if (source.isAtWord()) {
            addWord(source.readWord());
        } else {
            symbol = source.readSymbol();
            readPunctuation(symbol);
        }
        previous = symbol;
        return true;
    }

    /** Lua's serialisers write a list as {@code [1] = a, [2] = b}. */
    private void addKey(Literal key) throws IOException {
        if (!semicolonEndsStatement && key.text().equals(String.valueOf(numbered[depth()] + 1))) {
            numbered[depth()]++;
        } else {
            addWord(key);
        }
    }

    private void closeAll() {
        while (depth() > 0) {
            emit(Kind.STATEMENT);
            emit(Kind.CLOSE);
        }
    }

    private void addString(Literal string) {
        if (word != null && word.line() != string.line()) {
            passValue();
        }
        // A name just before a string is its prefix, as in L"...", or a keyword.
        word = null;
        if (stringChars > Limits.CHARS_BETWEEN_BOARDS) {
            passValue();
        }
        strings.add(string);
        stringChars += string.text().length() + PIECE_WEIGHT;
    }

    private void addWord(Literal next) throws IOException {
        if (!strings.isEmpty() && next.text().startsWith(".")) {
            // A method of the string, such as split(""), adds nothing to it.
            source.skipArguments();
            return;
        }
        if (word != null
                && word.line() == next.line()
                && "+-*/%".indexOf(previous) >= 0
                && (previous != '*' || isNumber(word) || isNumber(next))) {
            // A sum is one token, so that its first term is not taken for its value.
            word = new Literal(
                    word.text().length() > LONGEST_SUM ? word.text() : word.text() + previous + next.text(),
                    word.line());
            return;
        }
        if (word != null && KEYWORDS.contains(word.text())) {
            emit(Kind.STATEMENT);
        }
        // Of names in a row only the last is a value, as in "new Tile"; numbers need no commas.
        if (word == null
                ? !strings.isEmpty()
                : word.line() != next.line() || !Character.isLetter(word.text().charAt(0))) {
            passValue();
        }
        word = next;
    }

    private static boolean isNumber(Literal word) {
        return Character.isDigit(word.text().charAt(0));
    }

    private void readPunctuation(char symbol) {
        switch (symbol) {
            case '(', '[', '{' -> {
                boolean call = word != null && symbol == '(';
                word = word != null && Character.isDigit(word.text().charAt(0)) ? word : null;
                passValue();
                // Brackets in a regular expression need not pair up.
                if (depth() == Limits.NESTING_DEPTH - 1) {
                    closeAll();
                }
                emit(call ? Kind.CALL : Kind.LIST);
                numbered[depth()] = 0;
                bodies.set(depth(), symbol == '{' && previous == ')');
            }
            case ')', ']', '}' -> {
                passValue();
                if (bodies.get(depth())) {
                    emit(Kind.STATEMENT);
                }
                if (depth() > 0) {
                    emit(Kind.CLOSE);
                }
            }
            case ':', '=' -> passKey(symbol);
            case ',', ';' -> {
                passValue();
                emit(Kind.KEY);
                bodies.clear(depth());
                if (symbol == ';' && semicolonEndsStatement) {
                    emit(Kind.STATEMENT);
                }
            }
            default -> {}
        }
    }

    private void passKey(char symbol) {
        // In "levels: Level[] = ...", the second name is a type.
        boolean typed = symbol == '=' && lineOfColon == line() && strings.isEmpty();
        Literal name = word != null ? word : strings.isEmpty() ? null : strings.remove(strings.size() - 1);
        word = null;
        passValue();
        if (name != null && !typed) {
            emit(Kind.KEY, name);
            lineOfColon = symbol == ':' ? line() : 0;
        }
    }

    private void passValue() {
        lineOfColon = 0;
        if (strings.size() > 1
                && strings.stream().anyMatch(string -> string.text().contains("\n"))) {
            emit(Kind.STRING, joined());
        } else if (strings.size() > 1) {
            // Without line breaks, each piece of a joined string is a row.
            emit(Kind.LIST, new Literal("", strings.get(0).line()));
            strings.forEach(string -> emit(Kind.STRING, string));
            emit(Kind.CLOSE);
        } else {
            strings.forEach(string -> emit(Kind.STRING, string));
        }
        strings.clear();
        stringChars = 0;
        if (word != null) {
            String text = word.text();
            int member =
                    Character.isLetter(text.charAt(0)) ? Math.max(text.lastIndexOf('.'), text.lastIndexOf(':')) : -1;
            emit(Kind.WORD, new Literal(text.substring(member + 1), word.line()));
            word = null;
        }
    }

    private Literal joined() {
        List<Literal> pieces =
                strings.stream().dropWhile(string -> string.text().isEmpty()).toList();
        Literal first = pieces.get(0);
        String text = pieces.stream().map(Literal::text).collect(Collectors.joining());
        boolean lineEach = pieces.get(pieces.size() - 1).line() - first.line() + 1
                == text.lines().count();
        boolean aligned = pieces.stream().allMatch(piece -> piece.margin() == first.margin());
        return new Literal(text, first.line(), aligned ? first.margin() : Source.ENCODED, lineEach);
    }

    @Override
    public int line() {
        return source.line();
    }
}
