package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.explain.Trials.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Narrows a lost level down to a few boxes that are lost by themselves.
 *
 * <p>Taking a box away never hinders the others. So a set that holds a lost set is lost, and a box that a set needs in
 * order to be lost is needed by every smaller one too: no box has to be proved necessary twice.
 */
final class LostBoxes {
    /** The share of the allowance that one search may take while there are others to try. */
    static final int SHARES = 16;

    private final EditedLevel level;
    private final Trials trials;

    /** Invariant: proved lost, and in reading order. */
    private List<Cell> lost;

    private final Set<Cell> needed = new HashSet<>();

    /** @param proved boxes that are known to be lost by themselves; none stands for all */
    LostBoxes(EditedLevel level, Board board, List<Cell> proved, Trials trials) {
        this.level = level;
        this.trials = trials;
        lost = proved.isEmpty() ? board.cells(board.boxes()) : proved;
        dropBoxes(trials.allowance() / SHARES);
        dropBoxes(trials.allowance());
    }

    List<Cell> boxes() {
        return lost;
    }

    boolean isMinimal() {
        return needed.size() == lost.size();
    }

    private void dropBoxes(long effort) {
        for (Cell box : List.copyOf(lost)) {
            if (lost.size() == 1) {
                needed.add(box);
            } else if (!needed.contains(box) && !trials.isSpent()) {
                List<Cell> rest = new ArrayList<>(lost);
                rest.remove(box);
                Trial trial = trials.run(level.withOnly(rest), effort);
                if (trial.lost()) {
                    lost = rest;
                } else if (trial.solution() != null) {
                    needed.add(box);
                }
            }
        }
    }
}
