package dev.levelproof.pack.text;

import dev.levelproof.pack.draft.LevelDraft;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.draft.ProseLine;
import dev.levelproof.pack.draft.WallOutline;
import dev.levelproof.pack.io.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a board under the note {@code Edge: wall}. There a row may hold no wall, or nothing but floor, and would
 * elsewhere be taken for a rule or a title.
 */
final class UnwalledRows implements RowForm {
    /** How far below a board its note is looked for. */
    private static final int MOST_NOTES = 100;

    private final PackContext pack;
    private boolean announced;

    UnwalledRows(PackContext pack) {
        this.pack = pack;
        this.announced = LevelDraft.isEdgeWall(pack.notes());
    }

    /** Notices the note above a board. It may belong to another level, but rows are better kept than lost. */
    void see(TextLine prose) {
        announced |= isEdgeNote(prose);
    }

    private static boolean isEdgeNote(TextLine line) {
        if (line.kind() != TextLine.Kind.TEXT
                || !line.text().regionMatches(true, line.text().length() - 4, "wall", 0, 4)) {
            return false;
        }
        ProseLine note = ProseLine.of(line.number(), line.prose());
        return note.isNote() && LevelDraft.isEdgeWall(List.of(note.toNote()));
    }

    @Override
    public @Nullable Match match(LineWindow window) {
        int end = 0;
        boolean walled = true;
        while (end <= Limits.BOARD_SIDE && isRow(window.get(end))) {
            walled &= window.get(end++).has(TextLine.WALL);
        }
        if (walled || !(announced || hasNoteBelow(window, end))) {
            return null;
        }
        List<TextLine> lines = window.slice(0, end);
        List<String> rows = TextLine.cellsOf(lines);
        boolean pieces = rows.stream()
                .anyMatch(row ->
                        row.chars().anyMatch(c -> "@+$".indexOf(c) >= 0 || (rows.size() > 1 && "pPb".indexOf(c) >= 0)));
        // Closed walls need no edge, and what touches them is a rule or a title as usual.
        boolean closed = rows.get(0).indexOf('#') < 0
                && rows.stream().anyMatch(row -> row.length() != rows.get(0).length())
                && WallOutline.of(rows).isClosed();
        return pieces && !closed ? new Match(BoardBlock.of(lines, null).grid(), end) : null;
    }

    private static boolean isRow(TextLine line) {
        if (line.kind() != TextLine.Kind.TEXT) {
            return line.looksLikeRow() && !line.has(TextLine.NUMBER);
        }
        return line.strays() == LineClassifier.countFeatures(line.cells());
    }

    private boolean hasNoteBelow(LineWindow window, int from) {
        for (int at = from;
                at < from + MOST_NOTES && window.has(at) && !window.get(at).looksLikeRow();
                at++) {
            if (isEdgeNote(window.get(at))) {
                return true;
            }
            if (pack.isLive() && window.get(at).kind() == TextLine.Kind.BLANK) {
                return false;
            }
        }
        return false;
    }
}
