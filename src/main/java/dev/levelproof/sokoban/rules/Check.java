package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.Rule;
import java.util.List;
import java.util.Optional;

/** One rule, and the test for it on a drawing or a start position. */
abstract class Check<T> {
    final Rule rule;

    Check(Rule rule) {
        this.rule = rule;
    }

    abstract Optional<Finding> inspect(T subject);

    /** A finding about the cells, unless there are none. */
    final Optional<Finding> at(List<Cell> cells, String ofOne, String ofSeveral) {
        return cells.isEmpty()
                ? Optional.empty()
                : Optional.of(rule.finding(Phrases.about(cells, ofOne, ofSeveral), cells));
    }
}
