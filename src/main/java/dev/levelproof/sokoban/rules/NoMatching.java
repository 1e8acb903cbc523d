package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;

/** Boxes on dead squares are left to {@link DeadSquare}; this rule is about the others. */
final class NoMatching extends StartCheck {
    static final Rule RULE = new Rule(
            "no-matching",
            Severity.ERROR,
            "Some boxes compete for too few goals, or too few boxes can reach the goals or pits that must be filled.",
            "Open a way from the boxes to the squares that they must reach, or change the number of either.");

    NoMatching() {
        super(RULE, Set.of(Assumption.NO_SPARE_BOXES));
    }

    @Override
    Optional<Finding> inspect(Start start) {
        Board board = start.board();
        long[] hopeful = board.newSet();
        Bits.and(board.boxes(), start.problem().live(), hopeful);
        long[] crowded = Bits.count(hopeful) > Bits.count(board.goals()) ? hopeful : crowded(start, hopeful);
        if (Bits.isEmpty(crowded)) {
            return Optional.empty();
        }
        return at(
                board.cells(crowded),
                "the box at {cells} can reach no " + start.target() + ", as the player is on the wrong side of it",
                "the boxes at {cells} can reach only "
                        + Phrases.count(goalsOf(start, crowded), start.target(), start.targets()) + " between them");
    }

    private static long[] crowded(Start start, long[] hopeful) {
        Board board = start.board();
        if (Bits.isEmpty(hopeful) || !start.problem().hasDistanceTable()) {
            return board.newSet();
        }
        Problem problem = Arrays.equals(hopeful, board.boxes())
                ? start.problem()
                : Problem.forward(board.withStart(hopeful, board.player()));
        Matching matching = new Matching(problem, start.work());
        return matching.cost(hopeful, board.player()) == Matching.IMPOSSIBLE ? matching.crowdedBoxes() : board.newSet();
    }

    /** A failed matching names one box more than the goals that they share, unless the goals are simply too few. */
    private static int goalsOf(Start start, long[] crowded) {
        return Math.min(Bits.count(crowded) - 1, Bits.count(start.board().goals()));
    }
}
