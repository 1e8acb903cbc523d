package dev.levelproof.sokoban.rules;

import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;

/** The start position of a playable level, as the dead-start rules see it. */
record Start(Drawing drawing, Problem problem, Position position, Work work) {

    static Start of(Drawing drawing, Problem problem, Work work) {
        Position position = new Position(problem);
        position.set(problem.origins(), problem.board().player());
        position.findMoves();
        return new Start(drawing, problem, position, work);
    }

    Board board() {
        return problem.board();
    }
}
