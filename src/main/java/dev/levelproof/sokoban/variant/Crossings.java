package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;

/** Counts the pits or boxes that lie across the player's way, by flooding through one layer of them at a time. */
final class Crossings {
    private final VariantProblem variant;
    private final Board board;
    private final Work work;
    private final long[] nothing;
    private final long[] obstacles;
    private final long[] reached;
    private final long[] layer;

    Crossings(VariantProblem variant, Work work) {
        this.variant = variant;
        this.work = work;
        board = variant.board();
        nothing = board.newSet();
        obstacles = board.newSet();
        reached = board.newSet();
        layer = board.newSet();
    }

    /**
     * No fewer pits than this must be filled before the player can get to an exit, if one is needed, and to each of
     * some squares. {@link Assignment#IMPOSSIBLE} if the walls forbid it.
     */
    int pits(int player, long[] pits, long[] walls, long[] squares) {
        return count(player, pits, walls, squares);
    }

    /** The fewest boxes and pits on a way to an exit; 0 if none is needed. */
    int toExit(VariantPosition position) {
        return variant.needsExit() ? count(position.view.player(), position.view.boxes, nothing, nothing) : 0;
    }

    private int count(int player, long[] crossable, long[] walls, long[] squares) {
        Bits.or(crossable, walls, obstacles);
        Bits.clear(reached);
        Bits.add(reached, player);
        for (int layers = 0; ; layers++) {
            variant.problem().flood().grow(obstacles, reached);
            work.spend(Cost.CORRAL_AREA, board.words());
            if (Bits.isSubset(squares, reached) && (!variant.needsExit() || Bits.intersect(reached, variant.exits()))) {
                return layers;
            }
            board.widen(reached, layer);
            Bits.and(layer, crossable, layer);
            if (Bits.isSubset(layer, reached)) {
                return Assignment.IMPOSSIBLE;
            }
            Bits.or(reached, layer, reached);
            Bits.andNot(obstacles, layer, obstacles);
        }
    }
}
