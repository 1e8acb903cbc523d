package dev.levelproof.sokoban.difficulty;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.LoneBox;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Problem;

/**
 * A player without a plan, who takes one box at a time to the furthest goal that it can reach and never touches it
 * again. It tells a level that is merely large from one whose boxes are in each other's way.
 */
final class DirectDelivery {
    /** Work is the routes looked for, each times the squares of the board. */
    private static final int MOST_WORK = 300_000;

    private final Board board;
    private final Position position;
    private int work;

    private DirectDelivery(Problem problem) {
        board = problem.board();
        position = new Position(problem);
        position.set(board.boxes(), board.player());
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

    /** Searches breadth-first over the stances of one box, with the other boxes as walls. */
    private void deliver(int box) {
        if (work >= MOST_WORK || !canBePushed(box)) {
            return;
        }
        work += board.size();
        long[] floor = position.free.clone();
        Bits.add(floor, box);
        LoneBox alone = new LoneBox(board, floor, position.player());
        int[] queue = new int[alone.stances()];
        int[] lastDirection = new int[queue.length];
        boolean[] seen = new boolean[queue.length];
        queue[0] = alone.stanceSeenFrom(box, position.player());
        seen[queue[0]] = true;
        int furthest = 0;
        for (int i = 0, size = 1; i < size; i++) {
            int square = alone.square(queue[i]);
            furthest = Bits.has(board.goals(), square) ? i : furthest;
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int behind = Board.opposite(direction);
                int to = square + board.step(direction);
                if (alone.stance(square, behind) == queue[i]
                        && Bits.has(floor, to)
                        && !seen[alone.stance(to, behind)]) {
                    lastDirection[size] = direction;
                    queue[size] = alone.stance(to, behind);
                    seen[queue[size++]] = true;
                }
            }
        }
        if (furthest > 0) {
            position.carry(box, alone.square(queue[furthest]), lastDirection[furthest]);
        }
    }

    private boolean canBePushed(int box) {
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int step = board.step(direction);
            if (Bits.has(position.region, box - step) && Bits.has(position.free, box + step)) {
                return true;
            }
        }
        return false;
    }
}
