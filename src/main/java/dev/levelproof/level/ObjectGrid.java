package dev.levelproof.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What each cell of a level holds, in the names of its {@link Mechanics}. This is the board that those rules play;
 * {@link Level#rows()} only shows it to people. A reader may make the cells from a legend, from stacked layers or from
 * anything else, since it needs no symbol for a set of objects.
 *
 * @param palette each different content once, in the order in which the rows first show it: the objects' names in lower
 *     case and sorted, with spaces between. A cell that names no background is given one when it is played.
 * @param rows a character for each cell, which is {@link #FIRST} plus the place of its content in the palette
 */
public record ObjectGrid(List<String> palette, List<String> rows) {
    public static final char FIRST = '0';

    /** More contents than this would reach the characters that are half of a pair. */
    public static final int MOST_CONTENTS = Character.MIN_SURROGATE - FIRST;

    public ObjectGrid {
        palette = List.copyOf(palette);
        rows = List.copyOf(rows);
    }

    /**
     * The grid of these rows of cells, each of which is some objects' names in any case and order.
     *
     * @throws IllegalArgumentException if there are more than {@link #MOST_CONTENTS} different cells
     */
    public static ObjectGrid of(List<List<List<String>>> cells) {
        Map<List<String>, String> contents = new HashMap<>();
        Map<String, Character> palette = new LinkedHashMap<>();
        List<String> rows = new ArrayList<>();
        for (List<List<String>> row : cells) {
            StringBuilder text = new StringBuilder();
            for (List<String> names : row) {
                String content = contents.computeIfAbsent(names, ObjectGrid::content);
                text.append(palette.computeIfAbsent(content, unused -> (char) (FIRST + palette.size())));
            }
            rows.add(text.toString());
        }
        if (palette.size() > MOST_CONTENTS) {
            throw new IllegalArgumentException("A grid may have " + MOST_CONTENTS + " different cells at most");
        }
        return new ObjectGrid(List.copyOf(palette.keySet()), rows);
    }

    private static String content(List<String> names) {
        return names.stream()
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .sorted()
                .collect(Collectors.joining(" "));
    }

    /** A cell's entry of the palette. */
    public String at(int row, int column) {
        return palette.get(rows.get(row).charAt(column) - FIRST);
    }

    /** Lines that two grids share exactly when they are equal. Fingerprints hold them, so they must never change. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(rows);
        lines.add(String.join(",", palette));
        return lines;
    }
}
