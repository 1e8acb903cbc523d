package dev.levelproof.pack.parse.value;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import java.io.IOException;
import java.io.Reader;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Source code, token by token, without its comments. */
final class SourceText {
    /**
     * A way to quote a string that may span lines.
     *
     * @param raw whether a backslash is just that
     */
    private record Quotes(String opening, String closing, boolean raw) {}

    private static final List<Quotes> LONG_QUOTES = List.of(
            new Quotes("\"\"\"", "\"\"\"", false),
            new Quotes("'''", "'''", false),
            new Quotes("`", "`", false),
            new Quotes("@\"", "\"", true));

    private static final List<Quotes> LUA_QUOTES =
            List.of(new Quotes("[[", "]]", true), new Quotes("[=[", "]=]", true), new Quotes("[==[", "]==]", true));

    private static final Pattern HERE_DOCUMENT = Pattern.compile("<<[<~-]['\"]?([A-Za-z_]{1,40})['\"]?[,;)]?");

    /** The raw strings of C++ and of Rust, which choose their own delimiters. */
    private static final Pattern RAW_STRING = Pattern.compile("R\"(\\w{0,16})\\(|r(#{1,16})\"");

    private static final Pattern REGULAR_EXPRESSION =
            Pattern.compile("/(?![*/])(?:\\\\.|\\[(?:\\\\.|[^\\]\\\\]){0,200}+\\]|[^/\\\\\\[]){1,400}+/[a-z]{0,8}");

    /** An index or a type, as in {@code map[0]}, {@code int[][]} or {@code list[list[str]]}. */
    private static final Pattern SUBSCRIPT =
            Pattern.compile("(?:\\[(?:[\\w +*.-]{0,40}|\\w{1,20}\\[\\w{0,20}\\]|[\"']\\w{1,40}[\"'])\\]){1,4}");

    /** The field that a statement assigns to after a subscript, as in {@code levels[3].par = 1}. */
    private static final Pattern ASSIGNED_FIELD =
            Pattern.compile("(?:\\.\\w{1,40}+(?:\\[\\w{1,20}+]){0,2}+){1,4}+(?=\\s{0,80}+=(?![=>]))");

    private static final Pattern BARE_TOKEN = Pattern.compile("[^\\s=,\\[\\]{}#\"']++");
    private static final Pattern TABLE_HEADER = Pattern.compile("\\[\\[?+\\s*+[^\\[\\]\\s.][^\\[\\]]{0,400}+]]?+");

    /** The type before a list in Go, as in {@code [][]int}. */
    private static final Pattern LIST_TYPE = Pattern.compile("(?:\\[[\\w.]{0,20}\\]){1,4}(?=[\\w.*]{1,40}\\{)");

    /** A key as Lua, C and C# write it: {@code [1] =} or {@code ["cellar"] =}. */
    private static final Pattern BRACKETED_KEY =
            Pattern.compile("\\[(?:[\\w.]{1,40}|[\"'][^\"']{1,80}[\"'])\\](?= *[=:](?!=))");

    /** Lines for a preprocessor that hold no value. {@code #else} and {@code #if 0} drop values, so they must show. */
    private static final Pattern DIRECTIVE = Pattern.compile("#(?:ifn?def|if(?! +0)|endif|region|endregion|pragma)\\b");

    /** A macro that may give a par or limit. It is read as a variable. */
    private static final Pattern DEFINED_LENGTH =
            Pattern.compile("#define +(\\w{0,40}(?:PAR|MOVE|PUSH)\\w{0,40})[ \\t]+(\\d{1,9})(?=\\s*(?:$|/[/*]))");

    private static final Pattern ROW = Pattern.compile("###|(?:\\d, ?){5}");
    private static final int UNICODE_ESCAPE_LENGTH = 4;
    private static final int LONGEST_ARGUMENTS = 20;

    /** Marks where a backslash has joined two lines. No line holds a form feed. */
    private static final String CONTINUED = "\f";

    private final LineReader lines;
    private final String comment;
    private String line = "";
    private int at;
    private boolean ended;

    /** {@code comment} is what starts a comment that ends with its line. */
    SourceText(Reader text, String comment) {
        this.lines = new LineReader(text);
        this.comment = comment;
    }

