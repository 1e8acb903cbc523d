package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Flood;
import dev.levelproof.sokoban.board.Pushes;

/** Finds the fewest pushes that take one box from one position to the next, while the others stay put. */
final class BoxRoute {
    private final Board board;
    private final Flood flood;
    private final long[] boxes;
    private final long[] region;

    /** A state is the box's square times four plus the direction of the push that is about to be played. */
    private final int[] cameFrom;

    private final int[] queue;
    private int size;

    BoxRoute(Board board) {
        this.board = board;
        flood = new Flood(board);
        boxes = board.newSet();
        region = board.newSet();
        cameFrom = new int[board.size() * Board.DIRECTIONS];
        queue = new int[cameFrom.length];
    }

    /**
     * Appends the pushes between two positions that differ in one box, or only in the side of it that the player is.
     */
    void append(long[] before, int playerBefore, long[] after, int playerAfter, Pushes pushes) {
        Bits.andNot(before, after, boxes);
        int from = Bits.first(boxes);
        Bits.andNot(after, before, boxes);
        int to = Bits.first(boxes);
        for (int box : from == Bits.NONE ? Bits.squares(before) : new int[] {from}) {
            if (appendRoute(before, playerBefore, box, from == Bits.NONE ? box : to, playerAfter, pushes)) {
                return;
            }
        }
        throw new IllegalStateException("No pushes lead between neighbours on the search's path");
    }

    private boolean appendRoute(long[] before, int player, int from, int to, int playerAfter, Pushes pushes) {
        Bits.copy(before, boxes);
        size = 0;
        flood.fill(player, boxes, region);
        offerPushes(from, Bits.NONE);
        Bits.remove(boxes, from);
        boolean found = false;
        for (int i = 0; i < size && !found; i++) {
            int state = queue[i];
            int box = state / Board.DIRECTIONS + board.step(state % Board.DIRECTIONS);
            Bits.add(boxes, box);
            flood.fill(state / Board.DIRECTIONS, boxes, region);
            found = box == to && Bits.has(region, playerAfter);
            if (found) {
                appendPath(state, pushes);
            } else {
                offerPushes(box, state);
            }
            Bits.remove(boxes, box);
        }
        for (int i = 0; i < size; i++) {
            cameFrom[queue[i]] = 0;
        }
        return found;
    }

    private void offerPushes(int box, int previous) {
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int step = board.step(direction);
            int state = box * Board.DIRECTIONS + direction;
            boolean legal = Bits.has(region, box - step) && board.isFloor(box + step) && !Bits.has(boxes, box + step);
            if (legal && cameFrom[state] == 0) {
                cameFrom[state] = previous;
                queue[size++] = state;
            }
        }
    }

    private void appendPath(int last, Pushes pushes) {
        int start = pushes.size();
        for (int state = last; state != Bits.NONE; state = cameFrom[state]) {
            pushes.add(state / Board.DIRECTIONS, state % Board.DIRECTIONS);
        }
        pushes.reverseFrom(start);
    }
}
