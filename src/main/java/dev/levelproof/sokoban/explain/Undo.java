package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Explanation.Edit;
import dev.levelproof.level.Explanation.Repair;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.solution.Guide;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.rules.Checks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds the one-cell edit after which a level's earlier solution works again. It needs no search, only replays. */
public final class Undo {
    /** With more cells than this in question, it was not one edit. */
    private static final int MOST_SUSPECTS = 6;

    private Undo() {}

    /** The rows must be those of a playable level. */
    public static Optional<Repair> of(List<String> rows, EarlierVersion earlier) {
        EditedLevel level = new EditedLevel(rows);
        List<CandidateEdit> edits = editsAmong(level, suspects(rows, earlier));
        // Moving a box onto a goal and moving that goal under the box can repair alike; only one of them undoes the
        // edit.
        edits.sort(Comparator.comparingInt(
                edit -> differences(edit.applyTo(level).rows(), earlier.rows()).size()));
        for (CandidateEdit edit : edits) {
            EditedLevel restored = edit.applyTo(level);
            String solution = Checks.validity(restored.drawing()).isEmpty()
                    ? Replay.of(restored.rows(), earlier.solution()).solution()
                    : null;
            if (solution != null && !solution.isEmpty()) {
                return Optional.of(new Repair(edit.edit(), edit.cell(), edit.to(), solution, true));
            }
        }
        return Optional.empty();
    }

    private static Set<Cell> suspects(List<String> rows, EarlierVersion earlier) {
        Set<Cell> suspects = differences(rows, earlier.rows());
        if (!suspects.isEmpty() && suspects.size() <= MOST_SUSPECTS) {
            return suspects;
        }
        suspects.clear();
        Board board = Board.of(rows);
        Guide.of(board, earlier.solution()).ifPresent(guide -> {
            List<Cell> conflicts = guide.conflicts();
            suspects.addAll(conflicts.size() <= MOST_SUSPECTS ? conflicts : List.of());
            suspects.add(guide.start());
            suspects.add(board.cell(board.player()));
        });
        // A wall that cuts the floor in two leaves too little of the board for the moves to be laid over it.
        Optional.ofNullable(Replay.of(rows, earlier.solution()).faultCell()).ifPresent(suspects::add);
        return suspects;
    }

    /** Empty if the earlier board is not known. */
    private static Set<Cell> differences(List<String> rows, List<String> earlier) {
        Drawing now = new Drawing(rows);
        Drawing before = new Drawing(earlier);
        Set<Cell> cells = new LinkedHashSet<>();
        for (int row = 0; row < now.height() && !earlier.isEmpty(); row++) {
            for (int col = 0; col < now.width(); col++) {
                if (now.at(row, col) != before.at(row, col)) {
                    cells.add(new Cell(row, col));
                }
            }
        }
        return cells;
    }

    private static List<CandidateEdit> editsAmong(EditedLevel level, Set<Cell> cells) {
        List<CandidateEdit> edits = new ArrayList<>();
        for (Edit edit : Edit.values()) {
            EditedLevel.Piece piece = CandidateEdit.pieceOf(edit);
            for (Cell from : cells) {
                if (level.has(piece, from) && edit == Edit.REMOVE_WALL) {
                    edits.add(new CandidateEdit(edit, from, null, 0));
                } else if (level.has(piece, from)) {
                    cells.stream()
                            .filter(to -> level.hasRoomFor(piece, to))
                            .forEach(to -> edits.add(new CandidateEdit(edit, from, to, 0)));
                }
            }
        }
        return edits;
    }
}
