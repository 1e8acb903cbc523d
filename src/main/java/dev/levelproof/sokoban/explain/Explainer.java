package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Meter;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Explains a lost level within an effort that depends on its size alone. */
public final class Explainer {
    // In units of effort, each about a microsecond. Small levels come by the million; large ones need longer searches.
    private static final long LEAST_EFFORT = 5_000;
    private static final long MOST_EFFORT = 300_000;

    private Explainer() {}

    /**
     * Returns {@code null} if nothing was learned within the effort.
     *
     * @param rows a playable level that is proved lost
     * @param findings the proof; its cells are where the search for lost boxes begins
     * @param levelMeter gives the time limit, cancellation and memory. Its effort is not drawn on.
     */
    public static @Nullable Explanation explain(List<String> rows, List<Finding> findings, Meter levelMeter) {
        Board board = Board.of(rows);
        EditedLevel level = new EditedLevel(rows);
        long effort = effortFor(board);
        LostBoxes lost = new LostBoxes(level, board, findings, new Trials(board, effort / 2, levelMeter));
        Explanation.Repair repair =
                new RepairSearch(level, board, lost.boxes(), new Trials(board, effort, levelMeter)).find();

        // That all the boxes together are lost is the verdict itself, and says something only if no fewer are.
        List<Cell> boxes =
                lost.isMinimal() || lost.boxes().size() < Bits.count(board.boxes()) ? lost.boxes() : List.of();
        return boxes.isEmpty() && repair == null ? null : new Explanation(boxes, lost.isMinimal(), repair);
    }

    /** The edits to try and the search that each one needs both grow with floor times boxes. */
    private static long effortFor(Board board) {
        long size = Math.min((long) Bits.count(board.floor()) * Bits.count(board.boxes()), MOST_EFFORT);
        return Math.max(LEAST_EFFORT, Math.min(size * size, MOST_EFFORT));
    }
}
