package dev.levelproof.sokoban.board.problem;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.Blocks;
import java.util.Arrays;

/**
 * How one box can travel when it is alone on a floor. A <i>stance</i> is the box's square together with the side of it
 * that the player is on; a square in a doorway or corridor has several.
 */
public final class LoneBox {
    static final int UNREACHABLE = 1 << 29;

    private static final int NO_STANCE = -1;

    private final Board board;
    private final Blocks blocks;

    /** By square times four plus the direction of the player. */
    private final int[] stanceAt;

    /** The stances of a square are consecutive, from this one up to the next square's. */
    private final int[] firstStance;

    private final int[] squareOf;

    /** By stance times four plus direction, the stance after a step. */
    private final int[] afterPush;

    private final int[] afterPull;
    private final int[] queue;

    /** Covers the part of {@code floor} that is connected to the square {@code root}. */
    public LoneBox(Board board, long[] floor, int root) {
        this.board = board;
        blocks = new Blocks(board);
        blocks.analyse(root, floor);
        stanceAt = new int[board.size() * Board.DIRECTIONS];
        firstStance = new int[board.size() + 1];
        Arrays.fill(stanceAt, NO_STANCE);
        for (int square = 0; square < board.size(); square++) {
            firstStance[square + 1] = firstStance[square] + (blocks.contains(square) ? numberStances(square) : 0);
        }
        squareOf = new int[stances()];
        queue = new int[stances()];
        afterPush = new int[stances() * Board.DIRECTIONS];
        afterPull = new int[afterPush.length];
        Arrays.fill(afterPush, NO_STANCE);
        Arrays.fill(afterPull, NO_STANCE);
        for (int i = 0; i < blocks.size(); i++) {
            link(blocks.square(i));
        }
    }

    public static LoneBox on(Board board) {
        return new LoneBox(board, board.floor(), board.player());
    }

    private int numberStances(int square) {
        int count = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int side = blocks.side(square, direction);
            if (side != 0) {
                int same = 0;
                while (blocks.side(square, same) != side) {
                    same++;
                }
                stanceAt[square * Board.DIRECTIONS + direction] =
                        same == direction ? firstStance[square] + count++ : stance(square, same);
            }
        }
        return count;
    }

    private void link(int square) {
        Arrays.fill(squareOf, firstStance[square], firstStance[square + 1], square);
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int behind = Board.opposite(direction);
            int before = stance(square, behind);
            if (before != NO_STANCE && stance(square, direction) != NO_STANCE) {
                int after = stance(square + board.step(direction), behind);
                afterPush[before * Board.DIRECTIONS + direction] = after;
                afterPull[after * Board.DIRECTIONS + behind] = before;
            }
        }
    }

    public int stances() {
        return firstStance[board.size()];
    }

    /** The stance of a box with the player beside it, in the given direction. */
    public int stance(int square, int playerSide) {
        return stanceAt[square * Board.DIRECTIONS + playerSide];
    }

    /** The stance of a box with the player anywhere else. */
    public int stanceSeenFrom(int square, int player) {
        int first = firstStance[square];
        return firstStance[square + 1] == first + 1 ? first : stance(square, blocks.directionTowards(square, player));
    }

    /** Writes, for each stance, the fewest steps that bring the box to one of the squares. */
    public void measure(Motion motion, int[] squares, int[] distances) {
        int[] undo = motion == Motion.PUSH ? afterPull : afterPush;
        Arrays.fill(distances, 0, stances(), UNREACHABLE);
        int size = 0;
        for (int square : squares) {
            for (int stance = firstStance[square]; stance < firstStance[square + 1]; stance++) {
                distances[stance] = 0;
                queue[size++] = stance;
            }
        }
        for (int i = 0; i < size; i++) {
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int earlier = undo[queue[i] * Board.DIRECTIONS + direction];
                if (earlier != NO_STANCE && distances[earlier] == UNREACHABLE) {
                    distances[earlier] = distances[queue[i]] + 1;
                    queue[size++] = earlier;
                }
            }
        }
    }

    /** For each square, the fewest steps from its best stance to one of the given squares. */
    public int[] distancesTo(Motion motion, int[] squares) {
        int[] byStance = new int[stances()];
        measure(motion, squares, byStance);
        int[] bySquare = new int[board.size()];
        Arrays.fill(bySquare, UNREACHABLE);
        for (int stance = 0; stance < byStance.length; stance++) {
            bySquare[squareOf[stance]] = Math.min(bySquare[squareOf[stance]], byStance[stance]);
        }
        return bySquare;
    }

    /** For each square, a bit for each of the ends that the box can reach from it. Past 64, ends share bits. */
    public long[] endsReached(Problem problem, int[] ends) {
        int[] onward = problem.motion() == Motion.PUSH ? afterPush : afterPull;
        long[] byStance = new long[stances()];
        for (int i = 0; i < ends.length; i++) {
            Arrays.fill(byStance, firstStance[ends[i]], firstStance[ends[i] + 1], 1L << i);
        }
        for (long grown = 1; grown != 0; ) {
            problem.deadline().checkBeforePass(board.words());
            grown = 0;
            for (int i = 1 - byStance.length; i < byStance.length; i++) {
                int stance = Math.abs(i);
                long reached = byStance[stance];
                for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                    int next = onward[stance * Board.DIRECTIONS + direction];
                    reached |= next == NO_STANCE ? 0 : byStance[next];
                }
                grown |= reached ^ byStance[stance];
                byStance[stance] = reached;
            }
        }
        long[] bySquare = new long[board.size()];
        for (int stance = 0; stance < byStance.length; stance++) {
            bySquare[squareOf[stance]] |= byStance[stance];
        }
        return bySquare;
    }

    /** The squares that the box can reach from any of these stances. */
    public long[] squaresReached(Motion motion, int[] from) {
        int[] onward = motion == Motion.PUSH ? afterPush : afterPull;
        boolean[] seen = new boolean[stances()];
        long[] reached = board.newSet();
        int size = 0;
        for (int stance : from) {
            seen[stance] = true;
            queue[size++] = stance;
        }
        for (int i = 0; i < size; i++) {
            Bits.add(reached, squareOf[queue[i]]);
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int next = onward[queue[i] * Board.DIRECTIONS + direction];
                if (next != NO_STANCE && !seen[next]) {
                    seen[next] = true;
                    queue[size++] = next;
                }
            }
        }
        return reached;
    }

    /** The squares from which the box can reach one of the given squares. */
    public long[] squaresLeadingTo(Motion motion, int[] squares) {
        int[] distances = new int[stances()];
        measure(motion, squares, distances);
        long[] leading = board.newSet();
        for (int stance = 0; stance < distances.length; stance++) {
            if (distances[stance] != UNREACHABLE) {
                Bits.add(leading, squareOf[stance]);
            }
        }
        return leading;
    }
}