    int line() {
        return lines.number();
    }

    private boolean nextLine() throws IOException {
        String next = ended ? null : lines.next();
        ended = next == null;
        line = next == null ? "" : next;
        at = 0;
        return !ended;
    }

    /** Moves past blanks and comments, and tells whether anything follows them. */
    boolean skipToToken() throws IOException {
        while (at < line.length() || nextLine()) {
            if (comment.equals("//") && line.startsWith("/*", at)) {
                skipPast("*/");
            } else if (comment.equals("--") && line.startsWith("--[[", at)) {
                skipPast("]]");
            } else if (line.startsWith(comment, at) || isAt(DIRECTIVE)) {
                at = line.length();
            } else if (isAt(DEFINED_LENGTH)) {
                line = DEFINED_LENGTH.matcher(line.substring(at)).replaceFirst("$1 = $2;");
                at = 0;
            } else if (at < line.length() && Character.isWhitespace(line.charAt(at))) {
                at++;
            } else if (at < line.length()) {
                return true;
            }
        }
        return false;
    }

    private boolean isAt(Pattern directive) {
        return line.startsWith("#", at)
                && directive.matcher(line).region(at, line.length()).lookingAt();
    }

    private void skipPast(String closing) throws IOException {
        int firstLine = line();
        boolean rows = false;
        int end = line.indexOf(closing, at + 2);
        while (end < 0 && nextLine()) {
            end = line.indexOf(closing);
            rows = rows || ROW.matcher(line).find();
        }
        if (end < 0 && rows) {
            throw unclosed("comment", firstLine);
        }
        at = end < 0 ? 0 : end + closing.length();
    }

    /** Only what may have swallowed a board is worth an error, as this scanner knows no language well. */
    private static SyntaxException unclosed(String what, int firstLine) {
        return new SyntaxException("source code", firstLine, "the " + what + " that starts there never ends");
    }

    /** Moves past a regular expression, if one starts here. */
    boolean skipRegularExpression() {
        return line.charAt(at) == '/' && !take(REGULAR_EXPRESSION).isEmpty();
    }

    /** The key in brackets that starts here, if one does. */
    @Nullable
    Literal readBracketedKey() {
        String key = line.charAt(at) == '[' ? take(BRACKETED_KEY) : "";
        return key.isEmpty() ? null : new Literal(key.replaceAll("[\\[\\]\"']", ""), line());
    }

    /** The header of a TOML table that starts here, or the empty string. */
    String readTableHeader() {
        return line.charAt(at) == '[' ? take(TABLE_HEADER) : "";
    }

    /** The key, number or date of TOML that starts here without quotes, or the empty string. */
    String readBareToken() {
        return take(BARE_TOKEN);
    }

    boolean skipListType() {
        return line.charAt(at) == '[' && !take(LIST_TYPE).isEmpty();
    }

    private String take(Pattern pattern) {
        Matcher matcher = pattern.matcher(line).region(at, line.length());
        String taken = matcher.lookingAt() ? matcher.group() : "";
        at += taken.length();
        return taken;
    }

    /** Moves past the short arguments of a call, if some follow. */
    void skipArguments() {
        for (int end = at; line.startsWith("(", at) && end < Math.min(line.length(), at + LONGEST_ARGUMENTS); end++) {
            if (line.charAt(end) == ')') {
                at = end + 1;
                return;
            }
        }
    }

    char readSymbol() {
        char symbol = line.charAt(at);
        at += symbol == '\\' && at + 1 < line.length() ? 2 : 1;
        return symbol;
    }

    boolean isAtWord() {
        return isWordPart(at)
                || (at + 1 < line.length() && isWordPart(at + 1) && (line.charAt(at) == '.' || isAtSign()));
    }

    /** A minus that touches the word before it subtracts. */
    private boolean isAtSign() {
        return line.charAt(at) == '-' && Character.isDigit(line.charAt(at + 1)) && (at == 0 || !isWordPart(at - 1));
    }

    private boolean isWordPart(int index) {
        return index < line.length() && (Character.isLetterOrDigit(line.charAt(index)) || line.charAt(index) == '_');
    }

