package dev.levelproof.puzzlescript.model;

import java.util.List;

/**
 * One pair of square brackets of a rule.
 *
 * @param runs the runs of adjacent cells, with an ellipsis between each and the next
 */
public record Bracket(List<List<CellRule>> runs) {

    public List<CellRule> cells() {
        return runs.size() == 1
                ? runs.get(0)
                : runs.stream().flatMap(List::stream).toList();
    }
}
