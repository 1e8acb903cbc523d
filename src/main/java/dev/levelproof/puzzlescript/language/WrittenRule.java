package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.RuleCommand;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule as it was written, with its two sides paired cell by cell.
 *
 * @param directions those that were named, or none
 * @param joined whether it starts with {@code +}
 * @param replaces false if there are only commands on the right
 * @param brackets each a list of runs, with an ellipsis between each run and the next
 */
record WrittenRule(
        int line,
        List<Movement> directions,
        boolean joined,
        boolean late,
        boolean rigid,
        boolean replaces,
        List<List<List<CellPair>>> brackets,
        Set<RuleCommand> commands) {

    /** A name in a cell, perhaps after {@code no} or a movement. An aggregate is one term for each of its objects. */
    record Term(
            String name,
            NameTable.Meaning meaning,
            boolean negated,
            @Nullable MovementWord movement) {}

    /** A cell on the left of the arrow, and the one that replaces it. */
    record CellPair(List<Term> left, List<Term> right) {}

    Stream<CellPair> cells() {
        return brackets.stream().flatMap(List::stream).flatMap(List::stream);
    }

    Stream<Term> terms() {
        return cells().flatMap(cell -> Stream.concat(cell.left().stream(), cell.right().stream()));
    }
}
