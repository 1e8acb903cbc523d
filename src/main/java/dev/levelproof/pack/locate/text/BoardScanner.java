package dev.levelproof.pack.locate.text;

import static dev.levelproof.pack.parse.text.TextLine.BOX;
import static dev.levelproof.pack.parse.text.TextLine.ENCODED;
import static dev.levelproof.pack.parse.text.TextLine.ENEMY;
import static dev.levelproof.pack.parse.text.TextLine.NUMBER;
import static dev.levelproof.pack.parse.text.TextLine.PIECES;
import static dev.levelproof.pack.parse.text.TextLine.PLAYER;
import static dev.levelproof.pack.parse.text.TextLine.ROW_BREAK;
import static dev.levelproof.pack.parse.text.TextLine.SYMBOLS;
import static dev.levelproof.pack.parse.text.TextLine.WALL;

import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.board.SizeLine;
import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.Warnings;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.text.LineClassifier;
import dev.levelproof.pack.parse.text.LineWindow;
import dev.levelproof.pack.parse.text.Prose;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds where boards start and end in a text. When in doubt it takes a line as a row: a title that is taken for a row
 * makes its level invalid, but a row that is taken for a title changes the level and nobody knows.
 */
public final class BoardScanner {
    /** A run of rows is weighed as a whole up to these sizes. Past them it is too large whatever it holds. */
    private static final int MOST_LINES = 2 * Limits.BOARD_SIDE;

    private static final int MOST_CHARS = 1 << 19;

    /** So many lines of text in a row may still lie within a board. */
    private static final int MOST_GARBLED = 20;

    private static final int MOST_LINES_OF_GAP = 1000;

    private final LineWindow window;
    private final PackSettings settings;
    private final Alphabet alphabet;
    private final Warnings warnings;
    private final UnwalledRows unwalledRows;

    /** Each is asked before a line is read in the usual way. */
    private final List<RowForm> otherForms;

    private boolean wallsOptional;
    private List<TextLine> passed = new ArrayList<>();
    /** Whether the run that was measured last is past those sizes. */
    private boolean oversized;

    public BoardScanner(LineWindow window, PackSettings settings, Warnings warnings) {
        this.window = window;
        this.settings = settings;
        this.alphabet = settings.games().alphabet();
        this.warnings = warnings;
        this.unwalledRows = new UnwalledRows(settings);
        this.otherForms = List.of(
                new SeparatedRows(settings),
                new KeyedRows(settings),
                new RuledRows(settings.legend()),
                new ForeignRows(settings.legend()),
                unwalledRows);
        Note game = Note.last(settings.notes(), ProseLine.GAME).orElse(null);
        Notation notation =
                settings.games().named(game == null ? settings.gameOrDefault().id() : game.value());
        this.wallsOptional = notation != null && !notation.needsWalls();
    }

    /** The next board, or {@code null} if there is none. All that stands before it goes into {@code prose}. */
    public @Nullable BoardBlock next(Prose prose) {
        while (window.has(0)) {
            wallsOptional |= prose.isFileHeader() && prose.namesGameWithoutWalls();
            BoardBlock block = inOtherForm(prose);
            if (block == null && isRow(0)) {
                int end = endOfRun(0);
                block = oversized ? skipOversized(end, prose) : take(bridged(end), prose);
            } else if (block == null) {
                pass(window.take(), prose);
            }
            if (block != null) {
                // A board that the damage cuts off is no whole level.
                return window.failure() != null && !window.has(0) ? null : block;
            }
        }
        return null;
    }

    /** As {@link #next}, with the lines that were passed on the way. */
    TextGap nextGap(Prose prose) {
        passed = new ArrayList<>();
        BoardBlock board = next(prose);
        if (board != null) {
            prose.endAt(board.top());
        }
        return new TextGap(prose, passed, board);
    }

    boolean hasFailed() {
        return window.failure() != null;
    }

    /** Takes the lines right below a board, as far as a blank line or the next board. */
    public void takeParagraph(Prose prose) {
        while (window.get(0).kind() == TextLine.Kind.TEXT) {
            pass(window.take(), prose);
        }
    }

    private @Nullable BoardBlock inOtherForm(Prose prose) {
        for (int i = 0; i < otherForms.size() && window.get(0).kind() != TextLine.Kind.BLANK; i++) {
            RowForm.Match match = otherForms.get(i).match(window);
            if (match != null) {
                int lastLine = window.get(match.lines() - 1).number();
                List<TextLine> lines = window.slice(0, match.lines());
                window.drop(match.lines());
                while (match.grid().rows().size() > Limits.BOARD_SIDE
                        && window.get(0).kind() != TextLine.Kind.BLANK) {
                    lastLine = window.take().number();
                }
                BoardBlock.Loss doubt =
                        otherForms.get(i) instanceof SeparatedRows cells ? cells.doubtAbout(match, lines) : null;
                return new BoardBlock(match.grid(), lastLine, prose.takeSizeLine(), lines, doubt);
            }
        }
        return null;
    }

