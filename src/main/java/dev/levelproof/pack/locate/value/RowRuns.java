package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Gathers into lists the rows that a file does not write as one: statements that each hold a row, keys such as {@code
 * row1} and {@code row2}, arguments of a call, and boards that follow each other in one list.
 */
final class RowRuns {
    private final BoardSigns signs;

    RowRuns(BoardSigns signs) {
        this.signs = signs;
    }

    /** A key without the number at its end, which {@code level1} and {@code level[2]} have in common. */
    static String stemOf(String key) {
        int end = key.length();
        while (end > 0 && (Character.isDigit(key.charAt(end - 1)) || "[]-_. ".indexOf(key.charAt(end - 1)) >= 0)) {
            end--;
        }
        return key.substring(0, end);
    }

    static boolean isNumbered(String key) {
        return key.substring(stemOf(key).length()).chars().anyMatch(Character::isDigit);
    }

    /** The value, with the runs of rows in it gathered at any depth. */
    Value gathered(Value value) {
        if (!(value instanceof Value.Group group) || group.items().isEmpty()) {
            return value;
        }
        List<Value> items = new ArrayList<>(group.items().size());
        boolean changed = false;
        for (Value item : group.items()) {
            items.add(gathered(item));
            changed |= items.get(items.size() - 1) != item;
        }
        List<String> keys = new ArrayList<>();
        List<Value> kept = new ArrayList<>();
        int boards = 0;
        for (int start = 0, end; start < items.size(); start = end) {
            end = endOfRun(group, items, start);
            boolean whole = group.isList() && end - start == items.size();
            if (end - start > 1 && !whole && isBoard(items.subList(start, end))) {
                keys.add(stemOf(group.keyOf(start)));
                kept.add(Value.Group.listOf(items.subList(start, end)));
                boards++;
                continue;
            }
            for (int i = start; i < end; i++) {
                keys.add(group.keyOf(i));
                kept.add(items.get(i));
            }
        }
        // In a list of one board, what breaks the run is a damaged row.
        if (boards == 0 || (boards == 1 && group.shape() == Value.Shape.LIST && isOneBoard(items))) {
            return changed
                    ? Value.Group.of(group.shape(), group.keys(), items, group.line(), group.start(), group.end())
                    : group;
        }
        if (group.isList()) {
            kept.removeIf(item -> item.isString() && item.text().isEmpty());
        }
        return Value.Group.of(
                group.shape(), group.isList() ? List.of() : keys, kept, group.line(), group.start(), group.end());
    }

    private boolean isBoard(List<Value> rows) {
        return rows.stream()
                                        .filter(row -> signs.lookOf(row, 0, true) != BoardSigns.Look.OTHER)
                                        .count()
                                * 2
                        < rows.size()
                && signs.isBoard(Value.Group.listOf(rows), 0);
    }

    private boolean isOneBoard(List<Value> items) {
        return signs.gridOf(Value.Group.listOf(items)) != null
                || (isRow(items.get(0))
                        && isRow(items.get(items.size() - 1))
                        && items.get(0).isString()
                                == items.get(items.size() - 1).isString());
    }

    private int endOfRun(Value.Group group, List<Value> items, int start) {
        String stem = stemOf(group.keyOf(start));
        int end = start + 1;
        while (end < items.size()
                && stem.equals(stemOf(group.keyOf(end)))
                && (end > start + 1 || isRow(items.get(start)))
                && isRow(items.get(end))
                && Rows.unwrapped(items.get(end)).isString()
                        == Rows.unwrapped(items.get(start)).isString()
                && !(end - start > 2 && isParted(items.get(end - 1), items.get(end)))) {
            end++;
        }
        return end;
    }

    private boolean isRow(Value item) {
        return Rows.isRow(item) && signs.textOf(item) == null;
    }

    /** A blank line or comment between two whole walls parts two boards. */
    private static boolean isParted(Value last, Value next) {
        if (next.line() <= lastLineOf(last) + 1 || next.line() != lastLineOf(next)) {
            return false;
        }
        Set<String> symbols = BoardSigns.symbolsOf(last);
        return symbols.size() == 1 && symbols.equals(BoardSigns.symbolsOf(next));
    }

    private static int lastLineOf(Value row) {
        return row.items().isEmpty()
                ? row.line()
                : row.items().get(row.items().size() - 1).line();
    }
}
