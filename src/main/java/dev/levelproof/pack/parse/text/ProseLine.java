package dev.levelproof.pack.parse.text;

import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.pack.io.PlainText;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A line of prose between boards, or a whole comment block.
 *
 * @param text without a leading {@code ;}
 * @param semicolon whether it had one
 * @param key of a {@code Key: value} line, in lower case; else empty
 */
public record ProseLine(int firstLine, int lastLine, String text, boolean semicolon, String key) {
    public static final String TITLE = "title";
    public static final String AUTHOR = "author";
    public static final String GAME = "game";
    public static final String COMMENT = "comment";

    public static final String COLLECTION = "collection";
    private static final String LIMIT = "limit";
    private static final String PAR = "par";

    /** Other names that files have for a key. */
    private static final Map<String, String> SYNONYMS =
            Map.of("levelname", TITLE, "level name", TITLE, "setname", COLLECTION, "from collection", COLLECTION);

    /** With any other key, as in {@code Chapter 2: Ice}, a line can be a title. */
    private static final Set<String> DESCRIBING_KEYS = Set.of(
            TITLE,
            AUTHOR,
            COMMENT,
            "authors",
            COLLECTION,
            "copyright",
            "date",
            "date created",
            "date of last change",
            "description",
            "difficulty",
            "e-mail",
            "email",
            "hint",
            "homepage",
            "license",
            "licence",
            "moves",
            "note",
            "notes",
            "optimizer",
            "pushes",
            "solution",
            "solver",
            "time",
            "url",
            "version",
            "view",
            "web site",
            "website",
            "comment-end",
            "comment_end");

    private static final int LONGEST_KEY = 40;
    private static final char FULL_WIDTH_COLON = 0xFF1A;
    private static final Pattern LABEL =
            Pattern.compile("(?i)#* ?(?:\\[?(?:level|puzzle|maze|map|stage|screen|board|no)[ .:#_-]{0,3}\\d+"
                    + "|(?!(?:19|20)\\d\\d\\b)\\d+)(?:\\W.{0,60})?");

    public static ProseLine of(int line, String prose) {
        int start = 0;
        while (start < prose.length() && prose.charAt(start) == ';') {
            start++;
        }
        String text = prose.substring(start).strip();
        int colon = colonAfterKey(text);
        String key = colon < 0 ? "" : text.substring(0, colon).strip().toLowerCase(Locale.ROOT);
        return new ProseLine(line, line, text, start > 0, usualKey(key, text, colon));
    }

    private static String usualKey(String key, String text, int end) {
        boolean limit =
                NoteKeys.namesMoveLimit(key) || (!NoteKeys.unitOfLimit(key).isEmpty() && hasFigureAfter(text, end));
        if (limit) {
            return LIMIT;
        }
        return namesPar(key) && hasFigureAfter(text, end) ? PAR : SYNONYMS.getOrDefault(key, key);
    }

    /** Most notes are told from a par without the pattern. */
    private static boolean namesPar(String key) {
        return (key.contains(PAR) || key.startsWith("min") || key.startsWith("optimal"))
                && NoteKeys.isReworded(key, PAR);
    }

    /** An equals sign ends a key only in a par or limit. Other keys mean other things in a file of settings. */
    private static boolean setsLength(String text, int equals) {
        String key = usualKey(text.substring(0, equals).strip().toLowerCase(Locale.ROOT), text, equals);
        return (key.equals(PAR) || key.equals(LIMIT)) && hasFigureAfter(text, equals);
    }

    private static boolean hasFigureAfter(String text, int end) {
        String value = text.substring(end + 1).strip();
        return !value.isEmpty() && Character.isDigit(value.charAt(0));
    }

    /** So does a space, if nothing but a figure follows. */
    private static boolean isBareLength(String text, int space) {
        return space + 1 < text.length()
                && Character.isDigit(text.charAt(space + 1))
                && setsLength(text, space)
                && text.substring(space + 1).matches("(?i)\\d+(?: (?:moves?|push(?:es)?))?");
    }

