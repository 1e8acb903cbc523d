package dev.levelproof.sokoban.board;

/**
 * The macro moves of one box: every stop that it can be taken to while the other boxes stay put, by breadth-first
 * search. One pass over the floor's {@link Blocks} tells, for all the stops, which sides the player can get round to.
 */
public final class BoxMoves {
    private final Problem problem;
    private final Board board;
    private final Motion motion;
    private final Work work;
    private final Blocks blocks;
    private final long[] free;

    // The stops, nearest first. A stop is a square together with the side of it that the player ends on.
    private final int[] stopSquare;
    private final int[] stopDirection;
    private final int[] stopSteps;
    private final int[] stopBefore;
    private final byte[] sidesReached;
    private int stops;

    public BoxMoves(Problem problem, Work work) {
        this.problem = problem;
        this.work = work;
        board = problem.board();
        motion = problem.motion();
        blocks = new Blocks(board);
        free = board.newSet();
        stopSquare = new int[board.size() * Board.DIRECTIONS];
        stopDirection = new int[stopSquare.length];
        stopSteps = new int[stopSquare.length];
        stopBefore = new int[stopSquare.length];
        sidesReached = new byte[board.size()];
    }

    /** Finds the stops of a box whose first step is among the position's moves, and returns their number. */
    public int generate(Position position, int box) {
        for (int i = 0; i < stops; i++) {
            sidesReached[stopSquare[i]] = 0;
        }
        Bits.copy(position.free, free);
        Bits.add(free, box);
        blocks.analyse(box, free);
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
        work.spend(Cost.BOX_REGION, blocks.size(), Cost.BOX_STOP, stops);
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
                stepTo(square + step, direction, stop, stopSteps[stop] + 1);
            }
        }
    }

    private void stepTo(int square, int direction, int before, int steps) {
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
        stopBefore[stops] = before;
        stopSteps[stops++] = steps;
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

    /** The floor without the other boxes, in a set that each {@link #generate} overwrites. */
    public long[] freeWithoutBox() {
        return free;
    }

    /** Appends the steps of a shortest way to a stop. Only pushes can be appended. */
    public void appendPushes(int last, Pushes pushes) {
        int start = pushes.size();
        for (int stop = last; stop != Bits.NONE; stop = stopBefore[stop]) {
            pushes.add(stopSquare[stop] - board.step(stopDirection[stop]), stopDirection[stop]);
        }
        pushes.reverseFrom(start);
    }

    /** Into how many parts the box, on this square, cuts the floor around it. */
    public int sidesAt(int square) {
        int up = blocks.side(square, 0);
        int right = blocks.side(square, 1);
        int down = blocks.side(square, 2);
        int left = blocks.side(square, 3);
        return (up != 0 ? 1 : 0)
                + (right != 0 && right != up ? 1 : 0)
                + (down != 0 && down != up && down != right ? 1 : 0)
                + (left != 0 && left != up && left != right && left != down ? 1 : 0);
    }
}