    private void pass(TextLine line, Prose prose) {
        unwalledRows.see(line);
        prose.add(line);
        if (passed.size() < MOST_LINES_OF_GAP && !settings.live()) {
            passed.add(line.text().length() <= MOST_LINES_OF_GAP ? line : line.asLongText());
        }
    }

    private boolean isRow(int at) {
        TextLine line = window.get(at);
        if (line.kind() != TextLine.Kind.TEXT) {
            return line.looksLikeRow();
        }
        if (!line.has(WALL) || (line.strays() > 1 && LineClassifier.isComment(line.cells()))) {
            return false;
        }
        TextLine above = window.get(at - 1);
        TextLine below = window.get(at + 1);
        boolean between = above.kind() == TextLine.Kind.ROW && below.kind() == TextLine.Kind.ROW;
        return continues(line, above)
                || continues(line, below)
                || (between && line.hasWallAtBothEnds() && !(above.isSolid() && below.isSolid()));
    }

    /** Whether a line with many strays is shaped like the row that an unfinished neighbour needs. */
    private static boolean continues(TextLine line, TextLine neighbour) {
        boolean sameShape = line.width() == neighbour.width() && line.strays() * 2 < line.width();
        return neighbour.kind() == TextLine.Kind.ROW && (sameShape || line.strays() == 1) && !neighbour.isSolid();
    }

    /** Where the rows that start here stop. A rule or heading between two whole levels also stops them. */
    private int endOfRun(int from) {
        int divider = -1;
        int chars = 0;
        boolean seenPlayer = false;
        int at = from;
        oversized = false;
        for (; !oversized && isRow(at); at++) {
            TextLine line = window.get(at);
            if (divider < 0
                    && seenPlayer
                    && (mayBeProse(line) || line.has(ROW_BREAK))
                    && isWhole(window.slice(from, at))) {
                divider = at;
            }
            if (divider >= 0 && line.has(PLAYER) && line.has(WALL)) {
                return divider;
            }
            seenPlayer |= line.has(PLAYER);
            chars += line.width();
            oversized = at - from >= MOST_LINES || chars > MOST_CHARS;
        }
        return at;
    }

    private boolean isWhole(List<TextLine> lines) {
        boolean onOneLine = lines.size() == 1 && lines.get(0).has(ROW_BREAK);
        return onOneLine
                || (lines.get(lines.size() - 1).has(WALL) && outlineOf(lines).isClosed());
    }

    /** Whether a line of symbols could as well be a rule or a title, like {@code -----}, {@code B} or {@code ## 2}. */
    private static boolean mayBeProse(TextLine line) {
        return !line.has(WALL) || line.has(NUMBER);
    }

    /** Takes in what follows a blank line or some garbled ones, where the two parts can only be those of one board. */
    private int bridged(int end) {
        if (end > MOST_LINES || settings.live() || isRow(end)) {
            return end;
        }
        boolean blank = window.get(end).kind() == TextLine.Kind.BLANK;
        int resumed = end + 1;
        while (!blank
                && resumed < end + MOST_GARBLED
                && window.get(resumed).kind() == TextLine.Kind.TEXT
                && !isRow(resumed)) {
            resumed++;
        }
        if ((blank && wallsOptional) || !isRow(resumed)) {
            return end;
        }
        int further = endOfRun(resumed);
        List<TextLine> between = window.slice(end, resumed);
        if (oversized || between.stream().anyMatch(line -> line.width() > MOST_CHARS)) {
            return end;
        }
        List<TextLine> upper = window.slice(0, end);
        List<TextLine> lower = window.slice(resumed, further);
        return areHalves(upper, lower) || (!blank && isWithinRows(upper, between, lower)) ? bridged(further) : end;
    }

    /** Whether the walls around the one player are open towards the other part. */
    private boolean areHalves(List<TextLine> upper, List<TextLine> lower) {
        int upperMarks = TextLine.marksOf(upper);
        int lowerMarks = TextLine.marksOf(lower);
        boolean onePlayer = ((upperMarks ^ lowerMarks) & PLAYER) != 0;
        boolean plainWalls =
                (upperMarks & lowerMarks & WALL) != 0 && ((upperMarks | lowerMarks) & (ENEMY | ENCODED)) == 0;
        // Rows of separated cells are mostly symbols too, but none of them is clean.
        boolean plainRows = lower.stream().anyMatch(line -> line.kind() == TextLine.Kind.ROW);
        if (wallsOptional || !onePlayer || !plainWalls || !plainRows) {
            return false;
        }
        return (upperMarks & PLAYER) != 0
                ? isUnfinished(lower, lower.get(0)) && outlineOf(upper).isOpenBelow()
                : isUnfinished(upper, upper.get(upper.size() - 1))
                        && outlineOf(lower).isOpenAbove();
    }