    private static int colonAfterKey(String text) {
        for (int i = 0; i < Math.min(text.length(), LONGEST_KEY); i++) {
            char c = text.charAt(i);
            if (i > 0 && (c == ':' || c == FULL_WIDTH_COLON)) {
                return text.startsWith("//", i + 1) ? -1 : i;
            }
            if ((c == '=' && setsLength(text, i)) || (c == ' ' && isBareLength(text, i))) {
                return i;
            }
            if (!Character.isLetter(c) && (i == 0 || !(Character.isDigit(c) || " \t-_".indexOf(c) >= 0))) {
                return -1;
            }
        }
        return -1;
    }

    /** A {@code ;} turns a note off, except for the two that many packs write that way. */
    public boolean isNote() {
        return !key.isEmpty() && (!semicolon || key.equals(TITLE) || key.equals(AUTHOR));
    }

    public boolean isNote(String wanted) {
        return isNote() && key.equals(wanted);
    }

    public boolean isJudging(Notations games) {
        return isNote() && hasJudgingKey(games);
    }

    /** Whether this is a note whose key may be a misspelling of one that changes how a level is judged. */
    public boolean resemblesJudging(Notations games) {
        return isNote()
                && !DESCRIBING_KEYS.contains(key)
                && games.judgingNotes().keySet().stream().anyMatch(meant -> NoteKeys.resembles(key, meant));
    }

    private boolean hasJudgingKey(Notations games) {
        return games.judgingNotes().containsKey(key);
    }

    public boolean canBeTitle(Notations games) {
        return !text.startsWith("//")
                && !hasJudgingKey(games)
                && !DESCRIBING_KEYS.contains(key)
                && !isMisspeltFigure(games);
    }

    /** As {@code Parr: 12} is. {@code Part: Two} can be a title. */
    private boolean isMisspeltFigure(Notations games) {
        return resemblesJudging(games) && !key.equals("part") && value().matches("\\d.*");
    }

    /** Whether this numbers a level, like {@code 12} or {@code Level 3: Ice}. */
    public boolean isLabel() {
        return isPlainNumber() || LABEL.matcher(text).matches();
    }

    /** Generated packs have one for each level, so it is told without the pattern. Four digits may be a year. */
    private boolean isPlainNumber() {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() != "2000".length();
    }

    public boolean endsCommentBlock() {
        return key.equals("comment-end") || key.equals("comment_end") || key.equals("comment end");
    }

    public boolean touches(ProseLine next) {
        return next.firstLine == lastLine + 1;
    }

    public String value() {
        return text.substring(colonAfterKey(text) + 1).strip();
    }

    /** Gives the first figure the unit that the key holds, unless it has one, or is a pair such as {@code 31/9}. */
    private static String withUnit(String figures, String key) {
        String unit = key.contains("push") ? "push" : key.contains("bomb") ? "bomb" : "move";
        String plural = figures.matches("1(?:\\D.*)?") ? "" : unit.equals("push") ? "es" : "s";
        return figures.replaceFirst("(?i)^\\d++(?! *+(?:/|move|step|push|bomb)|[.,]\\d)", "$0 " + unit + plural);
    }

    /** Only a comment block has a value of several lines. */
    public Note toNote() {
        StringBuilder value = new StringBuilder();
        for (String line : value().split("\n", -1)) {
            value.append(PlainText.of(line)).append('\n');
        }
        String written = PlainText.of(text.substring(0, colonAfterKey(text)));
        if (key.equals(LIMIT) && !written.equalsIgnoreCase(key)) {
            String figures = value.toString().strip();
            String unit = NoteKeys.unitOfLimit(written.toLowerCase(Locale.ROOT));
            return new Note("Limit", figures.matches("[\\d, ]+") ? figures + " " + unit : figures, firstLine);
        }
        if (key.equals(PAR) && !written.equalsIgnoreCase(key)) {
            return new Note("Par", withUnit(value.toString().strip(), written.toLowerCase(Locale.ROOT)), firstLine);
        }
        return new Note(
                key.equals(COLLECTION) && !written.equalsIgnoreCase(key) ? "Collection" : written,
                value.toString().strip(),
                firstLine);
    }
}
