package dev.levelproof.level;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A way to win a level that an independent replay has confirmed. */
public sealed interface Solution {

    /** The unit in which no solution is shorter, only where that is proved. */
    @Nullable
    Unit optimal();

    /** What it is counted in. The first is the unit that lists show and sort by: pushes, or bombs. */
    List<Unit> units();

    /** Its length in one of its {@link #units()}. */
    int length(Unit unit);

    /** No solution of the level is shorter than this, in one of its {@link #units()}; 0 where nothing is proved. */
    int lowerBound(Unit unit);

    /** As a pack stores it and a person reads it: LURD, or the cells of the bombs. */
    String text();

    /** Whether a search that was asked for this, and found this solution, would find the same with a larger budget. */
    boolean isFinal(Optimize optimize);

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

        @Override
        public List<Unit> units() {
            return List.of(Unit.PUSHES, Unit.MOVES);
        }

        @Override
        public int length(Unit unit) {
            return switch (unit) {
                case PUSHES -> pushes();
                case MOVES -> moves();
                case BOMBS -> throw new IllegalArgumentException("Moves are not counted in bombs");
            };
        }

        @Override
        public int lowerBound(Unit unit) {
            if (optimal == unit) {
                return length(unit);
            }
            // Every push is a move.
            return optimal == Unit.PUSHES ? pushes() : 0;
        }

        @Override
        public String text() {
            return lurd;
        }

        @Override
        public boolean isFinal(Optimize optimize) {
            return optimal != null || optimize == Optimize.NONE || optimize == Optimize.AUTO;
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

        @Override
        public List<Unit> units() {
            return List.of(Unit.BOMBS);
        }

        @Override
        public int length(Unit unit) {
            if (unit != Unit.BOMBS) {
                throw new IllegalArgumentException("A plan is not counted in " + unit.id());
            }
            return bombs.size();
        }

        @Override
        public int lowerBound(Unit unit) {
            return unit == Unit.BOMBS ? lowerBound : 0;
        }

        @Override
        public String text() {
            return bombs.stream().map(bomb -> bomb.cell().toString()).collect(Collectors.joining(" "));
        }

        @Override
        public boolean isFinal(Optimize optimize) {
            return optimal() != null || optimize == Optimize.NONE;
        }
    }

    /** One step of a plan: where the bomb goes, and the shortest walk there from the one before, in {@code lurd}. */
    record Bomb(Cell cell, String walk) {}
}
