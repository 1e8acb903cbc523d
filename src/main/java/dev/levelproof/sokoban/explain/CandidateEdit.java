package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation.Edit;
import dev.levelproof.sokoban.explain.EditedLevel.Piece;
import org.jspecify.annotations.Nullable;

/**
 * A one-cell edit that has not been tried yet.
 *
 * @param to {@code null} for a wall that is removed
 * @param size how much it disturbs the level; smaller ones are tried first
 */
record CandidateEdit(Edit edit, Cell cell, @Nullable Cell to, int size) {

    static Piece pieceOf(Edit edit) {
        return switch (edit) {
            case REMOVE_WALL -> Piece.WALL;
            case MOVE_BOX -> Piece.BOX;
            case MOVE_GOAL -> Piece.GOAL;
            case MOVE_PLAYER -> Piece.PLAYER;
        };
    }

    EditedLevel applyTo(EditedLevel level) {
        Piece piece = pieceOf(edit);
        EditedLevel without = level.remove(piece, cell);
        return to == null ? without : without.add(piece, to);
    }

    /** Whether the player's area may be another afterwards, and so has to be checked for gaps again. */
    boolean mayChangeArea() {
        return edit == Edit.REMOVE_WALL || edit == Edit.MOVE_PLAYER;
    }
}
