package dev.levelproof.sokoban.search.fess;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Blocks;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Motion;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;

/**
 * The macro moves of one box: every stop that it can be taken to while the other boxes stay put, and how open the board
 * would be with it there. One pass over the floor's {@link Blocks} serves all the stops.
 */
final class BoxMoves {
    private final Problem problem;
    private final Board board;
    private final Motion motion;
    private final Work work;
    private final Blocks blocks;
    private final long[] free;
    private int regions;
    private int euler;
    private int regionsWithoutBox;
    private int eulerWithoutBox;

    // The stops, nearest first. A stop is a square together with the side of it that the player ends on.
    private final int[] stopSquare;
    private final int[] stopDirection;
    private final int[] stopSteps;
    private final byte[] sidesReached;
    private int stops;

    BoxMoves(Problem problem, Work work) {
        this.problem = problem;
        this.work = work;
        board = problem.board();
        motion = problem.motion();
        blocks = new Blocks(board);
        free = board.newSet();
        stopSquare = new int[board.size() * Board.DIRECTIONS];
        stopDirection = new int[stopSquare.length];
        stopSteps = new int[stopSquare.length];
        sidesReached = new byte[board.size()];
    }

    /** Measures a position. It must come before {@link #generate}. */
    void survey(Position position) {
        regions = position.countRegions();
        euler = eulerNumber(position.free);
        work.spend(25L * regions * board.words() + 300);
    }

    /** The separate areas of free floor. */
    int regions() {
        return regions;
    }

    /**
     * The free floor's Euler number: its regions minus the loops in them. It rises whenever boxes close a way, even if
     * there is another way round.
     */
    int euler() {
        return euler;
    }

    /** Finds the stops of a box whose first step is among the position's moves, and returns their number. */
    int generate(Position position, int box) {
        for (int i = 0; i < stops; i++) {
            sidesReached[stopSquare[i]] = 0;
        }
        Bits.copy(position.free, free);
        Bits.add(free, box);
        blocks.analyse(box, free);
        regionsWithoutBox = regions - (sideCount(box) - 1);
        eulerWithoutBox = euler - eulerAddedAt(box);
        stops = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            sidesReached[box] |= (byte) (Bits.has(position.region, box + board.step(direction)) ? 1 << direction : 0);
        }
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            if (Bits.has(position.moves[direction], box)) {
                stepTo(box + board.step(direction), direction, 1);
            }
        }
        for (int stop = 0; stop < stops; stop++) {
            stepOn(stop);
        }
        sidesReached[box] = 0;
        work.spend(60 + 28L * blocks.size() + 60L * stops);
        return stops;
    }

    private void stepOn(int stop) {
        int square = stopSquare[stop];
        int side = blocks.side(square, motion.playerSide(stopDirection[stop]));
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int step = board.step(direction);
            if (blocks.side(square, motion.playerSide(direction)) == side
                    && Bits.has(problem.live(), square + step)
                    && Bits.has(free, motion.room(square, step))) {
                stepTo(square + step, direction, stopSteps[stop] + 1);
            }
        }
    }

    private void stepTo(int square, int direction, int steps) {
        int playerSide = motion.playerSide(direction);
        if ((sidesReached[square] >> playerSide & 1) != 0) {
            return;
        }
        int side = blocks.side(square, playerSide);
        for (int other = 0; other < Board.DIRECTIONS; other++) {
            sidesReached[square] |= (byte) (blocks.side(square, other) == side ? 1 << other : 0);
        }
        stopSquare[stops] = square;
        stopDirection[stops] = direction;
        stopSteps[stops++] = steps;
    }

    /** A new set of the squares of all stops. */
    long[] stopSquares() {
        long[] squares = board.newSet();
        for (int stop = 0; stop < stops; stop++) {
            Bits.add(squares, stopSquare[stop]);
        }
        return squares;
    }

    int regionsWithoutBox() {
        return regionsWithoutBox;
    }

    int square(int stop) {
        return stopSquare[stop];
    }

    int player(int stop) {
        return stopSquare[stop] + board.step(motion.playerSide(stopDirection[stop]));
    }

    int lastDirection(int stop) {
        return stopDirection[stop];
    }

    int steps(int stop) {
        return stopSteps[stop];
    }

    int regionsAt(int stop) {
        return regionsWithoutBox + sideCount(stopSquare[stop]) - 1;
    }

    int eulerAt(int stop) {
        return eulerWithoutBox + eulerAddedAt(stopSquare[stop]);
    }

    private int sideCount(int square) {
        int up = blocks.side(square, 0);
        int right = blocks.side(square, 1);
        int down = blocks.side(square, 2);
        int left = blocks.side(square, 3);
        return (up != 0 ? 1 : 0)
                + (right != 0 && right != up ? 1 : 0)
                + (down != 0 && down != up && down != right ? 1 : 0)
                + (left != 0 && left != up && left != right && left != down ? 1 : 0);
    }

    /** Blocking a square takes away one vertex, its edges, and the two-by-two patches of floor that it was part of. */
    private int eulerAddedAt(int square) {
        int stride = board.stride();
        int up = isFree(square - stride);
        int down = isFree(square + stride);
        int left = isFree(square - 1);
        int right = isFree(square + 1);
        int patches = (up & left & isFree(square - stride - 1))
                + (up & right & isFree(square - stride + 1))
                + (down & left & isFree(square + stride - 1))
                + (down & right & isFree(square + stride + 1));
        return up + down + left + right - patches - 1;
    }

    private int isFree(int square) {
        return (int) (free[square >>> 6] >>> square) & 1;
    }

    private int eulerNumber(long[] squares) {
        int euler = 0;
        for (int w = 0; w < squares.length; w++) {
            long across = squares[w] & Bits.shifted(squares, w, 1);
            long down = squares[w] & Bits.shifted(squares, w, board.stride());
            long patches = across & down & Bits.shifted(squares, w, board.stride() + 1);
            euler += Long.bitCount(squares[w]) - Long.bitCount(across) - Long.bitCount(down) + Long.bitCount(patches);
        }
        return euler;
    }
}
