package dev.levelproof.workflow.init;

import dev.levelproof.level.Cell;
import dev.levelproof.level.notation.Sketch;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds the symbols that are read as floor inside rooms. A game needs just one, so a second may be ice or the like. */
final class FloorSymbols {
    private static final Map<String, Character> USUAL =
            Map.of(" ", '-', "-", '-', "_", '-', "#", '#', "@", '@', "+", '@', "p", '@', "P", '@');

    private final Map<String, Character> meanings = new HashMap<>(USUAL);

    private FloorSymbols(Reading reading) {
        meanings.putAll(reading.legend().meanings());
    }

    /** The symbols, if there are several and one of them is floor only by custom; otherwise none. */
    static Set<String> mixedIn(List<String> files, Reading reading) {
        // Readers give a blank cell as a dash, so a second reading, in which dashes are walls, tells which is which.
        Reading bare = new Reading(null, Reading.NO_LEGEND, reading.notes(), reading.layout());
        List<Sketch> boards = Scan.sampleOf(files, bare).sketches();
        List<Sketch> dashless =
                Scan.sampleOf(files, bare.defining(Map.of("-", '#'))).sketches();
        FloorSymbols symbols = new FloorSymbols(reading);
        Set<String> floors = new TreeSet<>();
        // The formats of Sokoban programs define these symbols, and levels from several authors differ in them.
        boolean standard = files.stream().allMatch(LevelSigns::hasEndingOfLevels);
        for (int i = 0; i < boards.size(); i++) {
            Set<String> own = boards.get(i).layered()
                    ? Set.of()
                    : symbols.inRoomsOf(boards.get(i), (dashless.size() == boards.size() ? dashless : boards).get(i));
            if (!standard || own.size() > 1) {
                floors.addAll(own);
            }
        }
        return floors.size() > 1 && floors.stream().anyMatch(USUAL::containsKey) ? floors : Set.of();
    }

    /** The room is where the player can go or, on a board that shows none, all that walls enclose. */
    private Set<String> inRoomsOf(Sketch board, Sketch dashless) {
        Map<Cell, String> open = new HashMap<>();
        Set<Cell> walls = new HashSet<>();
        for (int row = 0; row < board.rows().size(); row++) {
            for (int col = 0; col < board.rows().get(row).size(); col++) {
                String token = tokenAt(board, row, col);
                if (token.equals("-") && tokenAt(dashless, row, col).equals("-")) {
                    token = " ";
                }
                if (means(token, '#')) {
                    walls.add(new Cell(row, col));
                } else {
                    open.put(new Cell(row, col), token);
                }
            }
        }
        boolean playerShown = open.values().stream().anyMatch(this::isPlayer);
        Set<String> floors = new HashSet<>();
        Set<Cell> seen = new HashSet<>(walls);
        for (Cell start : open.keySet()) {
            Set<String> tokens = new HashSet<>();
            boolean enclosed = true;
            Deque<Cell> waiting = new ArrayDeque<>(List.of(start));
            while (!waiting.isEmpty()) {
                Cell cell = waiting.remove();
                String token = open.get(cell);
                enclosed &= token != null || walls.contains(cell);
                if (token != null && seen.add(cell)) {
                    tokens.add(token);
                    waiting.addAll(neighboursOf(cell));
                }
            }
            if (playerShown ? tokens.stream().anyMatch(this::isPlayer) : enclosed) {
                tokens.stream().filter(token -> means(token, '-')).forEach(floors::add);
            }
        }
        return floors;
    }

    private static String tokenAt(Sketch board, int row, int col) {
        boolean there = row < board.rows().size() && col < board.rows().get(row).size();
        return there ? board.rows().get(row).get(col).get(0) : "";
    }

    private static List<Cell> neighboursOf(Cell cell) {
        return List.of(
                new Cell(cell.row() - 1, cell.col()),
                new Cell(cell.row() + 1, cell.col()),
                new Cell(cell.row(), cell.col() - 1),
                new Cell(cell.row(), cell.col() + 1));
    }

    private boolean isPlayer(String token) {
        return means(token, '@') || means(token, '+');
    }

    private boolean means(String token, char meaning) {
        return meanings.getOrDefault(token, '?') == meaning;
    }
}
