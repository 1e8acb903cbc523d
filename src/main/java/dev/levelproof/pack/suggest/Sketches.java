package dev.levelproof.pack.suggest;

import dev.levelproof.level.Cell;
import dev.levelproof.level.notation.Sketch;
import dev.levelproof.level.notation.TokenNames;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.LayeredGrid;
import dev.levelproof.pack.board.Thing;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes a {@link Sketch} of a board as a reader has found it. */
public final class Sketches {
    private static final String LAYER = "the layer '";

    private Sketches() {}

    public static Sketch of(BoardGrid grid) {
        Map<Character, List<String>> cells = new HashMap<>();
        List<List<List<String>>> rows = grid.rows().stream()
                .map(row -> row.chars()
                        .mapToObj(cell -> cells.computeIfAbsent((char) cell, first -> List.of(grid.tokenOf(first))))
                        .toList())
                .toList();
        return new Sketch(rows, Map.of(), false);
    }

    /** A thing that has a meaning goes by the name of that, and any other by its most telling name. */
    public static Sketch of(LayeredGrid grid, SymbolTable legend) {
        Set<Cell> filled = grid.isTooLarge() ? Set.of() : grid.stacks().keySet();
        IntSummaryStatistics down = filled.stream().mapToInt(Cell::row).summaryStatistics();
        IntSummaryStatistics across = filled.stream().mapToInt(Cell::col).summaryStatistics();
        Map<String, String> hints = new HashMap<>();
        List<List<List<String>>> rows = new ArrayList<>();
        for (long row = down.getMin(); row <= down.getMax(); row++) {
            List<List<String>> cells = new ArrayList<>();
            for (long col = across.getMin(); col <= across.getMax(); col++) {
                List<String> tokens = new ArrayList<>();
                for (Thing thing : grid.stacks().getOrDefault(new Cell((int) row, (int) col), List.of())) {
                    Character meaning = grid.meaningOf(thing);
                    String token = meaning == null ? nameOf(thing) : legend.nameOf(meaning);
                    int layer = thing.label().lastIndexOf(LAYER);
                    hints.putIfAbsent(token, layer < 0 ? "" : thing.label().substring(layer + LAYER.length()));
                    tokens.add(token);
                }
                cells.add(tokens.isEmpty() ? List.of(Sketch.EMPTY) : tokens);
            }
            rows.add(cells);
        }
        return new Sketch(rows, hints, true);
    }

    /** A class such as {@code crate} serves all the tiles that have it, where {@code set:4} is one tile. */
    private static String nameOf(Thing thing) {
        List<String> words = thing.names().stream()
                .filter(name -> !name.matches(".*:.*|(?:tile)?\\d+"))
                .toList();
        return words.stream()
                .filter(name -> TokenNames.meaningOf(name) != null)
                .findFirst()
                .orElse(words.isEmpty() ? thing.names().get(0) : words.get(0));
    }
}
