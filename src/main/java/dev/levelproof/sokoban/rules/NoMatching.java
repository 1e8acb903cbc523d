package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Matching;
import java.util.Arrays;
import java.util.Optional;

/** Boxes on dead squares are left to {@link DeadSquare}; this rule is about the others. */
final class NoMatching implements Check<Start> {
    private static final Rule RULE = new Rule(
            "no-matching",
            Severity.ERROR,
            "Some boxes can reach fewer goals between them than their number.",
            "Give the marked boxes another goal, or open a way to one.");

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public Optional<Finding> inspect(Start start) {
        Board board = start.board();
        long[] hopeful = board.newSet();
        Bits.and(board.boxes(), start.course().live(), hopeful);
        long[] crowded = Bits.count(hopeful) > Bits.count(board.goals()) ? hopeful : crowded(start, hopeful);
        if (Bits.isEmpty(crowded)) {
            return Optional.empty();
        }
        return at(
                board.cells(crowded),
                "the box at {cells} can reach no goal, as the player is on the wrong side of it",
                "the boxes at {cells} can reach only " + Wording.count(goalsOf(start, crowded), "goal", "goals")
                        + " between them");
    }

    private static long[] crowded(Start start, long[] hopeful) {
        Board board = start.board();
        if (Bits.isEmpty(hopeful) || !start.course().hasDistanceTable()) {
            return board.newSet();
        }
        Course course = Arrays.equals(hopeful, board.boxes())
                ? start.course()
                : Course.forward(board.withStart(hopeful, board.player()));
        Matching matching = new Matching(course, start.work());
        return matching.cost(hopeful, board.player()) == Matching.IMPOSSIBLE ? matching.crowdedBoxes() : board.newSet();
    }

    /** A failed matching names one box more than the goals that they share, unless the goals are simply too few. */
    private static int goalsOf(Start start, long[] crowded) {
        return Math.min(Bits.count(crowded) - 1, Bits.count(start.board().goals()));
    }
}
