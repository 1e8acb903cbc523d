package dev.levelproof.certificate;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/** A certificate's board. A square is {@code (row + 2) * width + column + 2}, so two steps never leave the grid. */
final class Grid {
    static final int MOST_ROWS = 255;
    private static final long MOST_VISITS = 10_000_000_000L;
    private static final int RIM = 2;

    final int[] steps;
    final int player;
    final BitSet boxes;
    final BitSet goals;
    /** What the player could walk with the boxes taken away. */
    final BitSet floor;

    private final List<String> rows;
    private final int line;
    private final int width;
    private final int[] queue;
    private long visits;

    Grid(List<String> rows, int line) throws Refusal {
        this.rows = rows;
        this.line = line;
        int columns = rows.stream().mapToInt(String::length).max().orElse(0);
        Refusal.requireAtMost(columns, MOST_ROWS, line, "columns");
        width = columns + 2 * RIM;
        queue = new int[width * (rows.size() + 2 * RIM)];
        steps = new int[] {-width, 1, width, -1};
        boxes = holding("$*");
        goals = holding(".*+");
        player = holding("@+").nextSetBit(0);
        Refusal.require(rows.stream().allMatch(row -> row.matches("[#@+$*. ]*")), line, "the board has a stray symbol");
        Refusal.require(holding("@+").cardinality() == 1, line, "the board must have one player");
        Refusal.require(boxes.cardinality() == goals.cardinality(), line, "boxes and goals must be equal in number");
        floor = holding("@+$*. ");
        floor.and(walk(player, new BitSet()));
        BitSet drawn = holding("#@+$*. ");
        for (int step : steps) {
            Refusal.require(floor.stream().allMatch(square -> drawn.get(square + step)), line, "the walls have a gap");
        }
    }

    private BitSet holding(String symbols) {
        BitSet squares = new BitSet();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                squares.set(square(row, column), symbols.indexOf(rows.get(row).charAt(column)) >= 0);
            }
        }
        return squares;
    }

    private int square(int row, int column) {
        return (row + RIM) * width + column + RIM;
    }

    /** The square of a cell of the floor, or -1. */
    int floorSquare(int row, int column) {
        return row < rows.size() && column < width - 2 * RIM && floor.get(square(row, column))
                ? square(row, column)
                : -1;
    }

    String name(int square) {
        return (square / width - RIM) + "," + (square % width - RIM);
    }

    int size() {
        return queue.length;
    }

    /** Counts work, so that no certificate can keep the checker busy without end. */
    void visit(long squares) throws Refusal {
        visits += squares;
        Refusal.requireAtMost(visits, MOST_VISITS, line, "squares visited");
    }

    /** The floor that can be walked from a square without crossing an obstacle. */
    BitSet walk(int from, BitSet obstacles) throws Refusal {
        return walk(from, obstacles, -1);
    }

    /** With a box named, the walk ends once it has reached every free side of that box. */
    private BitSet walk(int from, BitSet obstacles, int box) throws Refusal {
        BitSet reached = new BitSet(size());
        reached.set(from);
        queue[0] = from;
        int count = 1;
        for (int i = 0; i < count && (box < 0 || lacksASide(reached, obstacles, box)); i++) {
            for (int step : steps) {
                int next = queue[i] + step;
                if (floor.get(next) && !obstacles.get(next) && next != box && !reached.get(next)) {
                    reached.set(next);
                    queue[count++] = next;
                }
            }
        }
        visit(count + size() / Long.SIZE);
        return reached;
    }

    private boolean lacksASide(BitSet reached, BitSet obstacles, int box) {
        for (int step : steps) {
            if (floor.get(box + step) && !obstacles.get(box + step) && !reached.get(box + step)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The squares that any one of the boxes can be moved to, its own included, when it is alone among the walls.
     *
     * @param start where the player begins; -1 for anywhere
     */
    BitSet travel(Direction direction, BitSet lone, int start, BitSet walls) throws Refusal {
        Deque<int[]> open = new ArrayDeque<>();
        for (int box : lone.stream().toArray()) {
            for (int step : steps) {
                if (start >= 0 || (floor.get(box + step) && !walls.get(box + step))) {
                    open.add(new int[] {box, start >= 0 ? start : box + step});
                }
            }
        }
        BitSet reached = (BitSet) lone.clone();
        BitSet played = new BitSet();
        while (!open.isEmpty()) {
            int box = open.getFirst()[0];
            BitSet region = walk(open.removeFirst()[1], walls, box);
            for (int i = 0; i < steps.length; i++) {
                if (direction.allows(box, steps[i], region, floor, walls) && !played.get(steps.length * box + i)) {
                    played.set(steps.length * box + i);
                    reached.set(box + steps[i]);
                    open.add(new int[] {box + steps[i], direction.playerAfter(box, steps[i])});
                }
            }
        }
        return reached;
    }
}
