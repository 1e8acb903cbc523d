package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Position;

/** No box steps to a square from which even a lone box could reach no target. */
final class DeadSquares implements PruningRule {
    private final long[] live;
    private final long[][] stepsToLive;

    DeadSquares(Course course) {
        live = course.live();
        stepsToLive = course.stepsToLive();
    }

    @Override
    public boolean prunes(Position position) {
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            Bits.and(position.moves[direction], stepsToLive[direction], position.moves[direction]);
        }
        return !Bits.isSubset(position.boxes, live);
    }
}
