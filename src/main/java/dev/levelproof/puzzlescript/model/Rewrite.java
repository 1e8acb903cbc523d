package dev.levelproof.puzzlescript.model;

import java.util.List;
import java.util.Set;

/**
 * One of the concrete rules into which a written rule expands. It has one direction and no ambiguous word.
 *
 * @param line where the written rule is
 * @param direction the way from each cell of a bracket to the next
 * @param named every object that the written rule names, also through a property or an aggregate
 */
public record Rewrite(
        int line, Movement direction, List<Bracket> brackets, Set<RuleCommand> commands, ObjectSet named) {

    public List<CellRule> cells() {
        return brackets.size() == 1
                ? brackets.get(0).cells()
                : brackets.stream().flatMap(bracket -> bracket.cells().stream()).toList();
    }
}
