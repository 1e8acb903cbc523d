package dev.levelproof.sokoban;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The reference: tries every move, prunes nothing, and shares nothing with the solver. For boards of up to 64 cells.
 */
public final class PlainSearch {
    public static final int LOST = -1;

    private record Layout(long boxes, long pits) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Layout layout && boxes == layout.boxes && pits == layout.pits;
        }

        /** A few bits in a word make a poor hash by themselves, and the table would be slow. */
        @Override
        public int hashCode() {
            return Long.hashCode((boxes * 31 + pits) * 0x9E3779B97F4A7C15L);
        }
    }

    /** The states of a layout share the squares on which the player has been seen, so a walk hashes nothing. */
    private record State(long boxes, long pits, BitSet seen, int player, int cost) {}

    private PlainSearch() {}

    /** The fewest pushes that put every box on a goal, or {@link #LOST}, on a walled rectangle. */
    public static int fewestPushes(List<String> rows) {
        return fewestPushes(rows, "boxes");
    }

    /** The same for the conditions of a {@code Win:} note. */
    public static int fewestPushes(List<String> rows, String win) {
        return cheapest(rows, win, 0);
    }

    /** The same for moves. */
    public static int fewestMoves(List<String> rows) {
        return fewestMoves(rows, "boxes");
    }

    public static int fewestMoves(List<String> rows, String win) {
        return cheapest(rows, win, 1);
    }

    private static int cheapest(List<String> rows, String win, int walkCost) {
        String cells = String.join("", rows);
        int width = rows.get(0).length();
        long goals = squaresOf(cells, ".*+");
        long walls = squaresOf(cells, "#");
        long allowed = win.contains("boxes") ? goals : -1L;
        long goalsToFill = win.contains("goals") ? goals : 0;
        long pitsToFill = win.contains("pits") ? -1L : 0;
        long ends = win.contains("exit") ? squaresOf(cells, "E") : -1L;
        Deque<State> open = new ArrayDeque<>();
        Map<Layout, BitSet> seen = new HashMap<>();
        open.add(arrive(
                new Layout(squaresOf(cells, "$*"), squaresOf(cells, "^")),
                Long.numberOfTrailingZeros(squaresOf(cells, "@+")),
                0,
                seen));
        while (!open.isEmpty()) {
            State state = open.removeFirst();
            long undone = (state.boxes() & ~allowed) | (goalsToFill & ~state.boxes()) | (state.pits() & pitsToFill);
            if (undone == 0 && (ends >>> state.player() & 1) != 0) {
                return state.cost();
            }
            if (state.seen().get(state.player())) {
                continue;
            }
            state.seen().set(state.player());
            for (int step : new int[] {-1, 1, -width, width}) {
                int next = state.player() + step;
                long beyond = 1L << (next + step);
                if (((walls | state.boxes() | state.pits()) >>> next & 1) == 0) {
                    walk(state, next, walkCost, open);
                } else if ((state.boxes() >>> next & 1) != 0 && ((walls | state.boxes()) & beyond) == 0) {
                    long boxes = state.boxes() ^ (1L << next) ^ (beyond & ~state.pits());
                    open.addLast(arrive(new Layout(boxes, state.pits() & ~beyond), next, state.cost() + 1, seen));
                }
            }
        }
        return LOST;
    }

    private static State arrive(Layout layout, int player, int cost, Map<Layout, BitSet> seen) {
        return new State(
                layout.boxes(), layout.pits(), seen.computeIfAbsent(layout, unused -> new BitSet()), player, cost);
    }

    private static void walk(State from, int to, int cost, Deque<State> open) {
        if (from.seen().get(to)) {
            return;
        }
        State state = new State(from.boxes(), from.pits(), from.seen(), to, from.cost() + cost);
        if (cost == 0) {
            open.addFirst(state);
        } else {
            open.addLast(state);
        }
    }

    private static long squaresOf(String cells, String symbols) {
        long squares = 0;
        for (int i = 0; i < cells.length(); i++) {
            squares |= symbols.indexOf(cells.charAt(i)) >= 0 ? 1L << i : 0;
        }
        return squares;
    }
}
