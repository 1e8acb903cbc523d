package dev.levelproof.level;

import java.util.ArrayList;
import java.util.List;

/** The rotations and reflections of a board, worked out on its text so that they owe nothing to the engines. */
public final class Orientations {
    private Orientations() {}

    /** All eight, for rows of equal length. The last is the board as it was given. */
    public static List<List<String>> of(List<String> rows) {
        List<List<String>> all = new ArrayList<>();
        List<String> turned = rows;
        for (int turn = 0; turn < 8; turn++) {
            turned = turn % 2 == 0 ? transposed(turned) : mirrored(turned);
            all.add(turned);
        }
        return all;
    }

    private static List<String> mirrored(List<String> rows) {
        return rows.stream()
                .map(row -> new StringBuilder(row).reverse().toString())
                .toList();
    }

    private static List<String> transposed(List<String> rows) {
        List<String> columns = new ArrayList<>();
        for (int col = 0; col < rows.get(0).length(); col++) {
            StringBuilder column = new StringBuilder();
            for (String row : rows) {
                column.append(row.charAt(col));
            }
            columns.add(column.toString());
        }
        return columns;
    }
}
