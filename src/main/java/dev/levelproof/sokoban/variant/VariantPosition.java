package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;

/** The boxes, the open pits and the player. It begins at the start, and is scratch space from then on. */
final class VariantPosition {
    final long[] boxes;
    final long[] pits;

    /**
     * The same with a box on each open pit, which gives the right free floor, region and pushes onto floor. Without
     * pits it is the position itself, as the classic pruning rules need it.
     */
    final Position view;

    private final VariantProblem variant;
    private final Board board;

    VariantPosition(VariantProblem variant) {
        this.variant = variant;
        board = variant.board();
        boxes = board.boxes().clone();
        pits = variant.pits().clone();
        view = new Position(variant.problem());
        settle(board.player());
    }

    /** Brings the view up to date, but for its moves, after the boxes or pits have changed. */
    void settle(int player) {
        Bits.or(boxes, pits, view.boxes);
        view.settle(player, Bits.NONE);
    }

    /** Moves a box any distance, onto floor or into a pit; its last step was in the given direction. */
    void carry(int from, int to, int lastDirection) {
        Bits.remove(boxes, from);
        if (Bits.has(pits, to)) {
            Bits.remove(pits, to);
        } else {
            Bits.add(boxes, to);
        }
        settle(to - board.step(lastDirection));
    }

    /** Whether the push is among the view's moves, or goes into a pit. */
    boolean canPush(int box, int direction) {
        int step = board.step(direction);
        return Bits.has(view.moves[direction], box)
                || (Bits.has(pits, box + step) && Bits.has(view.region, box - step));
    }

    /** Whether the level is won, or will be once the player has walked to an exit. */
    boolean isWon() {
        return (!variant.usesEveryBox() || Bits.isSubset(boxes, variant.goals()))
                && (!variant.fillsGoals() || Bits.isSubset(variant.goals(), boxes))
                && (!variant.fillsPits() || Bits.isEmpty(pits))
                && (!variant.needsExit() || Bits.intersect(view.region, variant.exits()));
    }
}
