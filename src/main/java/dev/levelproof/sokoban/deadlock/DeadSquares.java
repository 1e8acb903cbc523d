package dev.levelproof.sokoban.deadlock;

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
        long[][] moves = position.moves;
        long dead = 0;
        for (int w = 0; w < live.length; w++) {
            moves[0][w] &= stepsToLive[0][w];
            moves[1][w] &= stepsToLive[1][w];
            moves[2][w] &= stepsToLive[2][w];
            moves[3][w] &= stepsToLive[3][w];
            dead |= position.boxes[w] & ~live[w];
        }
        return dead != 0;
    }
}
