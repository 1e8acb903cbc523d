package dev.levelproof.bomb.lp;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A linear programme over variables between 0 and 1, solved by the dual simplex method so that it goes on from where it
 * was when rows are added or variables fixed. A row says that the sum of some variables is at least, or at most, a
 * number.
 *
 * <p>No proof rests on the simplex method or its rounding. It only suggests multipliers for the rows, and {@link
 * #provenBound()} holds for any multipliers at all.
 */
final class CoverLp {
    private static final double FEASIBLE = 1e-6;
    private static final double LEAST_PIVOT = 1e-6;
    private static final double DUAL_SLACK = 1e-9;
    private static final double PERTURBATION = 1e-4;
    private static final double LARGEST_MULTIPLIER = 1e3;
    private static final int NONE = -1;

    private final StepMeter work;
    private final int columns;
    private final int priced;
    private final Constraint[] rows;
    private final int[] idleSolves;
    private final BasisInverse inverse;

    // By variable: the columns, then the slack of each row.
    private final double[] lower;
    private final double[] upper;
    private final double[] value;
    private final double[] reducedCost;
    private final double[] pivotRow;
    private final int[] position;

    private final double[] cost;
    private final double[] provenCost;
    private final int[] basic;
    private final double[] byPosition;
    private final IntList candidates = new IntList();
    private int height;
    private long entries;
    private int pivotsSinceRestart;

    /** The first {@code priced} columns cost 1 each, and the others nothing. */
    CoverLp(int columns, int priced, int mostRows, StepMeter work) {
        this.work = work;
        this.columns = columns;
        this.priced = priced;
        rows = new Constraint[mostRows];
        idleSolves = new int[mostRows];
        inverse = new BasisInverse(mostRows, work);
        lower = new double[columns + mostRows];
        upper = new double[columns + mostRows];
        value = new double[columns + mostRows];
        reducedCost = new double[columns + mostRows];
        pivotRow = new double[columns + mostRows];
        position = new int[columns + mostRows];
        cost = new double[columns];
        provenCost = new double[columns];
        basic = new int[mostRows];
        byPosition = new double[mostRows];
        Arrays.fill(upper, 0, columns, 1);
        Arrays.fill(upper, columns, upper.length, Double.POSITIVE_INFINITY);
        // Equal costs would make nearly every pivot a tie, and the method would stall.
        SplittableRandom random = new SplittableRandom(1);
        for (int column = 0; column < columns; column++) {
            double noise = PERTURBATION * random.nextDouble();
            cost[column] = column < priced ? 1 - noise : noise / 10;
        }
        restart();
    }

    /** An empty programme of the same shape, to {@link #copyFrom} this one. */
    CoverLp blank() {
        return new CoverLp(columns, priced, rows.length, work);
    }

    /** Takes the rows, fixings and solution of a programme of the same shape. */
    void copyFrom(CoverLp other) {
        height = other.height;
        entries = other.entries;
        pivotsSinceRestart = other.pivotsSinceRestart;
        inverse.copyFrom(other.inverse);
        System.arraycopy(other.rows, 0, rows, 0, height);
        System.arraycopy(other.idleSolves, 0, idleSolves, 0, height);
        System.arraycopy(other.basic, 0, basic, 0, height);
        System.arraycopy(other.lower, 0, lower, 0, columns);
        System.arraycopy(other.upper, 0, upper, 0, columns);
        System.arraycopy(other.value, 0, value, 0, columns + height);
        System.arraycopy(other.reducedCost, 0, reducedCost, 0, columns + height);
        System.arraycopy(other.position, 0, position, 0, columns + height);
        work.add(StepCosts.passOverColumns(columns));
    }

    /** About what a copy holds, or keeps from being freed. */
    long bytes() {
        return inverse.bytes() + 64L * lower.length + Integer.BYTES * entries + (long) height * columns / Byte.SIZE;
    }

    int height() {
        return height;
    }

    long entries() {
        return entries;
    }

    double value(int column) {
        return value[column];
    }

    boolean isFree(int column) {
        return lower[column] < upper[column];
    }

    boolean isFixedAt(int column, int fixed) {
        return lower[column] == fixed && upper[column] == fixed;
    }

    void fix(int column, int fixed) {
        lower[column] = fixed;
        upper[column] = fixed;
    }

    void free(int column) {
        lower[column] = 0;
        upper[column] = 1;
    }

    void add(Constraint row) {
        candidates.clear();
        for (int column : row.columns) {
            if (position[column] != NONE) {
                candidates.add(position[column]);
            }
        }
        inverse.addRow(candidates, row.sign);
        entries += row.columns.length;
        rows[height] = row;
        idleSolves[height] = 0;
        makeSlackBasic(height++);
    }

    private void makeSlackBasic(int row) {
        basic[row] = columns + row;
        position[columns + row] = row;
        reducedCost[columns + row] = 0;
    }

    /** Drops the "at least" rows that have played no part in the last so many solutions. */
    void dropIdleRows(int solves) {
        for (int row = height - 1; row >= 0; row--) {
            int at = position[columns + row];
            if (at != NONE && idleSolves[row] >= solves && rows[row].sign > 0) {
                int last = --height;
                entries -= rows[row].columns.length;
                inverse.removeRow(row, at);
                basic[at] = basic[last];
                position[basic[at]] = at;
                if (row != last) {
                    moveRow(last, row);
                }
            }
        }
    }

    private void moveRow(int from, int to) {
        rows[to] = rows[from];
        idleSolves[to] = idleSolves[from];
        value[columns + to] = value[columns + from];
        reducedCost[columns + to] = reducedCost[columns + from];
        position[columns + to] = position[columns + from];
        if (position[columns + to] != NONE) {
            basic[position[columns + to]] = columns + to;
        }
    }

    /** Pivots until the solution is optimal, its cost passes the cutoff, or pivots or budget run out. */
    void solve(double cutoff, int mostPivots) {
        if (pivotsSinceRestart > 2000 + 100 * height) {
            restart();
        }
        double objective = computeValues();
        for (int pivots = 0; objective <= cutoff && pivots < mostPivots && work.mayGoOn(); pivots++) {
            int leaving = chooseLeaving();
            int entering = leaving == NONE ? NONE : chooseEntering(leaving);
            if (entering == NONE) {
                break;
            }
            objective += pivot(leaving, entering);
        }
        for (int row = 0; row < height; row++) {
            boolean idle = position[columns + row] != NONE && value[columns + row] > -FEASIBLE;
            idleSolves[row] = idle ? idleSolves[row] + 1 : 0;
        }
    }

    /**
     * No whole solution of the rows, with the variables fixed as they are, costs less than this. Each row, times a
     * multiplier that is not negative, is taken off the true costs, and each variable then goes to its cheaper end.
     */
    double provenBound() {
        Arrays.fill(provenCost, 0, priced, 1);
        Arrays.fill(provenCost, priced, columns, 0);
        double bound = 0;
        for (int row = 0; row < height; row++) {
            double multiplier = Math.min(reducedCost[columns + row], LARGEST_MULTIPLIER);
            if (multiplier > 0) {
                bound += multiplier * rows[row].side;
                addTo(provenCost, rows[row], -multiplier);
            }
        }
        for (int column = 0; column < columns; column++) {
            bound += provenCost[column] * (provenCost[column] < 0 ? upper[column] : lower[column]);
        }
        work.add(StepCosts.passOverColumns(columns));
        return bound;
    }

    /** What {@link #provenBound()} rises by if a free column is fixed at 1; if negative, minus that for fixing at 0. */
    double provenCost(int column) {
        return provenCost[column];
    }

    /** Goes back to the basis of all slacks, which also wipes out the rounding errors of the inverse. */
    private void restart() {
        System.arraycopy(cost, 0, reducedCost, 0, columns);
        Arrays.fill(position, NONE);
        inverse.reset();
        for (int row = 0; row < height; row++) {
            makeSlackBasic(row);
        }
        pivotsSinceRestart = 0;
    }

    /** Puts each variable outside the basis at its cheaper end, works out the others, and returns the total cost. */
    private double computeValues() {
        for (int column = 0; column < columns; column++) {
            boolean atUpper = reducedCost[column] < (value[column] > 0.5 ? 2 * DUAL_SLACK : -2 * DUAL_SLACK);
            value[column] = position[column] != NONE ? 0 : atUpper ? upper[column] : lower[column];
        }
        Arrays.fill(byPosition, 0, height, 0);
        for (int row = 0; row < height; row++) {
            inverse.addProduct(row, rows[row].side - rows[row].sum(value), byPosition);
            value[columns + row] = 0;
        }
        for (int at = 0; at < height; at++) {
            value[basic[at]] = byPosition[at];
        }
        double objective = 0;
        for (int column = 0; column < columns; column++) {
            objective += cost[column] * value[column];
        }
        work.add(StepCosts.computeValues(entries, columns));
        return objective;
    }

    /** The position of the variable that is furthest out of its bounds, by steepest edge. */
    private int chooseLeaving() {
        int leaving = NONE;
        double steepest = 0;
        for (int at = 0; at < height; at++) {
            double excess = excess(basic[at]);
            if (Math.abs(excess) > FEASIBLE && excess * excess > steepest * inverse.squaredNorm(at)) {
                steepest = excess * excess / inverse.squaredNorm(at);
                leaving = at;
            }
        }
        return leaving;
    }

    /** Positive above the variable's upper bound, negative below its lower one. */
    private double excess(int variable) {
        double above = value[variable] - upper[variable];
        return above > 0 ? above : Math.min(value[variable] - lower[variable], 0);
    }

    /** Harris's ratio test: of the variables whose reduced cost reaches zero first, or nearly, the largest pivot. */
    private int chooseEntering(int leaving) {
        double[] weights = inverse.weights(leaving);
        Arrays.fill(pivotRow, 0, columns, 0);
        for (int row = 0; row < height; row++) {
            pivotRow[columns + row] = -weights[row];
            if (weights[row] != 0) {
                addTo(pivotRow, rows[row], weights[row]);
            }
        }
        double direction = Math.signum(excess(basic[leaving]));
        double longestStep = Double.MAX_VALUE;
        candidates.clear();
        for (int variable = 0; variable < columns + height; variable++) {
            double slope = Math.abs(pivotRow[variable]);
            if (slope > LEAST_PIVOT
                    && position[variable] == NONE
                    && isFree(variable)
                    && direction * pivotRow[variable] > 0 == (value[variable] == 0)
                    && Math.abs(reducedCost[variable]) <= longestStep * slope) {
                candidates.add(variable);
                longestStep = Math.min(longestStep, (Math.abs(reducedCost[variable]) + DUAL_SLACK) / slope);
            }
        }
        int entering = NONE;
        double largest = 0;
        for (int i = 0; i < candidates.size(); i++) {
            int variable = candidates.get(i);
            double slope = Math.abs(pivotRow[variable]);
            if (slope > largest && Math.abs(reducedCost[variable]) <= longestStep * slope) {
                largest = slope;
                entering = variable;
            }
        }
        work.add(StepCosts.ratioTest(columns + height));
        return entering;
    }

    /** Swaps two variables in the basis, and returns what that adds to the cost. */
    private double pivot(int at, int entering) {
        int leaving = basic[at];
        double[] direction = directionOf(entering);
        double dualStep = reducedCost[entering] / pivotRow[entering];
        double excess = excess(leaving);
        double primalStep = excess / direction[at];
        for (int variable = 0; variable < columns + height; variable++) {
            reducedCost[variable] -= dualStep * pivotRow[variable];
        }
        for (int other = 0; other < height; other++) {
            value[basic[other]] -= primalStep * direction[other];
            reducedCost[basic[other]] = 0;
        }
        value[leaving] = excess > 0 ? upper[leaving] : lower[leaving];
        value[entering] += primalStep;
        reducedCost[leaving] = -dualStep;
        reducedCost[entering] = 0;
        position[leaving] = NONE;
        position[entering] = at;
        basic[at] = entering;
        inverse.pivot(at, direction);
        pivotsSinceRestart++;
        return dualStep * excess;
    }

    /** How fast each basic variable falls as this one rises. */
    private double[] directionOf(int variable) {
        Arrays.fill(byPosition, 0, height, 0);
        if (variable >= columns) {
            inverse.addProduct(variable - columns, -1, byPosition);
            return byPosition;
        }
        for (int row = 0; row < height; row++) {
            if (rows[row].holds(variable) && position[columns + row] == NONE) {
                inverse.addProduct(row, rows[row].sign, byPosition);
            } else if (rows[row].holds(variable)) {
                byPosition[position[columns + row]] -= rows[row].sign;
            }
        }
        work.add(StepCosts.gatherColumn(height));
        return byPosition;
    }

    private void addTo(double[] sums, Constraint row, double factor) {
        row.addTo(sums, factor);
        work.add(StepCosts.addSparseRow(row.columns.length));
    }
}
