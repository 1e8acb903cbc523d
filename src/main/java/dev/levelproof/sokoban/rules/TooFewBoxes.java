package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Rule;
import dev.levelproof.sokoban.board.Assumption;
import dev.levelproof.sokoban.variant.PushBound;
import dev.levelproof.sokoban.variant.VariantProblem;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@link NoMatching} from the other side, for rules under which the goals or pits need the boxes. */
final class TooFewBoxes implements StartCheck {
    @Override
    public Rule rule() {
        return NoMatching.RULE;
    }

    @Override
    public Set<Assumption> assumes() {
        return Set.of();
    }

    @Override
    public Optional<Finding> inspect(Start start) {
        VariantProblem variant = start.variant();
        if (variant == null) {
            return Optional.empty();
        }
        List<Cell> cells = start.board().cells(new PushBound(variant, start.work()).targetsShortOfBoxes());
        return at(
                cells,
                "{cells} must be filled, but no box can get there",
                "{cells} must be filled, but only " + Phrases.count(cells.size() - 1, "box", "boxes")
                        + " can get there");
    }
}
