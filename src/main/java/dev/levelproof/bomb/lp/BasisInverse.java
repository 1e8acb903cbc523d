package dev.levelproof.bomb.lp;

import dev.levelproof.bomb.util.IntList;
import dev.levelproof.bomb.util.StepCosts;
import dev.levelproof.bomb.util.StepMeter;
import java.util.Arrays;

/**
 * The inverse of the basis of a {@link CoverLp}. It is dense, with one array for each row of the programme, indexed by
 * position in the basis: so laid out, all heavy work is adding one array to another, which the JIT vectorises.
 */
final class BasisInverse {
    private static final double NEGLIGIBLE = 1e-11;
    private static final double LEAST_NORM = 1e-4;
    private static final int FIRST_CAPACITY = 32;

    private final StepMeter work;
    private final double[][] byRow;
    private final double[] squaredNorms;
    private final double[] weights;
    private final double[] products;
    private int capacity;
    private int size;

    BasisInverse(int mostRows, StepMeter work) {
        this.work = work;
        byRow = new double[mostRows][];
        squaredNorms = new double[mostRows];
        weights = new double[mostRows];
        products = new double[mostRows];
    }

    void copyFrom(BasisInverse other) {
        ensureCapacity(other.size);
        size = other.size;
        for (int row = 0; row < size; row++) {
            System.arraycopy(other.byRow[row], 0, byRow[row], 0, size);
        }
        System.arraycopy(other.squaredNorms, 0, squaredNorms, 0, size);
        work.add(StepCosts.copyInverse(size));
    }

    /** Makes it the inverse of the basis of all slacks. */
    void reset() {
        for (int row = 0; row < size; row++) {
            Arrays.fill(byRow[row], 0);
            byRow[row][row] = -1;
            squaredNorms[row] = 1;
        }
    }

    /** How much each row counts towards the variable at a position. The next call reuses the result. */
    double[] weights(int at) {
        for (int row = 0; row < size; row++) {
            // What rounding leaves of zeros would soon make every pivot touch every row.
            double weight = byRow[row][at];
            weights[row] = Math.abs(weight) > NEGLIGIBLE ? weight : 0;
        }
        work.add(StepCosts.passOverInverseRows(size));
        return weights;
    }

    /** The squared length of {@link #weights}, as far as updates keep track of it. */
    double squaredNorm(int at) {
        return squaredNorms[at];
    }

    /** Adds the inverse times a vector, which is zero but for one row, to a vector by position. */
    void addProduct(int row, double factor, double[] sums) {
        addTimes(byRow[row], factor, sums);
    }

    /** Adds a row whose slack is basic, and which holds the variables at these positions with this sign. */
    void addRow(IntList positions, int sign) {
        ensureCapacity(size + 1);
        double squaredNorm = 1;
        for (int row = 0; row < size; row++) {
            double sum = 0;
            for (int i = 0; i < positions.size(); i++) {
                sum += byRow[row][positions.get(i)];
            }
            byRow[row][size] = sign * sum;
            squaredNorm += sum * sum;
        }
        Arrays.fill(byRow[size], 0);
        byRow[size][size] = -1;
        squaredNorms[size++] = squaredNorm;
        work.add(StepCosts.extendInverse(size, positions.size()));
    }

    /** Removes a row and the position of its basic slack. The last row and the last position take their numbers. */
    void removeRow(int row, int at) {
        double[] spare = byRow[row];
        byRow[row] = byRow[--size];
        byRow[size] = spare;
        squaredNorms[at] = squaredNorms[size];
        for (int other = 0; other < size; other++) {
            byRow[other][at] = byRow[other][size];
        }
        work.add(StepCosts.passOverInverseRows(size));
    }

    /** Takes the inverse times the column that enters at the position whose {@link #weights} were last asked for. */
    void pivot(int at, double[] direction) {
        double squaredNorm = 0;
        Arrays.fill(products, 0, size, 0);
        for (int row = 0; row < size; row++) {
            if (weights[row] != 0) {
                double scaled = weights[row] / direction[at];
                squaredNorm += scaled * scaled;
                addTimes(byRow[row], scaled, products);
                addTimes(direction, -scaled, byRow[row]);
                byRow[row][at] = scaled;
            }
        }
        for (int other = 0; other < size; other++) {
            double growth = direction[other] * (direction[other] * squaredNorm - 2 * products[other]);
            squaredNorms[other] = Math.max(squaredNorms[other] + growth, LEAST_NORM);
        }
        squaredNorms[at] = squaredNorm;
        work.add(StepCosts.passOverInverseRows(size));
    }

    private void addTimes(double[] terms, double factor, double[] sums) {
        for (int at = 0; at < size; at++) {
            sums[at] += factor * terms[at];
        }
        work.add(StepCosts.addDenseRow(size));
    }

    private void ensureCapacity(int wanted) {
        if (wanted > capacity) {
            capacity = Math.min(byRow.length, Math.max(FIRST_CAPACITY, wanted + wanted / 4));
            for (int row = 0; row < capacity; row++) {
                byRow[row] = row < size ? Arrays.copyOf(byRow[row], capacity) : new double[capacity];
            }
            work.add(StepCosts.growInverse(capacity));
        }
    }

    /** What a copy would hold. */
    long bytes() {
        return (long) Double.BYTES * capacity * capacity;
    }
}
