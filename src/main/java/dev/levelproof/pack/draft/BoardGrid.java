package dev.levelproof.pack.draft;

import dev.levelproof.level.Source;
import java.util.List;

/**
 * A board as a reader has found it: one character a cell, with the legend applied.
 *
 * @param rows none, if they were too many or too long to keep
 * @param line the line of the file that holds the first row
 * @param margin how many characters of the file stand left of each row, or {@link Source#ENCODED}
 */
public record BoardGrid(List<String> rows, int line, int margin) {}
