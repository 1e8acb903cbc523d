package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.sokoban.variant.PushBound;
import dev.levelproof.sokoban.variant.VariantProblem;
import java.util.List;
import java.util.Optional;

/** Some goals or pits that must be filled can be reached by fewer boxes than their number. */
final class TooFewBoxes extends TargetCheck {
    @Override
    Optional<Finding> inspect(Start start, VariantProblem variant) {
        List<Cell> cells = start.board().cells(new PushBound(variant, start.work()).targetsShortOfBoxes());
        return at(
                cells,
                "{cells} must be filled, but no box can get there",
                "{cells} must be filled, but only " + Phrases.count(cells.size() - 1, "box", "boxes")
                        + " can get there");
    }
}
