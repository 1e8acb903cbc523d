package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation.Repair;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.explain.Trials.Trial;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries edits in rounds. Those that a short search leaves open get a longer one in the next round. */
final class RepairSearch {
    private static final int FIRST_SHARES = 16;
    private static final int GROWTH = 4;
    private static final int OTHER_BOXES_WORTH_LEAVING_OUT = 4;

    private final EditedLevel level;
    private final Board board;
    private final List<Cell> lost;
    private final List<Cell> near;
    private final Trials trials;

    /** The level with only its lost boxes, where that is much quicker to search than the whole. */
    private final @Nullable EditedLevel core;

    RepairSearch(EditedLevel level, Board board, List<Cell> lost, List<Cell> near, Trials trials) {
        this.level = level;
        this.board = board;
        this.lost = lost;
        this.near = near;
        this.trials = trials;
        core = lost.size() + OTHER_BOXES_WORTH_LEAVING_OUT <= Bits.count(board.boxes()) ? level.withOnly(lost) : null;
    }

    @Nullable
    Repair find() {
        List<CandidateEdit> open = candidates();
        for (long effort = trials.allowance() / FIRST_SHARES; !open.isEmpty(); effort *= GROWTH) {
            List<CandidateEdit> stillOpen = new ArrayList<>();
            for (CandidateEdit change : open) {
                if (trials.isSpent()) {
                    return null;
                }
                Trial trial = attempt(change, effort);
                String solution = trial.solution();
                // An edit after which the level starts solved repairs nothing.
                if (solution != null && !solution.isEmpty()) {
                    return new Repair(change.edit(), change.cell(), change.to(), solution);
                }
                if (solution == null && !trial.lost()) {
                    stillOpen.add(change);
                }
            }
            // Once a search may take the whole allowance, only memory can have left it open.
            open = effort < trials.allowance() ? stillOpen : List.of();
        }
        return null;
    }

    private List<CandidateEdit> candidates() {
        try {
            return trials.isSpent() ? List.of() : CandidateEdits.of(level, board, lost, near, trials.deadline());
        } catch (Work.Spent outOfTime) {
            return List.of();
        }
    }

    private Trial attempt(CandidateEdit change, long effort) {
        EditedLevel edited = change.applyTo(level);
        if (change.mayChangeArea() && !trials.isPlayable(edited)) {
            return Trial.LOST;
        }
        if (core != null && trials.run(change.applyTo(core), effort).lost()) {
            return Trial.LOST;
        }
        return trials.run(edited, effort);
    }
}
