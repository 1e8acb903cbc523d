package dev.levelproof.bomb.map;

import java.util.function.IntPredicate;

/** Shortest walks over the floor of a state, breadth-first. A search costs only the cells that it visits. */
public final class PathFinder {
    public static final int NOWHERE = -1;

    private static final String LETTERS = "lurd";

    private final MapState state;
    private final int[] steps;
    private final int[] queue;
    private final int[] visitedBy;
    private final byte[] enteredBy;
    private int search;

    public PathFinder(BombMap map, MapState state) {
        this.state = state;
        steps = map.steps();
        queue = new int[map.size()];
        visitedBy = new int[map.size()];
        enteredBy = new byte[map.size()];
    }

    /** The wanted cell that is the shortest walk away, or {@link #NOWHERE}. */
    public int nearest(int from, IntPredicate wanted) {
        visitedBy[from] = ++search;
        queue[0] = from;
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            int cell = queue[head];
            if (wanted.test(cell)) {
                return cell;
            }
            for (int direction = 0; direction < steps.length; direction++) {
                int next = cell + steps[direction];
                if (visitedBy[next] != search && state.tile(next) == BombPicture.FLOOR) {
                    visitedBy[next] = search;
                    enteredBy[next] = (byte) direction;
                    queue[tail++] = next;
                }
            }
        }
        return NOWHERE;
    }

    /** The walk, in {@code lurd}, to the cell that {@link #nearest} has just found. */
    public String walkTo(int found) {
        StringBuilder backwards = new StringBuilder();
        for (int cell = found; cell != queue[0]; cell -= steps[enteredBy[cell]]) {
            backwards.append(LETTERS.charAt(enteredBy[cell]));
        }
        return backwards.reverse().toString();
    }
}
