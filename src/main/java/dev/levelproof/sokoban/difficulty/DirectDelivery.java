package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.moves.BoxMoves;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;

/**
 * A player without a plan, who takes one box at a time to the furthest goal that it can reach and never touches it
 * again. It tells a level that is merely large from one whose boxes are in each other's way.
 */
final class DirectDelivery {
    /** Work is the routes looked for, each times the squares of the board. */
    private static final int MOST_WORK = 300_000;

    private final Board board;
    private final Position position;
    private final BoxMoves moves;
    private int work;

    private DirectDelivery(Problem problem) {
        board = problem.board();
        position = new Position(problem);
        moves = new BoxMoves(problem, Work.unlimited());
        position.set(board.boxes(), board.player());
        position.findMoves();
    }

    /** Of the boxes that start off goal, the share that is left over. */
    static double shareLeft(Problem problem) {
        DirectDelivery delivery = new DirectDelivery(problem);
        int atStart = Bits.count(delivery.offGoal());
        int left = atStart;
        for (int before = 0; left != before; left = Bits.count(delivery.offGoal())) {
            before = left;
            for (int box : Bits.squares(delivery.offGoal())) {
                delivery.deliver(box);
            }
        }
        return (double) left / atStart;
    }

    private long[] offGoal() {
        return Bits.minus(position.boxes, board.goals());
    }

    private void deliver(int box) {
        if (work >= MOST_WORK || !position.canMove(box)) {
            return;
        }
        work += board.size();
        for (int stop = moves.generate(position, box) - 1; stop >= 0; stop--) {
            if (Bits.has(board.goals(), moves.square(stop))) {
                position.carry(box, moves.square(stop), moves.lastDirection(stop));
                position.findMoves();
                return;
            }
        }
    }
}
