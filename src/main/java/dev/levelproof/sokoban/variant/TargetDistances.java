package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.LoneBox;
import dev.levelproof.sokoban.board.problem.Motion;

/** The pushes that a lone box needs to each goal and pit, if the pits on its way are filled already. */
final class TargetDistances {
    private final LoneBox loneBox;
    private final int[][] byTarget;

    TargetDistances(VariantProblem variant, Work work) {
        loneBox = variant.problem().loneBox();
        byTarget = new int[variant.board().size()][];
        int[] targets = Bits.squares(variant.targets());
        work.claim((long) Integer.BYTES * targets.length * loneBox.stances());
        for (int target : targets) {
            byTarget[target] = new int[loneBox.stances()];
            loneBox.measure(Motion.PUSH, new int[] {target}, byTarget[target]);
            work.spend(Cost.DISTANCE_COLUMN, loneBox.stances());
        }
    }

    int stance(int box, int player) {
        return loneBox.stanceSeenFrom(box, player);
    }

    /** {@link Assignment#IMPOSSIBLE} if the box can never get there. */
    int pushes(int stance, int target) {
        return byTarget[target][stance];
    }
}
