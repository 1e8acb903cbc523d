package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.problem.Assumption;
import java.util.Optional;
import java.util.Set;

/** A box in a corner, or along a wall that it can never leave. */
final class DeadSquare extends StartCheck {
    private static final Rule RULE = new Rule(
            "dead-square",
            Severity.ERROR,
            "A box starts on a square from which no goal can be reached.",
            "Move the box, open a wall beside it, or let it end on a square that it can reach.");

    DeadSquare() {
        super(RULE, Set.of(Assumption.NO_SPARE_BOXES));
    }

    @Override
    Optional<Finding> inspect(Start start) {
        long[] dead = Bits.minus(start.board().boxes(), start.problem().live());
        return at(
                start.board().cells(dead),
                "the box at {cells} can never reach a " + start.target(),
                "the boxes at {cells} can never reach a " + start.target());
    }
}
