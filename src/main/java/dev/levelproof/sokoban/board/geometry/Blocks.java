package dev.levelproof.sokoban.board.geometry;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import java.util.Arrays;

/**
 * The biconnected blocks of a region of free floor. One depth-first pass answers, for every square at once, which
 * sides of a box put there could still be walked between.
 */
public final class Blocks {
    private final int[] steps = new int[Board.DIRECTIONS];

    /** Squares are numbered from 1 in the order of their discovery; 0 is outside the region. */
    private final int[] numberOf;

    // By number. A subtree is the numbers from its root up to its end; a block is named by its first square.
    private final int[] squareOf;
    private final int[] parent;
    private final int[] low;
    private final int[] end;
    private final int[] block;
    private final int[] untried;
    private int count;

    public Blocks(Board board) {
        Arrays.setAll(steps, board::step);
        int numbers = Bits.count(board.floor()) + 2;
        numberOf = new int[board.size()];
        squareOf = new int[numbers];
        parent = new int[numbers];
        low = new int[numbers];
        end = new int[numbers];
        block = new int[numbers];
        untried = new int[numbers];
    }

    /** Analyses the region of {@code free} squares around {@code root}. */
    public void analyse(int root, long[] free) {
        for (int n = 1; n <= count; n++) {
            numberOf[squareOf[n]] = 0;
        }
        count = 0;
        int current = discover(root, 0, free);
        while (current != 0) {
            int directions = untried[current];
            if (directions == 0) {
                end[current] = count + 1;
                low[parent[current]] = Math.min(low[parent[current]], low[current]);
                current = parent[current];
                continue;
            }
            untried[current] = directions & (directions - 1);
            int next = squareOf[current] + steps[Integer.numberOfTrailingZeros(directions)];
            if (numberOf[next] == 0) {
                current = discover(next, current, free);
            }
        }
        for (int n = 2; n <= count; n++) {
            block[n] = low[n] >= parent[n] ? n : block[parent[n]];
        }
    }

    /** The neighbours that have a number already are all ancestors, so they settle the square's own low point. */
    private int discover(int square, int from, long[] free) {
        int n = ++count;
        int lowest = n;
        int directions = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int next = square + steps[direction];
            int seen = numberOf[next];
            lowest = Math.min(lowest, seen == 0 ? n : seen);
            directions |= (int) (free[next >>> 6] >>> next & (seen - 1) >>> 31) << direction;
        }
        numberOf[square] = n;
        squareOf[n] = square;
        parent[n] = from;
        low[n] = lowest;
        untried[n] = directions;
        return n;
    }

    /** The number of squares in the region. */
    public int size() {
        return count;
    }

    /** The squares of the region, for {@code index} from 0. */
    public int square(int index) {
        return squareOf[index + 1];
    }

    public boolean contains(int square) {
        return numberOf[square] != 0;
    }

    /**
     * Names the part of the region that lies in a direction from a square, once that square is blocked. Two directions
     * have the same name exactly when one can walk between them; 0 means that the neighbour is not free.
     */
    public int side(int square, int direction) {
        int neighbour = numberOf[square + steps[direction]];
        return neighbour == 0 ? 0 : block[Math.max(neighbour, numberOf[square])];
    }

    /** A direction from a blocked square in which {@code walker} can be reached; both must be in the region. */
    public int directionTowards(int square, int walker) {
        int towardsRoot = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int side = side(square, direction);
            if (side != 0 && parent[side] != numberOf[square]) {
                towardsRoot = direction;
            } else if (side != 0 && numberOf[walker] >= side && numberOf[walker] < end[side]) {
                return direction;
            }
        }
        return towardsRoot;
    }
}
