package dev.levelproof.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way to win a level that an independent replay has confirmed. */
public sealed interface Solution {

    /** The unit in which no solution is shorter, only where that is proved. */
    @Nullable
    Unit optimal();

    /** A Sokoban solution in plain LURD, upper case for pushes. */
    record Moves(String lurd, @Nullable Unit optimal) implements Solution {
        public int moves() {
            return lurd.length();
        }

        public int pushes() {
            int pushes = 0;
            for (int i = 0; i < lurd.length(); i++) {
                pushes += Character.isUpperCase(lurd.charAt(i)) ? 1 : 0;
            }
            return pushes;
        }
    }

    /**
     * The bombs that clear a map, in order.
     *
     * @param lowerBound no plan has fewer bombs than this
     */
    record Plan(List<Bomb> bombs, int lowerBound) implements Solution {
        public Plan {
            bombs = List.copyOf(bombs);
        }

        @Override
        public @Nullable Unit optimal() {
            return bombs.size() == lowerBound ? Unit.BOMBS : null;
        }
    }

    /** One step of a plan: where the bomb goes, and the shortest walk there from the one before, in {@code lurd}. */
    record Bomb(Cell cell, String walk) {}
}
