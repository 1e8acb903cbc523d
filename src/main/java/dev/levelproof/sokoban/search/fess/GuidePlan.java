package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Guide;
import java.util.List;

/**
 * Follows an earlier solution as closely as the edited level allows. A position's progress is the number of a layout of
 * the {@link Guide}, less a penalty for each of that layout's boxes that it lacks; the layout that gives the most
 * counts. So the boxes that the edit concerns may go their own way while the others keep to the old one.
 */
final class GuidePlan implements Plan {
    /** Keeps the progress of a position that lacks many boxes above zero. */
    private static final int HEADROOM = 1000;

    private final long[][] layouts;

    /** Where the player must be to play on from each layout. */
    private final long[][] regions;

    private final int perBox;
    private final int perRegion;
    private final int[] distance;
    private final long[] added;

    // The layouts that can count after one move from the last position, and their values with the lifted box gone.
    private final int[] near;
    private final int[] valueOf;
    private final int[] valueLifted;
    private int nearCount;
    private int looked;
    private int current;
    private int progress;

    /** @param perBox how many moves of the guide are worth one box out of place */
    GuidePlan(Problem problem, List<Guide.Layout> guide, int perBox) {
        Board board = problem.board();
        this.perBox = perBox;
        perRegion = (perBox + 1) / 2;
        int count = guide.size();
        layouts = new long[count][];
        regions = new long[count][];
        for (int i = 0; i < count; i++) {
            Guide.Layout layout = guide.get(problem.isForward() ? i : count - 1 - i);
            int player = problem.isForward() ? layout.playerAfter() : layout.playerBefore();
            layouts[i] = layout.boxes();
            regions[i] = board.floor().clone();
            if (player != Bits.NONE && !Bits.has(layouts[i], player)) {
                problem.flood().fill(player, layouts[i], regions[i]);
            }
        }
        distance = problem.loneBox().distancesTo(problem.motion(), problem.targetSquares());
        added = board.newSet();
        near = new int[count];
        valueOf = new int[count];
        valueLifted = new int[count];
    }

    @Override
    public boolean opens() {
        return false;
    }

    @Override
    public int length() {
        return looked;
    }

    @Override
    public int distance(int square) {
        return Math.min(distance[square], FARTHEST);
    }

    @Override
    public void lift(Position position, int lifted) {
        if (lifted == Bits.NONE) {
            survey(position);
            return;
        }
        for (int k = 0; k < nearCount; k++) {
            valueLifted[k] = valueOf[near[k]] - (Bits.has(layouts[near[k]], lifted) ? perBox : 0);
        }
        looked = 8 * nearCount;
    }

    private void survey(Position position) {
        progress = Integer.MIN_VALUE;
        for (int i = 0; i < layouts.length; i++) {
            int missing = 0;
            for (int w = 0; w < added.length; w++) {
                missing += Long.bitCount(layouts[i][w] & ~position.boxes[w]);
            }
            valueOf[i] = HEADROOM + i - perBox * missing;
            int value = valueOf[i] - (Bits.has(regions[i], position.player()) ? 0 : perRegion);
            if (value >= progress) {
                progress = value;
                current = i;
            }
        }
        nearCount = 0;
        for (int i = 0; i < layouts.length; i++) {
            if (valueOf[i] + 2 * perBox + perRegion >= progress) {
                near[nearCount++] = i;
            }
        }
    }

    @Override
    public int progress() {
        return progress;
    }

    @Override
    public int progressWith(int square, int player) {
        int best = Integer.MIN_VALUE;
        for (int k = 0; k < nearCount; k++) {
            int value = valueLifted[k] + (Bits.has(layouts[near[k]], square) ? perBox : 0);
            if (value > best) {
                best = Math.max(best, value - (Bits.has(regions[near[k]], player) ? 0 : perRegion));
            }
        }
        return best;
    }

    @Override
    public long[] layout(int anyProgress) {
        return layouts[current];
    }

    @Override
    public int nextSquare(int anyProgress) {
        Bits.andNot(layouts[Math.min(current + 1, layouts.length - 1)], layouts[current], added);
        return Bits.first(added);
    }

    @Override
    public int stranded(int anyProgress, int square) {
        return 0;
    }
}
