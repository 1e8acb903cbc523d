package dev.levelproof.sokoban.rules;

import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Work;

/** The start position of a playable level, as the dead-start rules see it. */
record Start(Drawing drawing, Course course, Position position, Work work) {

    static Start of(Drawing drawing, Course course, Work work) {
        Position position = new Position(course);
        position.set(course.origins(), course.board().player());
        position.findMoves();
        return new Start(drawing, course, position, work);
    }

    Board board() {
        return course.board();
    }
}
