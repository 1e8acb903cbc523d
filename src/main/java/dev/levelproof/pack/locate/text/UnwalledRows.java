package dev.levelproof.pack.locate.text;

import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.text.LineWindow;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.settings.PackSettings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a board under the note {@code Edge: wall}. There a row may hold no wall, or nothing but floor, and would
 * elsewhere be taken for a rule or a title.
 */
final class UnwalledRows implements RowForm {
    /** How far below a board its note is looked for. */
    private static final int MOST_NOTES = 100;

    private final Notations games;
    private final String featureSymbols;
    private final boolean live;
    private boolean announced;

    UnwalledRows(PackSettings settings) {
        this.games = settings.games();
        this.featureSymbols = games.alphabet().spellings(Tile.Role.FEATURE);
        this.live = settings.live();
        this.announced = settings.isEdgeWall();
    }

    /** Notices the note above a board. It may belong to another level, but rows are better kept than lost. */
    void see(TextLine prose) {
        announced |= isEdgeNote(prose);
    }

    private boolean isEdgeNote(TextLine line) {
        if (line.kind() != TextLine.Kind.TEXT || line.text().startsWith(";")) {
            return false;
        }
        ProseLine note = ProseLine.of(line.number(), line.prose());
        return note.isJudging(games) && games.isEdgeWall(List.of(note.toNote()));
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
        return BoardEvidence.isUnwalledBoard(TextLine.cellsOf(lines), games.alphabet())
                ? new Match(BoardBlock.of(lines, null).grid(), end)
                : null;
    }

    private boolean isRow(TextLine line) {
        if (line.kind() != TextLine.Kind.TEXT) {
            return line.looksLikeRow() && !line.has(TextLine.NUMBER);
        }
        int features = 0;
        for (int i = 0; i < line.width(); i++) {
            features += featureSymbols.indexOf(line.cells().charAt(i)) < 0 ? 0 : 1;
        }
        return line.strays() == features;
    }

    private boolean hasNoteBelow(LineWindow window, int from) {
        for (int at = from;
                at < from + MOST_NOTES && window.has(at) && !window.get(at).looksLikeRow();
                at++) {
            if (isEdgeNote(window.get(at))) {
                return true;
            }
            if (live && window.get(at).kind() == TextLine.Kind.BLANK) {
                return false;
            }
        }
        return false;
    }
}
