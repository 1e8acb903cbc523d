package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import java.util.List;

/** The phrases that findings share. */
final class Phrases {
    private static final String CELLS = "{cells}";

    private static final int MOST_CELLS_NAMED = 4;

    /** Ends a claim that boxes cannot move, where the proof has left out the pushes that lose at once. */
    static final String SHORT_OF_A_FATAL_PUSH = ", unless a box is pushed to a dead square";

    private Phrases() {}

    static String about(List<Cell> cells, String ofOne, String ofSeveral) {
        return (cells.size() == 1 ? ofOne : ofSeveral).replace(CELLS, list(cells));
    }

    static String count(int number, String one, String several) {
        return number + " " + (number == 1 ? one : several);
    }

    static String list(List<Cell> cells) {
        int named = Math.min(cells.size(), MOST_CELLS_NAMED);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < named; i++) {
            text.append(i == 0 ? "" : i == cells.size() - 1 ? " and " : ", ").append(cells.get(i));
        }
        return named < cells.size() ? text + " and " + (cells.size() - named) + " more" : text.toString();
    }
}
