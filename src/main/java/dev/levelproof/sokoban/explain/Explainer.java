package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Bits;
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
     * @param outcome its findings, and what the proof has already said is at fault
     * @param levelMeter gives the time limit, cancellation and memory. Its effort is not drawn on.
     */
    public static @Nullable Explanation explain(List<String> rows, Outcome outcome, Meter levelMeter) {
        Board board = Board.of(rows);
        EditedLevel level = new EditedLevel(rows);
        long effort = effortFor(board);
        Trials trials = new Trials(board, effort / 2, levelMeter);
        Explanation proved = outcome.explanation();
        if (proved == null) {
            proved = ProvedFault.seek(level, board, outcome.findings(), trials);
        }
        LostBoxes lost = new LostBoxes(level, board, proved.lostBoxes(), trials);

        // That all the boxes together are lost is the verdict itself, and says something only if no fewer are.
        List<Cell> boxes =
                lost.isMinimal() || lost.boxes().size() < Bits.count(board.boxes()) ? lost.boxes() : List.of();
        Explanation fault = new Explanation(boxes, lost.isMinimal(), null, proved.lostGoals(), proved.lostRoom());
        List<Cell> near = fault.cellsAtFault().isEmpty() ? lost.boxes() : fault.cellsAtFault();
        Explanation.Repair repair =
                new RepairSearch(level, board, lost.boxes(), near, new Trials(board, effort, levelMeter)).find();
        return repair != null ? fault.withRepair(repair) : fault.cellsAtFault().isEmpty() ? null : fault;
    }

    /** The edits to try and the search that each one needs both grow with floor times boxes. */
    private static long effortFor(Board board) {
        long size = Math.min((long) Bits.count(board.floor()) * Bits.count(board.boxes()), MOST_EFFORT);
        return Math.max(LEAST_EFFORT, Math.min(size * size, MOST_EFFORT));
    }
}
