package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Set;

/** No box steps to a square from which even a lone box could reach no target. */
final class DeadSquares implements PruningRule {
    private final long[] live;
    private final long[][] stepsToLive;

    DeadSquares(Problem problem) {
        live = problem.live();
        stepsToLive = problem.stepsToLive();
    }

    @Override
    public Set<Assumption> assumes() {
        return Set.of(Assumption.NO_SPARE_BOXES);
    }

    @Override
    public boolean preserves(Guarantee guarantee) {
        return true;
    }

    @Override
    public boolean prunes(Position position) {
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            Bits.and(position.moves[direction], stepsToLive[direction], position.moves[direction]);
        }
        return !Bits.isSubset(position.boxes, live);
    }
}
