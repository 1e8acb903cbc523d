package dev.levelproof.pack.parse.text;

import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.board.SizeLine;
import dev.levelproof.pack.io.Limits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The prose between two boards. Blank lines, rules and {@code ::} comments show only as jumps in the line numbers. */
public final class Prose {
    private static final int NO_BOARD = -1;
    /** Once the prose is past its limits, only this many lines at each end are kept. */
    private static final int KEPT_AT_EACH_END = 50;

    private final List<ProseLine> lines = new ArrayList<>();
    private final Notations games;
    private final int lineAbove;
    private int lineBelow = NO_BOARD;
    private int openComment = -1;

    /** The indexes of the lines that have nothing but {@code ::} comments between them and the line before. */
    private final BitSet unbroken = new BitSet();

    /** The number of the last line, or of the last comment that touches it. */
    private int remarksEnd;

    private @Nullable TextLine first;
    private @Nullable TextLine last;
    private long chars;
    private boolean overflowed;
    private boolean hasRemarks;
    private boolean namesGameWithoutWalls;

    private Prose(int lineAbove, Notations games) {
        this.games = games;
        this.lineAbove = lineAbove;
    }

    public static Prose fileHeader(Notations games) {
        return new Prose(NO_BOARD, games);
    }

    public static Prose after(int line, Notations games) {
        return new Prose(line, games);
    }

    /** The first lines, as prose of their own. */
    public Prose start(int end) {
        return part(lineAbove, 0, end);
    }

    /** Some of the lines, as the prose below a board that ends on this line. */
    public Prose part(int boardEnd, int from, int to) {
        Prose part = new Prose(boardEnd, games);
        part.lines.addAll(lines.subList(from, to));
        part.unbroken.or(unbroken.get(from, to));
        part.hasRemarks = hasRemarks;
        part.chars = part.lines.stream().mapToLong(line -> line.text().length()).sum();
        return part;
    }

    /** The first or last line as it was written, be it prose or not, if it has this number. */
    public @Nullable TextLine edge(int number) {
        return first != null && first.number() == number
                ? first
                : last != null && last.number() == number ? last : null;
    }

    public void add(TextLine line) {
        first = first == null ? line : first;
        last = line;
        String text = line.kind() == TextLine.Kind.BLANK ? "" : withoutEmptyCells(line.prose());
        if (text.startsWith("::")) {
            hasRemarks |= text.codePoints().anyMatch(Character::isLetterOrDigit);
            remarksEnd = line.number() == remarksEnd + 1 ? line.number() : remarksEnd;
            return;
        }
        if (text.isEmpty()
                || text.startsWith("```")
                || (text.startsWith("sep=") && text.length() <= "sep=,".length())) {
            return;
        }
        ProseLine entry = ProseLine.of(line.number(), unquoted(text));
        if (isRule(entry.text())) {
            return;
        }
        if (entry.endsCommentBlock()) {
            closeComment(line.number());
            return;
        }
        if (entry.isNote(ProseLine.COMMENT)
                && (openComment < 0 || !lines.get(openComment).value().isEmpty())) {
            openComment = lines.size();
        }
        Notation named = entry.isNote(ProseLine.GAME) ? games.named(entry.value()) : null;
        namesGameWithoutWalls |= named != null && !named.needsWalls();
        unbroken.set(lines.size(), line.number() == remarksEnd + 1);
        remarksEnd = line.number();
        lines.add(entry);
        chars += text.codePointCount(0, text.length());
        if (lines.size() > Limits.LINES_BETWEEN_BOARDS || chars > Limits.CHARS_BETWEEN_BOARDS) {
            keepEnds();
        }
    }

