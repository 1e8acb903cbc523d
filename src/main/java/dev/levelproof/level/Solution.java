package dev.levelproof.level;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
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

    /** As a pack stores it and a person reads it: LURD, keys, or the cells of the bombs. */
    String text();

    /** Whether a search that was asked for this, and found this solution, would find the same with a larger budget. */
    boolean isFinal(Optimize optimize);

    /** Its length, or null if it is not counted in this unit. */
    default @Nullable Integer lengthIfCounted(Unit unit) {
        return units().contains(unit) ? length(unit) : null;
    }

    /** What the function for its kind makes of it. A new kind adds a parameter, so that no caller can forget it. */
    <T> T match(Function<Moves, T> ofMoves, Function<Plan, T> ofPlan, Function<Inputs, T> ofInputs);

    /**
     * A Sokoban solution in plain LURD, upper case for pushes.
     *
     * @param bounds how far a search for the optimum got, where it did not get there
     */
    record Moves(
            String lurd, @Nullable Unit optimal, @Nullable LengthBounds bounds) implements Solution {
        public Moves(String lurd, @Nullable Unit optimal) {
            this(lurd, optimal, null);
        }

        /** These moves, with the proof that no solution is shorter than {@code atLeast}. */
        public static Moves bounded(String lurd, Unit unit, int atLeast) {
            int length = new Moves(lurd, null).length(unit);
            return atLeast >= length
                    ? new Moves(lurd, unit)
                    : new Moves(lurd, null, new LengthBounds(unit, atLeast, length));
        }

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
            int proved = bounds != null && bounds.unit() == unit ? bounds.atLeast() : 0;
            // Every push is a move.
            return unit == Unit.MOVES ? Math.max(proved, lowerBound(Unit.PUSHES)) : proved;
        }

        @Override
        public String text() {
            return lurd;
        }

        @Override
        public boolean isFinal(Optimize optimize) {
            return optimal != null || optimize == Optimize.NONE || optimize == Optimize.AUTO;
        }

        @Override
        public <T> T match(Function<Moves, T> ofMoves, Function<Plan, T> ofPlan, Function<Inputs, T> ofInputs) {
            return ofMoves.apply(this);
        }
    }

    /**
     * The keys that win a level which is played by rules of its own.
     *
     * @param text in {@code udlr}, and {@code x} for the action key
     * @param atLeast no solution has fewer moves than this
     */
    record Inputs(String text, int atLeast) implements Solution {
        @Override
        public @Nullable Unit optimal() {
            return text.length() == atLeast ? Unit.MOVES : null;
        }

        @Override
        public List<Unit> units() {
            return List.of(Unit.MOVES);
        }

        @Override
        public int length(Unit unit) {
            if (unit != Unit.MOVES) {
                throw new IllegalArgumentException("Inputs are not counted in " + unit.id());
            }
            return text.length();
        }

        @Override
        public int lowerBound(Unit unit) {
            return unit == Unit.MOVES ? atLeast : 0;
        }

        @Override
        public boolean isFinal(Optimize optimize) {
            return optimal() != null || optimize == Optimize.NONE || optimize == Optimize.AUTO;
        }

        @Override
        public <T> T match(Function<Moves, T> ofMoves, Function<Plan, T> ofPlan, Function<Inputs, T> ofInputs) {
            return ofInputs.apply(this);
        }
    }

    /**
     * The bombs that win a map. An arena needs a route from each start, and is as long as the longest of them.
     *
     * @param lowerBound no plan has fewer bombs than this
     * @param routes one for each start, in reading order
     */
    record Plan(int lowerBound, List<Route> routes) implements Solution {
        public Plan {
            routes = List.copyOf(routes);
        }

        /** The first of the routes with the most bombs. */
        public Route longest() {
            return Collections.max(
                    routes, Comparator.comparingInt(route -> route.bombs().size()));
        }

        /** The bombs of the {@link #longest()} route, in order. */
        public List<Bomb> bombs() {
            return longest().bombs();
        }

        @Override
        public @Nullable Unit optimal() {
            return bombs().size() == lowerBound ? Unit.BOMBS : null;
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
            return bombs().size();
        }

        @Override
        public int lowerBound(Unit unit) {
            return unit == Unit.BOMBS ? lowerBound : 0;
        }

        @Override
        public String text() {
            return routes.stream().map(Route::text).collect(Collectors.joining(" | "));
        }

        @Override
        public boolean isFinal(Optimize optimize) {
            return optimal() != null || optimize == Optimize.NONE;
        }

        @Override
        public <T> T match(Function<Moves, T> ofMoves, Function<Plan, T> ofPlan, Function<Inputs, T> ofInputs) {
            return ofPlan.apply(this);
        }
    }

    /**
     * What one player does. The walks of its bombs and then the last walk are every step taken, in {@code lurd}.
     *
     * @param start which start of an arena it leaves from; {@code null} on a map with one start
     * @param lastWalk from the last bomb: its retreat, then past every rival's start, then to an exit
     */
    record Route(@Nullable Cell start, List<Bomb> bombs, String lastWalk) {
        public Route {
            bombs = List.copyOf(bombs);
        }

        private String text() {
            return bombs.isEmpty()
                    ? "none"
                    : bombs.stream().map(bomb -> bomb.cell().toString()).collect(Collectors.joining(" "));
        }
    }

    /**
     * One bomb of a route.
     *
     * @param walk from the bomb before: that bomb's retreat, then the shortest way on to this cell
     * @param retreat the shortest walk from here to cover, where the player waits for the blast; empty unless the map
     *     has {@code Retreat}
     */
    record Bomb(Cell cell, String walk, String retreat) {}
}
