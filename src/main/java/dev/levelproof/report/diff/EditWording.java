package dev.levelproof.report.diff;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Game;
import dev.levelproof.level.engine.GameEngine.Piece;
import dev.levelproof.report.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** An edit in a designer's words: "wall added at (5,3), box moved from (2,2) to (2,3)". */
final class EditWording {
    static final int MOST_CELLS_NAMED = 8;

    private EditWording() {}

    static String of(BoardEdit edit, Game game) {
        List<String> phrases = new ArrayList<>();
        if (edit.size() <= MOST_CELLS_NAMED) {
            List<Cell> cells = edit.cells();
            for (Piece piece : Engines.of(game).pieces()) {
                tell(piece, edit, cells, phrases);
            }
        }
        return phrases.isEmpty() ? Text.count(edit.size(), "cell") + " changed" : String.join(", ", phrases);
    }

    private static void tell(Piece piece, BoardEdit edit, List<Cell> cells, List<String> phrases) {
        List<Cell> gone = new ArrayList<>();
        List<Cell> come = new ArrayList<>();
        for (Cell cell : cells) {
            boolean is = piece.isShownBy(edit.is(cell));
            if (is != piece.isShownBy(edit.was(cell))) {
                (is ? come : gone).add(cell);
            }
        }
        if (gone.size() == 1 && come.size() == 1) {
            phrases.add(piece.name() + " moved from " + gone.get(0) + " to " + come.get(0));
            return;
        }
        if (!gone.isEmpty()) {
            phrases.add(piece.name() + " removed at " + named(gone));
        }
        if (!come.isEmpty()) {
            phrases.add(piece.name() + " added at " + named(come));
        }
    }

    private static String named(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(" "));
    }
}