    /** A spreadsheet fills a title or note up to the width of the sheet. */
    private static String withoutEmptyCells(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == ',' || text.charAt(end - 1) == ';')) {
            end--;
        }
        return text.length() - end > 2 ? text.substring(0, end) : text;
    }

    /** A spreadsheet may quote a note or label. The quotes of other lines are their own. */
    private String unquoted(String text) {
        int end = text.startsWith("\"") ? text.indexOf('"', 1) : -1;
        if (end < 0 || !text.substring(end + 1).chars().allMatch(c -> ",;\t\"".indexOf(c) >= 0)) {
            return text;
        }
        ProseLine cell = ProseLine.of(0, text.substring(1, end));
        boolean read = cell.isJudging(games) || cell.isNote(ProseLine.TITLE) || cell.isNote("solution");
        return read || (cell.isLabel() && Character.isLetter(cell.text().charAt(0))) ? text.substring(1, end) : text;
    }

    private static boolean isRule(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("-=_*~#+/ \t".indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** A block is known to be one only at its end: many packs write {@code Comment:} and never close it. */
    private void closeComment(int line) {
        if (openComment < 0) {
            return;
        }
        List<ProseLine> block = lines.subList(openComment, lines.size());
        StringBuilder text = new StringBuilder();
        for (ProseLine entry : block) {
            text.append(entry.text()).append('\n');
        }
        ProseLine whole = new ProseLine(block.get(0).firstLine(), line, text.toString(), false, ProseLine.COMMENT);
        block.clear();
        lines.add(whole);
        openComment = -1;
    }

    private void keepEnds() {
        overflowed = true;
        openComment = -1;
        lines.removeIf(entry -> entry.text().length() > Limits.TITLE_LENGTH);
        if (lines.size() > 2 * KEPT_AT_EACH_END) {
            lines.subList(KEPT_AT_EACH_END, lines.size() - KEPT_AT_EACH_END).clear();
        }
        chars = 0;
    }

    public boolean endsWithSizeLine() {
        return sizeLine() != null;
    }

    private @Nullable SizeLine sizeLine() {
        ProseLine end = lines.isEmpty() ? null : lines.get(lines.size() - 1);
        return end == null || end.semicolon() ? null : SizeLine.parse(end.text(), end.firstLine());
    }

    /** Removes the size line of the board below, if it has one. */
    public @Nullable SizeLine takeSizeLine() {
        SizeLine size = sizeLine();
        if (size != null) {
            lines.remove(lines.size() - 1);
        }
        return size;
    }

    /** Says on which line the board below starts, if there is one. */
    public void endAt(int line) {
        lineBelow = line;
    }

    public Notations games() {
        return games;
    }

    public List<ProseLine> lines() {
        return lines;
    }

    /** About how many bytes it holds. */
    public long weight() {
        return chars + 100L * lines.size();
    }

    /** Whether it had {@code ::} comments with words, which are not among its lines. */
    public boolean hasRemarks() {
        return hasRemarks;
    }

    public boolean overflowed() {
        return overflowed;
    }

    public boolean namesGameWithoutWalls() {
        return namesGameWithoutWalls;
    }

    public boolean isFileHeader() {
        return lineAbove == NO_BOARD;
    }

    public boolean isLast() {
        return lineBelow == NO_BOARD;
    }

    /** Whether the line at this index follows the board or line above it without a blank line. */
    public boolean touchesAbove(int index) {
        ProseLine entry = lines.get(index);
        return index == 0
                ? entry.firstLine() == lineAbove + 1
                : lines.get(index - 1).touches(entry);
    }

    /** As {@link #touchesAbove}, but {@code ::} comments may stand between. */
    public boolean continuesAbove(int index) {
        return touchesAbove(index) || unbroken.get(index);
    }

    public boolean touchesBoardBelow() {
        return !lines.isEmpty() && lines.get(lines.size() - 1).lastLine() + 1 == lineBelow;
    }

    /** The index at which the last paragraph starts. */
    public int lastParagraph() {
        int start = Math.max(lines.size() - 1, 0);
        while (start > 0 && touchesAbove(start)) {
            start--;
        }
        return start;
    }

    /** The index of the last note with this key, or -1. */
    public int lastNote(String key) {
        int index = lines.size() - 1;
        while (index >= 0 && !lines.get(index).isNote(key)) {
            index--;
        }
        return index;
    }
}