    /** Whether lines that touch rows on both sides are rows themselves, where no closed wall can tell. */
    private boolean isWithinRows(List<TextLine> upper, List<TextLine> between, List<TextLine> lower) {
        int upperMarks = TextLine.marksOf(upper);
        int lowerMarks = TextLine.marksOf(lower);
        int marks = upperMarks | lowerMarks;
        TextLine above = upper.get(upper.size() - 1);
        TextLine below = lower.get(0);
        if ((upperMarks & lowerMarks & PLAYER) != 0 || (marks & PIECES) == 0 || (above.isSolid() && below.isSolid())) {
            return false;
        }
        if (between.stream().allMatch(TextLine::hasWallAtBothEnds) && !above.isSolid() && !below.isSolid()) {
            return true;
        }
        boolean partsMaps = between.stream()
                .anyMatch(line -> LineClassifier.startsWithKey(line.text())
                        || SizeLine.parse(line.text(), 0) != null
                        || ProseLine.of(0, line.prose()).isLabel());
        // Maps whose starts are given by notes have no player, and may follow each other with only a title between.
        boolean oneMap = (marks & PLAYER) != 0 || (upperMarks & PIECES) == 0 || (lowerMarks & PIECES) == 0;
        return (wallsOptional || (marks & ENEMY) != 0) && oneMap && !partsMaps && above.width() == below.width();
    }

    private static boolean isUnfinished(List<TextLine> part, TextLine facing) {
        return !facing.isSolid() || (TextLine.marksOf(part) & PIECES) == 0;
    }

    /** Takes a run of lines: the board among them, if there is one, and the lines above it as prose. */
    private @Nullable BoardBlock take(int end, Prose prose) {
        List<TextLine> run = window.slice(0, end);
        int top = 0;
        int bottom = end;
        while (bottom - top > 1 && isBeside(run.get(top), run.subList(top + 1, bottom), true)) {
            top++;
        }
        while (bottom - top > 1 && isBeside(run.get(bottom - 1), run.subList(top, bottom - 1), false)) {
            bottom--;
        }
        for (int i = 0; i < top; i++) {
            pass(run.get(i), prose);
        }
        List<TextLine> lines = top == 0 && bottom == end ? run : run.subList(top, bottom);
        TextLine first = lines.get(0);
        boolean sized = prose.endsWithSizeLine();
        if ((sized && (TextLine.marksOf(lines) & ENEMY) != 0)
                || BoardEvidence.isBoard(lines, wallsOptional || sized, alphabet)) {
            window.drop(bottom);
            return BoardBlock.of(lines, prose.takeSizeLine());
        }
        if (BoardEvidence.isDrawing(lines)) {
            warnings.warn(first.number(), "a drawing with no player, box or goal is not read as a level");
        }
        for (int i = top; i < end; i++) {
            pass(run.get(i), prose);
        }
        window.drop(end);
        return null;
    }

    /** Whether the first or last line of a run is a title or rule that merely touches the board. */
    private boolean isBeside(TextLine edge, List<TextLine> rest, boolean above) {
        if (!mayBeProse(edge) || edge.has(ROW_BREAK)) {
            return false;
        }
        int marks = TextLine.marksOf(rest);
        TextLine neighbour = rest.get(above ? 0 : rest.size() - 1);
        boolean open = wallsOptional || (marks & ENEMY) != 0;
        boolean openRow = open && edge.width() == neighbour.width() && (edge.has(SYMBOLS) || !neighbour.isSolid());
        if (openRow || (edge.has(WALL) && (marks & ENCODED) != 0)) {
            return false;
        }
        if (!edge.has(SYMBOLS)) {
            return true;
        }
        boolean decoration = edge.kind() == TextLine.Kind.ROW
                && !edge.has(NUMBER)
                && (holds(edge, Tile.Role.BOX) || (holds(edge, Tile.Role.FILLED_GOAL) && edge.width() <= widest(rest)));
        if (decoration) {
            return false;
        }
        return neighbour.isSolid()
                || neighbour.has(ROW_BREAK)
                || !neighbour.has(SYMBOLS)
                || outlineOf(rest).isClosed();
    }

    private boolean holds(TextLine line, Tile.Role role) {
        return BoardRows.holdAny(List.of(line.cells()), alphabet.symbols(role));
    }

    private WallOutline outlineOf(List<TextLine> lines) {
        return WallOutline.of(TextLine.cellsOf(lines), alphabet);
    }

    private static int widest(List<TextLine> lines) {
        int widest = 0;
        for (TextLine line : lines) {
            widest = Math.max(widest, line.width());
        }
        return widest;
    }

    /** Reads past a run without keeping it. */
    private @Nullable BoardBlock skipOversized(int measured, Prose prose) {
        int firstLine = window.get(0).number();
        int lastLine = firstLine;
        int marks = 0;
        for (int taken = 0; taken < measured || window.get(0).looksLikeRow(); taken++) {
            TextLine line = window.take();
            marks |= line.marks();
            lastLine = line.number();
        }
        boolean board = (marks & (WALL | BOX | ENEMY)) != 0;
        return board
                ? new BoardBlock(
                        new BoardGrid(List.of(), firstLine, 0), lastLine, prose.takeSizeLine(), List.of(), null)
                : null;
    }
}
