package dev.levelproof.bomb.lp;

import java.util.BitSet;

/** A constraint of a {@link CoverLp}: {@code sign * sum(columns) - slack = side}, with a slack of at least 0. */
final class Constraint {
    final int[] columns;
    final int sign;
    final int side;
    private final BitSet members = new BitSet();

    private Constraint(int[] columns, int sign, int side) {
        this.columns = columns;
        this.sign = sign;
        this.side = side;
        for (int i = columns.length - 1; i >= 0; i--) {
            members.set(columns[i]);
        }
    }

    static Constraint atLeastOne(int[] columns) {
        return new Constraint(columns, 1, 1);
    }

    static Constraint atMost(int[] columns, int most) {
        return new Constraint(columns, -1, -most);
    }

    boolean holds(int column) {
        return members.get(column);
    }

    double sum(double[] byColumn) {
        double sum = 0;
        for (int column : columns) {
            sum += byColumn[column];
        }
        return sign * sum;
    }

    void addTo(double[] byColumn, double factor) {
        double term = factor * sign;
        for (int column : columns) {
            byColumn[column] += term;
        }
    }
}
