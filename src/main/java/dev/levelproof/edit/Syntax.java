package dev.levelproof.edit;

import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The kinds of text whose own parsers would reject a pack's lines. Each is known by a file's ending, or by a line that
 * nobody would write in a plain pack. A mistake on this side only leaves a file as it is.
 */
enum Syntax {
    MARKUP(
            "XML or HTML",
            "xml html htm xhtml svg plist",
            "<[?!][\\w\\[-].*|<[\\w:.-]++\\h[^>]*=.*|<(?i:pre|textarea|html|body)>.*|(?:<.*)?</[\\w:.-]++>.*"),
    SETTINGS(
            "TOML or INI",
            "toml ini cfg conf properties",
            "\\[\\[[\\w.-]++]]|\\[[\\w.-]++]|[\\w.-]++\\h*+=\\h*+(?:[\"'\\[{].*|\\\\)?"),
    TABLE("a table", "csv tsv", "sep=.|.*,,,"),
    MARKDOWN(
            "Markdown or a like document",
            "md markdown mdx rst adoc org tex",
            "```.*|~~~\\w*+|\\\\begin\\{.*|\\.\\. \\w.*::.*"),
    YAML("YAML", "", "(?:- )?[\\w-]++:\\h++[|>][+\\d-]{0,2}"),
    CODE(
            "source code",
            "sh bash bat cmd ps1 sql r jl nim zig ml clj lisp scm el ex erl pas bas asm tcl",
            "#!/.*|/\\*.*|\\*/|}[;,]?|.*(?:\"\"\"|''')[,;)]*+|.*\\)\\h*+\\{|.*<<[-~]?['\"]?[A-Z]++['\"]?.*"
                    + "|.*=\\h*+(?:[\\[{(`\"]|\\[=*\\[)|[\"`\\]]++\\)?[;,]");

    private static final Pattern SECTION = Pattern.compile("\\[[^\\[\\]]++]");
    private static final Pattern ASSIGNMENT = Pattern.compile("[\\w. -]++=.*");
    private static final Pattern HEADING = Pattern.compile("#{1,6} \\p{L}.*");

    /** Comments and notes may say anything. */
    private static final Pattern FREE_TEXT = Pattern.compile("(?:;|::|\\p{L}[\\p{L}\\d _-]*+:(?!\\h++[|>])).*");

    private static final Pattern COMMENT_START = Pattern.compile("(?i)comment\\h*+:");
    private static final Pattern COMMENT_END = Pattern.compile("(?i)comment[-_ ]end\\h*+:.*");

    /** Only the start of a longer line is looked at. */
    private static final int LONGEST_LINE = 500;

    private final String words;
    private final String endings;
    private final Pattern telling;

    Syntax(String words, String endings, String telling) {
        this.words = words;
        this.endings = " " + endings + " ";
        this.telling = Pattern.compile(telling);
    }

    /** What shows that a file has a syntax, given the lines on which its boards stand. */
    static Optional<String> of(String pack, PackText text, BitSet boards) {
        String ending = pack.replaceFirst("(?s)^.*\\.|^.*", "").toLowerCase(Locale.ROOT);
        for (Syntax syntax : values()) {
            if (!ending.isEmpty() && syntax.endings.contains(" " + ending + " ")) {
                return Optional.of("it is " + syntax.words);
            }
        }
        BitSet skipped = commentBlocks(text);
        skipped.or(boards);
        boolean section = false;
        boolean heading = false;
        for (int number = 1; number <= text.lines(); number++) {
            String line = stripped(text, number);
            // Markdown sets a board off by indenting it.
            if (heading && number == boards.nextSetBit(0) && isIndented(text, boards)) {
                return MARKDOWN.shownBy(number);
            }
            if (skipped.get(number) || line.isEmpty() || FREE_TEXT.matcher(line).matches()) {
                continue;
            }
            if (section && ASSIGNMENT.matcher(line).matches()) {
                return SETTINGS.shownBy(number);
            }
            for (Syntax syntax : values()) {
                if (syntax.telling.matcher(line).matches()) {
                    return syntax.shownBy(number);
                }
            }
            section |= SECTION.matcher(line).matches();
            heading |= HEADING.matcher(line).matches();
        }
        return Optional.empty();
    }

    private Optional<String> shownBy(int line) {
        return Optional.of("line " + line + " shows that it is " + words);
    }

    private static boolean isIndented(PackText text, BitSet boards) {
        return boards.stream().mapToObj(text::line).allMatch(row -> row.startsWith("    ") || row.startsWith("\t"));
    }

    private static BitSet commentBlocks(PackText text) {
        BitSet blocks = new BitSet();
        int start = 0;
        for (int number = 1; number <= text.lines(); number++) {
            String line = stripped(text, number);
            if (COMMENT_START.matcher(line).lookingAt()) {
                start = number;
            } else if (start > 0 && COMMENT_END.matcher(line).matches()) {
                blocks.set(start, number);
                start = 0;
            }
        }
        return blocks;
    }

    private static String stripped(PackText text, int number) {
        String line = text.line(number).replace("\uFEFF", "").strip();
        return line.substring(0, Math.min(line.length(), LONGEST_LINE));
    }
}
