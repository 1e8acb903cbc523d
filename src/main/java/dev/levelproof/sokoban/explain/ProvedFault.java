package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import java.util.ArrayList;
import java.util.List;

/** Finds a small part that is lost by itself, for a level whose own proof was about the whole of it. */
final class ProvedFault {
    private ProvedFault() {}

    /** An explanation with no repair, and with no cells if nothing was found. */
    static Explanation seek(EditedLevel level, Board board, List<Finding> findings, Trials trials) {
        for (Cell box : level.drawing().find("$")) {
            if (!board.contains(box)) {
                return ofBoxes(List.of(box));
            }
        }
        List<Cell> marked = new ArrayList<>();
        for (Finding finding : findings) {
            List<Cell> boxes = new ArrayList<>(finding.cells());
            boxes.removeIf(cell -> !level.has(EditedLevel.Piece.BOX, cell));
            if (!boxes.isEmpty()
                    && boxes.size() < Bits.count(board.boxes())
                    && trials.run(level.withOnly(boxes), trials.allowance() / LostBoxes.SHARES)
                            .lost()) {
                return ofBoxes(boxes);
            }
            marked.addAll(finding.cells());
        }
        return trials.prove(board, marked, trials.left() / 2).orElse(ofBoxes(List.of()));
    }

    private static Explanation ofBoxes(List<Cell> boxes) {
        return new Explanation(boxes, false, null);
    }
}
