package dev.levelproof.bomb.lp;

import dev.levelproof.bomb.util.MinHeap;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the column whose fixing should raise the bound most on both sides. It goes by what fixing the column has
 * gained before, and tries out the most promising columns that have too short a record: reliability branching.
 */
final class Brancher {
    static final int NONE = -1;

    private static final int MOST_TRIED = 8;
    private static final int RELIABLE_RECORD = 4;
    private static final int TRIAL_PIVOTS = 20;
    private static final double LEAST_GAIN = 1e-3;

    private final CoverLp lp;
    private final int columns;

    // By the side fixed to, then by column; the last entry is for all columns together.
    private final double[][] gains;
    private final int[][] records;

    Brancher(CoverLp lp, int columns) {
        this.lp = lp;
        this.columns = columns;
        gains = new double[2][columns + 1];
        records = new int[2][columns + 1];
    }

    /**
     * A free column with a fractional value, or {@link #NONE}.
     *
     * @param copy of the programme as it is now, to come back to after each trial; without it there are no trials
     */
    int choose(double bound, double cutoff, @Nullable CoverLp copy) {
        MinHeap candidates = new MinHeap();
        for (int column = 0; column < columns; column++) {
            double value = lp.value(column);
            if (lp.isFree(column) && value > LpRelaxation.ZERO && value < 1 - LpRelaxation.ZERO) {
                // The bits of positive floats sort as the floats do.
                candidates.add(-Float.floatToIntBits((float) expectedScore(column)), column);
            }
        }
        int best = NONE;
        double bestScore = 0;
        for (int rank = 0; rank < MOST_TRIED && !candidates.isEmpty(); rank++) {
            int column = candidates.pop();
            double score = expectedScore(column);
            if (copy != null && Math.min(records[0][column], records[1][column]) < RELIABLE_RECORD) {
                double down = trial(column, 0, bound, cutoff, copy);
                double up = trial(column, 1, bound, cutoff, copy);
                if (bound + Math.max(down, up) > cutoff) {
                    return column;
                }
                score = (LEAST_GAIN + down) * (LEAST_GAIN + up);
            }
            if (best == NONE || score > bestScore) {
                bestScore = score;
                best = column;
            }
        }
        return best;
    }

    private double trial(int column, int side, double bound, double cutoff, CoverLp copy) {
        double distance = Math.abs(side - lp.value(column));
        lp.fix(column, side);
        lp.solve(cutoff, TRIAL_PIVOTS);
        double gain = Math.max(0, Math.min(lp.provenBound(), cutoff + 1) - bound);
        lp.copyFrom(copy);
        gains[side][column] += gain / distance;
        gains[side][columns] += gain / distance;
        records[side][column]++;
        records[side][columns]++;
        return gain;
    }

    private double expectedScore(int column) {
        double value = lp.value(column);
        return (LEAST_GAIN + value * meanGain(0, column)) * (LEAST_GAIN + (1 - value) * meanGain(1, column));
    }

    private double meanGain(int side, int column) {
        int known = records[side][column] > 0 ? column : columns;
        return records[side][known] > 0 ? gains[side][known] / records[side][known] : 1;
    }
}
