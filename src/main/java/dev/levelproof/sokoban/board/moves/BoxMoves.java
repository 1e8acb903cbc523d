package dev.levelproof.sokoban.board.moves;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import java.util.Arrays;

/**
 * The macro moves of one box: every stop that it can be taken to while the other boxes stay put, by breadth-first
 * search. The position's {@link Obstacles} tell, at each stop, which sides the player can get round to.
 */
public final class BoxMoves {
    private final Board board;
    private final Motion motion;
    private final Work work;
    private final Obstacles obstacles;
    private final long[] blocked;
    private final int[] steps = new int[Board.DIRECTIONS];
    private final long[] free;

    /** By square, the sides from which the player could step a lone box on to a live square. */
    private final byte[] usefulSides;

    // The stops, nearest first. A stop is a square together with the side of it that the player ends on.
    private final int[] stopSquare;
    private final int[] stopDirection;
    private final int[] stopSteps;
    private final int[] stopBefore;
    private final byte[] sidesReached;

    /** By square, {@link Obstacles#sides} for the box's start and its stops. */
    private final char[] sidesOf;

    private int stops;

    public BoxMoves(Problem problem, Work work) {
        this.work = work;
        board = problem.board();
        motion = problem.motion();
        obstacles = new Obstacles(board);
        blocked = board.newSet();
        Arrays.setAll(steps, board::step);
        free = board.newSet();
        stopSquare = new int[board.size() * Board.DIRECTIONS];
        stopDirection = new int[stopSquare.length];
        stopSteps = new int[stopSquare.length];
        stopBefore = new int[stopSquare.length];
        sidesReached = new byte[board.size()];
        sidesOf = new char[board.size()];
        usefulSides = new byte[board.size()];
        long[] live = problem.live();
        for (int square = Bits.first(live); square != Bits.NONE; square = Bits.next(live, square)) {
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                if (Bits.has(live, square + steps[direction]) && board.isFloor(motion.room(square, steps[direction]))) {
                    usefulSides[square] |= (byte) (1 << motion.playerSide(direction));
                }
            }
        }
    }

    /** Finds the stops of a box whose first step is among the position's moves, and returns their number. */
    public int generate(Position position, int box) {
        for (int i = 0; i < stops; i++) {
            sidesReached[stopSquare[i]] = 0;
        }
        Bits.copy(position.free, free);
        Bits.add(free, box);
        survey(position);
        obstacles.lift(box);
        sidesOf[box] = (char) obstacles.sides(box);
        stops = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            sidesReached[box] |= (byte) (Bits.has(position.region, box + board.step(direction)) ? 1 << direction : 0);
        }
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            if (Bits.has(position.moves[direction], box)) {
                stepTo(box + board.step(direction), direction, Bits.NONE, 1);
            }
        }
        for (int stop = 0; stop < stops; stop++) {
            stepOn(stop);
        }
        sidesReached[box] = 0;
        work.spend(Cost.BOX_STOP, stops);
        return stops;
    }

    /** The clusters of walls and boxes in a position: those that touch, even at a corner, are one. */
    public int survey(Position position) {
        Bits.andNot(board.floor(), position.free, blocked);
        work.spend(Cost.OBSTACLES, obstacles.update(blocked));
        return obstacles.clusters();
    }

    private void stepOn(int stop) {
        int square = stopSquare[stop];
        int sides = sidesFrom(square, motion.playerSide(stopDirection[stop])) & usefulSides[square];
        for (; sides != 0; sides &= sides - 1) {
            int direction = motion.playerSide(Integer.numberOfTrailingZeros(sides));
            int step = steps[direction];
            if (Bits.has(free, motion.room(square, step))) {
                stepTo(square + step, direction, stop, stopSteps[stop] + 1);
            }
        }
    }

    private int sidesFrom(int square, int playerSide) {
        return sidesOf[square] >>> (Board.DIRECTIONS * playerSide) & 0xF;
    }

    private void stepTo(int square, int direction, int before, int pushes) {
        int playerSide = motion.playerSide(direction);
        int reached = sidesReached[square];
        if ((reached >> playerSide & 1) != 0) {
            return;
        }
        if (reached == 0) {
            sidesOf[square] = (char) obstacles.sides(square);
        }
        sidesReached[square] = (byte) (reached | sidesFrom(square, playerSide));
        stopSquare[stops] = square;
        stopDirection[stops] = direction;
        stopBefore[stops] = before;
        stopSteps[stops++] = pushes;
    }

    /** A new set of the squares of all stops. */
    public long[] stopSquares() {
        long[] squares = board.newSet();
        for (int stop = 0; stop < stops; stop++) {
            Bits.add(squares, stopSquare[stop]);
        }
        return squares;
    }

    public int square(int stop) {
        return stopSquare[stop];
    }

    public int player(int stop) {
        return stopSquare[stop] + board.step(motion.playerSide(stopDirection[stop]));
    }

    public int lastDirection(int stop) {
        return stopDirection[stop];
    }

    public int steps(int stop) {
        return stopSteps[stop];
    }

    /** Appends the steps of a shortest way to a stop. Only pushes can be appended. */
    public void appendPushes(int last, Pushes pushes) {
        int start = pushes.size();
        for (int stop = last; stop != Bits.NONE; stop = stopBefore[stop]) {
            pushes.add(stopSquare[stop] - board.step(stopDirection[stop]), stopDirection[stop]);
        }
        pushes.reverseFrom(start);
    }

    /** Into how many parts the box cuts the floor around it, where it starts or at a stop. */
    public int sidesAt(int square) {
        // Each part is counted at its lowest direction.
        int sides = sidesOf[square];
        return (sides & 1)
                + ((sides & 0x30) == 0x20 ? 1 : 0)
                + ((sides & 0x700) == 0x400 ? 1 : 0)
                + ((sides & 0xF000) == 0x8000 ? 1 : 0);
    }

    /** What the box, on this square, adds to the Euler number of the free floor. */
    public int eulerAt(int square) {
        return Integer.bitCount(Ring.arcStarts(obstacles.ring(square))) - 1;
    }
}
