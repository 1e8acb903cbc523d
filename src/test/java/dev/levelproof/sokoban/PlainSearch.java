package dev.levelproof.sokoban;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The reference: tries every move, prunes nothing, and shares nothing with the solver. For boards of up to 64 cells.
 */
public final class PlainSearch {
    public static final int LOST = -1;

    private record State(long boxes, long pits, int player, int cost) {}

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
        open.add(new State(
                squaresOf(cells, "$*"), squaresOf(cells, "^"), Long.numberOfTrailingZeros(squaresOf(cells, "@+")), 0));
        Set<State> seen = new HashSet<>();
        while (!open.isEmpty()) {
            State state = open.removeFirst();
            long undone = (state.boxes() & ~allowed) | (goalsToFill & ~state.boxes()) | (state.pits() & pitsToFill);
            if (undone == 0 && (ends >>> state.player() & 1) != 0) {
                return state.cost();
            }
            if (!seen.add(new State(state.boxes(), state.pits(), state.player(), 0))) {
                continue;
            }
            for (int step : new int[] {-1, 1, -width, width}) {
                int next = state.player() + step;
                long beyond = 1L << (next + step);
                if (((walls | state.boxes() | state.pits()) >>> next & 1) == 0) {
                    Consumer<State> queue = walkCost == 0 ? open::addFirst : open::addLast;
                    queue.accept(new State(state.boxes(), state.pits(), next, state.cost() + walkCost));
                } else if ((state.boxes() >>> next & 1) != 0 && ((walls | state.boxes()) & beyond) == 0) {
                    long boxes = state.boxes() ^ (1L << next) ^ (beyond & ~state.pits());
                    open.addLast(new State(boxes, state.pits() & ~beyond, next, state.cost() + 1));
                }
            }
        }
        return LOST;
    }

    private static long squaresOf(String cells, String symbols) {
        long squares = 0;
        for (int i = 0; i < cells.length(); i++) {
            squares |= symbols.indexOf(cells.charAt(i)) >= 0 ? 1L << i : 0;
        }
        return squares;
    }
}
