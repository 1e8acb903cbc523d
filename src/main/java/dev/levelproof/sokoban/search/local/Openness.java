package dev.levelproof.sokoban.search.local;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import java.util.SplittableRandom;

/** Seeks a layout in which the player can get everywhere and round most boxes, with few of them moved. */
final class Openness implements Objective {
    private static final int PER_REGION = 6;

    private final Problem problem;
    private final Work work;
    private final int perLoop;
    private final int perMovedBox;

    /** Keeps values above zero, as there are fewer loops than squares. */
    private final int offset;

    private int value;

    Openness(Problem problem, Work work, SplittableRandom random) {
        this.problem = problem;
        this.work = work;
        perLoop = Math.max(0, 2 * random.nextInt(3) - 1);
        perMovedBox = random.nextInt(3);
        offset = perLoop * Bits.count(problem.board().floor());
    }

    @Override
    public int value(Position position) {
        int regions = position.countRegions();
        int moved = Bits.count(position.boxes) - Bits.countCommon(position.boxes, problem.origins());
        work.spend(Cost.CONNECTIVITY, (long) regions * position.boxes.length);
        value = offset
                + PER_REGION * regions
                + perLoop * problem.board().eulerNumber(position.free)
                + perMovedBox * moved;
        return value;
    }

    @Override
    public int valueAfter(int box, int direction) {
        return value;
    }

    @Override
    public void findWork(Position position, long[] into) {
        Bits.copy(position.boxes, into);
    }
}
