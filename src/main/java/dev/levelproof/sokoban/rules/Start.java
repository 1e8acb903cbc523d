package dev.levelproof.sokoban.rules;

import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;

/** The start of a playable level, as the dead-start rules see it. */
record Start(Drawing drawing, Problem problem, Work work) {
    Board board() {
        return problem.board();
    }

    /** Worked out when asked for, so that the rules that need no flood still run when the time is up. */
    Position position() {
        Position position = new Position(problem);
        position.set(problem.origins(), board().player());
        position.findMoves();
        return position;
    }
}