    /** A number, or a name with all that qualifies it, such as {@code Tile::Wall}. */
    Literal readWord() {
        int start = at++;
        while (isWordPart(at)
                || (line.startsWith(".", at) && isWordPart(at + 1))
                || (line.startsWith("::", at) && isWordPart(at + 2))) {
            at += line.charAt(at) == ':' ? 2 : 1;
        }
        String name = line.substring(start, at);
        return new Literal(line.startsWith("[", at) ? name + take(SUBSCRIPT) + take(ASSIGNED_FIELD) : name, line());
    }

    /** The string that starts here, if one does. */
    @Nullable
    Literal readString() throws IOException {
        for (Quotes quotes : comment.equals("--") ? LUA_QUOTES : LONG_QUOTES) {
            if (line.startsWith(quotes.opening(), at)) {
                return read(quotes);
            }
        }
        char quote = line.charAt(at);
        if (quote == 'R' || quote == 'r') {
            Matcher raw = RAW_STRING.matcher(line).region(at, line.length());
            if (raw.lookingAt()) {
                return read(
                        new Quotes(raw.group(), quote == 'R' ? ")" + raw.group(1) + '"' : '"' + raw.group(2), true));
            }
        }
        if (quote == '<' && line.startsWith("<<", at)) {
            Matcher here = HERE_DOCUMENT.matcher(line).region(at, line.length());
            return here.matches() ? read(new Quotes(here.group(), here.group(1), true)) : null;
        }
        boolean string = (quote == '"' || quote == '\'') && (closesOnLine(quote) || (quote == '"' && goesOnWithRows()));
        return string ? read(new Quotes(String.valueOf(quote), String.valueOf(quote), false)) : null;
    }

    /** A quote that is not closed is most often an apostrophe, or stands in a regular expression. */
    private boolean closesOnLine(char quote) {
        for (int i = at + 1; i < line.length(); i += line.charAt(i) == '\\' ? 2 : 1) {
            if (line.charAt(i) == quote || (line.charAt(i) == '\\' && i == line.length() - 1)) {
                return true;
            }
        }
        return false;
    }

    private boolean goesOnWithRows() {
        return line.substring(at + 1).isBlank()
                || line.substring(at + 1).strip().startsWith("##");
    }

    private Literal read(Quotes quotes) throws IOException {
        at += quotes.opening().length();
        int firstLine = line();
        int margin = at;
        StringBuilder text = new StringBuilder();

        while (!line.startsWith(quotes.closing(), at) && !ended) {
            if (text.length() > Limits.CHARS_BETWEEN_BOARDS) {
                throw new LimitExceeded("the string on line " + firstLine + " has more than "
                        + Limits.CHARS_BETWEEN_BOARDS + " characters");
            }
            boolean escape = !quotes.raw() && line.startsWith("\\", at);
            if (at >= line.length() - (escape ? 1 : 0)) {
                firstLine += escape && text.isEmpty() ? 1 : 0;
                text.append(!escape ? "\n" : text.isEmpty() ? "" : CONTINUED);
                margin = 0;
                nextLine();
            } else {
                text.append(escape ? readEscape() : line.charAt(at++));
            }
        }
        if (ended && ROW.matcher(text).find()) {
            throw unclosed("string", firstLine);
        }
        at += ended ? 0 : quotes.closing().length();
        // Lines that are continued are rows, unless the string has line breaks of its own.
        String whole = text.toString().replace(CONTINUED, text.indexOf("\n") < 0 ? "\n" : "");
        boolean spansLines =
                line() > firstLine && whole.chars().filter(c -> c == '\n').count() <= line() - firstLine + 1;
        return new Literal(whole, firstLine, margin, spansLines);
    }

    private char readEscape() {
        char code = line.charAt(at + 1);
        at += 2;
        int end = at + UNICODE_ESCAPE_LENGTH;
        if (code == 'u'
                && end <= line.length()
                && line.substring(at, end).chars().allMatch(HexFormat::isHexDigit)) {
            at = end;
            return (char) HexFormat.fromHexDigits(line, end - UNICODE_ESCAPE_LENGTH, end);
        }
        int index = "nrts".indexOf(code);
        return index < 0 ? code : "\n\r\t ".charAt(index);
    }
}
