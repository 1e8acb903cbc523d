package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Drawing;

/**
 * What can be said of a level's size and tangle without a search.
 *
 * @param boxes no fewer than this are likely to be moved; 0 if the level is won without a push
 * @param pushes a lower bound on the pushes
 * @param shareLeft of the work, what is left over by a player who only ever takes one box straight to a goal or pit
 */
public record Workload(int boxes, int pushes, double shareLeft) {
    /** Counted in effort, so that the result is the same on any machine. */
    private static final long MOST_TICKS = 30 * Work.MILLISECOND;

    /** Measures a playable level. */
    public static Workload of(Drawing drawing, Work work) {
        VariantProblem variant = new VariantProblem(drawing, Deadline.of(work.meter()));
        VariantPosition position = new VariantPosition(variant);
        if (position.isWon()) {
            return new Workload(0, 0, 0);
        }
        PushBound bound = new PushBound(variant, work);
        int pushes = bound.of(position);
        if (pushes == PushBound.LOST) {
            return new Workload(Bits.count(position.boxes), 0, 1);
        }
        MoveAdvisor advisor = new MoveAdvisor(variant, bound, position, work);
        Crossings crossings = new Crossings(variant, work);
        int atStart = Math.max(advisor.begin(), crossings.toExit(position));
        int boxes = Math.min(atStart, Bits.count(Bits.minus(position.boxes, variant.goals())));
        long end = work.ticks() + MOST_TICKS;
        int left = atStart;
        while (work.ticks() < end && deliver(advisor, position)) {
            left = Math.min(left, Math.max(advisor.begin(), crossings.toExit(position)));
        }
        return new Workload(Math.max(boxes, 1), Math.max(pushes, 1), (double) left / atStart);
    }

    private static boolean deliver(MoveAdvisor advisor, VariantPosition position) {
        position.view.findMoves();
        for (int box : Bits.squares(position.boxes)) {
            advisor.lookAt(box);
            if (advisor.delivery.exists()) {
                position.carry(box, advisor.delivery.to, advisor.delivery.lastDirection);
                return true;
            }
        }
        return false;
    }
}
