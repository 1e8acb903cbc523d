package dev.levelproof.pack.board;

import dev.levelproof.level.Source;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A board as a reader has found it: one character a cell, with the legend applied.
 *
 * @param rows none, if they were too many or too long to keep
 * @param line the line of the file that holds the first row
 * @param margin how many characters of the file stand left of each row, or {@link Source#ENCODED}
 * @param tokenised whether the cells were told apart by the reader, so that a digit is a cell and never a count
 * @param longTokens the unknown tokens that are no single character; the rows hold a placeholder for each
 */
public record BoardGrid(List<String> rows, int line, int margin, boolean tokenised, List<String> longTokens) {
    /** The start of Unicode's area for private use. */
    private static final char FIRST_PLACEHOLDER = 0xE000;

    /** Rows as Sokoban programs write them, which may be in run-length code. */
    public BoardGrid(List<String> rows, int line, int margin) {
        this(rows, line, margin, false, List.of());
    }

    public static char placeholder(int index) {
        return (char) (FIRST_PLACEHOLDER + index);
    }

    /** How often each character stands in the rows. */
    public Map<Character, Integer> counts() {
        Map<Character, Integer> counts = new TreeMap<>();
        for (String row : rows) {
            for (int i = 0; i < row.length(); i++) {
                counts.merge(row.charAt(i), 1, Integer::sum);
            }
        }
        return counts;
    }

    /** The token that a character of the rows stands for. */
    public String tokenOf(char cell) {
        int index = cell - FIRST_PLACEHOLDER;
        return index >= 0 && index < longTokens.size() ? longTokens.get(index) : String.valueOf(cell);
    }
}
