package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.deadlock.FreezeDetector;
import java.util.Optional;

/** Boxes that could be pushed only from floor that they themselves shut the player out of. */
final class SealedCorral extends StartCheck {
    private static final Rule RULE = new Rule(
            "sealed-corral",
            Severity.ERROR,
            "Boxes fence off an unfinished area, and any push that opens the fence loses a box.",
            "Move a box of the fence, or open another way in.");

    SealedCorral() {
        super(RULE, Assumption.A_GOAL_FOR_EACH_BOX);
    }

    @Override
    Optional<Finding> inspect(Start start) {
        Board board = start.board();
        Position position = start.position();
        FreezeDetector detector = new FreezeDetector(start.problem());
        long[] stuck = detector.stuckBoxes(board.boxes(), position.region);
        if (Bits.isEmpty(stuck)) {
            return Optional.empty();
        }
        long[] sealed = Bits.minus(position.free, detector.widestRegion());
        long[] fence = board.newSet();
        board.widen(sealed, fence);
        Bits.and(fence, stuck, fence);
        long[] stranded = Bits.minus(Bits.minus(fence, board.goals()), FrozenBox.frozen(start.problem()));
        boolean hidesGoal = start.problem().mustFillEveryTarget() && Bits.intersect(sealed, board.goals());
        if (!hidesGoal && !Bits.intersect(stranded, start.problem().live())) {
            return Optional.empty();
        }
        String area = hidesGoal ? "an empty goal" : "the floor that the player would have to push from";
        long[] immovable = new FreezeDetector(start.withoutDeadSquares()).stuckBoxes(board.boxes(), position.region);
        String howLong = Bits.isSubset(fence, immovable) ? " for good" : Phrases.SHORT_OF_A_FATAL_PUSH;
        return at(
                board.cells(fence),
                "the box at {cells} seals off " + area + howLong,
                "the boxes at {cells} seal off " + area + howLong);
    }
}
