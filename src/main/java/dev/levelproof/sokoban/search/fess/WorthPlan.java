package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;

/** A plan without an order. A box is worth something on each square, and a position's progress is the sum. */
final class WorthPlan implements Plan {
    /** The progress of the first position, from which a search may go up or down. */
    private static final int MIDDLE = 1024;

    private final int[] worth;
    private final int[] distance;
    private final long[] layout;
    private final boolean opens;
    private final int worthOfFirst;
    private int progressOfAll;
    private int progressOfOthers;

    private WorthPlan(Problem aim, int[] worth, int[] distance, long[] layout, boolean opens) {
        this.worth = worth;
        this.distance = distance;
        this.layout = layout;
        this.opens = opens;
        worthOfFirst = worthOf(aim.origins());
    }

    /**
     * Bring as many boxes as can be onto the targets, in any order, and the others near to those that are empty.
     *
     * @param extra what a box is worth on each square besides
     */
    static WorthPlan toFill(Problem aim, int[] extra) {
        int[] worth = extra.clone();
        for (int target : aim.targetSquares()) {
            worth[target]++;
        }
        int[] empty = Bits.squares(Bits.minus(aim.targets(), aim.origins()));
        return new WorthPlan(aim, worth, aim.loneBox().distancesTo(aim.motion(), empty), aim.targets(), false);
    }

    /** No square is worth anything, so only the openness of the board counts, and then a box's distance on each. */
    static WorthPlan toOpen(Problem aim, int[] distance) {
        return new WorthPlan(
                aim, new int[distance.length], distance, aim.board().floor(), true);
    }

    /** Take the boxes away from where they start. Each step counts, up to some depth. */
    static WorthPlan toDive(Problem aim, int[] stepsAway, int depth) {
        int[] worth =
                Arrays.stream(stepsAway).map(steps -> Math.min(steps, depth)).toArray();
        int[] distance = Arrays.stream(stepsAway).map(steps -> -steps).toArray();
        return new WorthPlan(aim, worth, distance, aim.board().floor(), false);
    }

    private int worthOf(long[] boxes) {
        int sum = 0;
        for (int w = 0; w < boxes.length; w++) {
            for (long rest = boxes[w]; rest != 0; rest &= rest - 1) {
                sum += worth[(w << 6) + Long.numberOfTrailingZeros(rest)];
            }
        }
        return sum;
    }

    @Override
    public boolean opens() {
        return opens;
    }

    @Override
    public int length() {
        return 0;
    }

    @Override
    public int distance(int square) {
        return Math.max(-FARTHEST, Math.min(distance[square], FARTHEST));
    }

    @Override
    public void lift(Position position, int lifted) {
        if (lifted == Bits.NONE) {
            progressOfAll = MIDDLE + worthOf(position.boxes) - worthOfFirst;
        }
        progressOfOthers = progressOfAll - (lifted == Bits.NONE ? 0 : worth[lifted]);
    }

    @Override
    public int progress() {
        return progressOfOthers;
    }

    @Override
    public int progressWith(int square, int player) {
        return progressOfOthers + worth[square];
    }

    @Override
    public long[] layout(int progress) {
        return layout;
    }

    @Override
    public int nextSquare(int progress) {
        return Bits.NONE;
    }

    @Override
    public int stranded(int progress, int square) {
        return 0;
    }
}
