package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Matching;
import java.util.Arrays;

/**
 * The cheapest way to give each row of a cost table a column of its own, by shortest augmenting paths. Boxes vanish and
 * either side may have spares, so unlike {@link Matching} it keeps nothing from one table to the next.
 */
final class Assignment {
    static final int IMPOSSIBLE = Matching.IMPOSSIBLE;
    private static final int FREE = -1;

    private final Work work;
    private final int[] rowOfColumn;
    private final int[] columnOfRow;

    /** Invariant: every assigned row has a column for which {@code cost - price} is least. */
    private final int[] price;

    private final int[] pathCost;
    private final int[] cameFrom;
    private final boolean[] settled;
    private int[] costs = new int[0];
    private int rows;
    private int columns;
    private int failedRow;

    /** For tables of at most so many rows and so many columns. */
    Assignment(int longestSide, Work work) {
        this.work = work;
        rowOfColumn = new int[longestSide];
        columnOfRow = new int[longestSide];
        price = new int[longestSide];
        pathCost = new int[longestSide];
        cameFrom = new int[longestSide];
        settled = new boolean[longestSide];
    }

    /** Begins a table, every entry of which must then be {@link #set}. */
    void reset(int newRows, int newColumns) {
        rows = newRows;
        columns = newColumns;
        if ((long) rows * columns > costs.length) {
            costs = work.grow(costs, (int) Math.min((long) rows * columns, Integer.MAX_VALUE));
        }
        work.spend(Cost.MATCHING_BOUND, 2L * rows * columns);
    }

    void set(int row, int column, int cost) {
        costs[row * columns + column] = cost;
    }

    /** The least total cost, or {@link #IMPOSSIBLE}. */
    int solve() {
        Arrays.fill(rowOfColumn, 0, columns, FREE);
        Arrays.fill(columnOfRow, 0, rows, FREE);
        Arrays.fill(price, 0, columns, 0);
        for (int row = 0; row < rows; row++) {
            if (!assign(row)) {
                failedRow = row;
                return IMPOSSIBLE;
            }
        }
        int total = 0;
        for (int row = 0; row < rows; row++) {
            total += costs[row * columns + columnOfRow[row]];
        }
        return total;
    }

    /** After {@link #solve} has succeeded. */
    boolean isTaken(int column) {
        return rowOfColumn[column] != FREE;
    }

    /** After {@link #solve} has failed: whether the row is among some that have one column too few between them. */
    boolean isCrowded(int row) {
        return row == failedRow || (row < failedRow && settled[columnOfRow[row]]);
    }

    /** Dijkstra's algorithm over the columns, until it comes to a free one. */
    private boolean assign(int newcomer) {
        Arrays.fill(pathCost, 0, columns, IMPOSSIBLE);
        Arrays.fill(settled, 0, columns, false);
        int column = offerColumns(newcomer, 0);
        while (column != FREE && isTaken(column)) {
            settled[column] = true;
            int holder = rowOfColumn[column];
            column = offerColumns(holder, pathCost[column] - costs[holder * columns + column] + price[column]);
        }
        if (column == FREE) {
            return false;
        }
        for (int other = 0; other < columns; other++) {
            price[other] += settled[other] ? pathCost[other] - pathCost[column] : 0;
        }
        while (column != FREE) {
            int row = cameFrom[column];
            int given = columnOfRow[row];
            rowOfColumn[column] = row;
            columnOfRow[row] = column;
            column = given;
        }
        return true;
    }

    /** Extends the paths through a row, and returns the nearest column that is not settled, if any can be reached. */
    private int offerColumns(int row, int base) {
        work.spend(Cost.MATCHING_PATH_STEP, columns);
        int nearest = FREE;
        int least = IMPOSSIBLE;
        for (int column = 0; column < columns; column++) {
            if (settled[column]) {
                continue;
            }
            int cost = costs[row * columns + column];
            if (cost < IMPOSSIBLE && base + cost - price[column] < pathCost[column]) {
                pathCost[column] = base + cost - price[column];
                cameFrom[column] = row;
            }
            if (pathCost[column] < least || (pathCost[column] == least && nearest != FREE && !isTaken(column))) {
                least = pathCost[column];
                nearest = column;
            }
        }
        return nearest;
    }
}
