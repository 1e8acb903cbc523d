package dev.levelproof.sokoban.notation;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Note;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Works out the notes {@code Edge:} and {@code Win:} of a pack. Either would also let a damaged level pass, so it takes
 * at least two boards, and half of the pack, that need it.
 */
final class RulesetGuess {
    private RulesetGuess() {}

    /** The sets of notes that are worth a search, the strictest first. */
    static List<List<Note>> of(List<List<String>> all) {
        List<List<String>> boards =
                all.stream().filter(rows -> count(rows, "@+") == 1).toList();
        boolean borderless = boards.size() == 1 && openSides(boards.get(0)) > 2;
        List<Note> edge = borderless || most(boards, rows -> openSides(rows) > 0)
                ? List.of(new Note("Edge", "wall", 0))
                : List.of();
        List<List<Note>> sets = new ArrayList<>();
        for (String win : wins(boards)) {
            List<Note> notes = new ArrayList<>(edge);
            notes.add(new Note("Win", win, 0));
            sets.add(notes);
        }
        return sets.isEmpty() ? List.of(edge) : sets;
    }

    private static List<String> wins(List<List<String>> boards) {
        boolean goals = boards.stream().anyMatch(rows -> count(rows, ".*+") > 0);
        boolean pits = most(boards, rows -> count(rows, "^") > 0);
        if (most(boards, rows -> count(rows, "E") > 0)) {
            return goals ? List.of("goals, exit") : pits ? List.of("pits, exit", "exit") : List.of("exit");
        }
        if (pits) {
            return List.of(goals ? "goals" : "pits");
        }
        if (haveSpare(boards, "$", ".+")) {
            return List.of("goals");
        }
        return haveSpare(boards, ".+", "$") ? List.of("boxes") : List.of();
    }

    /** Far more than are needed, on most such boards, are no spares, but floor or wall that has been mistaken. */
    private static boolean haveSpare(List<List<String>> boards, String spare, String needed) {
        Predicate<List<String>> more = rows -> count(rows, needed) > 0 && count(rows, spare) > count(rows, needed);
        return most(boards, more)
                && most(
                        boards.stream().filter(more).toList(),
                        rows -> count(rows, spare) <= 2 * count(rows, needed) + 3);
    }

    private static boolean most(List<List<String>> boards, Predicate<List<String>> test) {
        long passing = boards.stream().filter(test).count();
        return passing > 1 && 2 * passing >= boards.size();
    }

    private static long count(List<String> rows, String symbols) {
        return rows.stream()
                .flatMapToInt(String::chars)
                .filter(symbol -> symbols.indexOf(symbol) >= 0)
                .count();
    }

    /** On how many of its four sides the player can leave the board. */
    private static int openSides(List<String> rows) {
        Deque<Cell> waiting = new ArrayDeque<>();
        for (int row = 0; row < rows.size(); row++) {
            int col = Math.max(rows.get(row).indexOf('@'), rows.get(row).indexOf('+'));
            if (col >= 0) {
                waiting.add(new Cell(row, col));
            }
        }
        Set<Cell> seen = new HashSet<>(waiting);
        Set<Cell> sides = new HashSet<>();
        while (!waiting.isEmpty()) {
            Cell cell = waiting.remove();
            for (Cell step : List.of(new Cell(0, 1), new Cell(1, 0), new Cell(0, -1), new Cell(-1, 0))) {
                int row = cell.row() + step.row();
                int col = cell.col() + step.col();
                if (row < 0
                        || row >= rows.size()
                        || col < 0
                        || col >= rows.get(row).length()) {
                    sides.add(step);
                } else if (" .$*@+^E".indexOf(rows.get(row).charAt(col)) >= 0 && seen.add(new Cell(row, col))) {
                    waiting.add(new Cell(row, col));
                }
            }
        }
        return sides.size();
    }
}
