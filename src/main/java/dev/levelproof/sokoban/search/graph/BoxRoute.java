package dev.levelproof.sokoban.search.graph;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Blocks;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Pushes;

/** Finds the fewest pushes that take one box from one position to the next, while the others stay put. */
final class BoxRoute {
    private static final int UNSEEN = 0;

    private final Board board;
    private final Position position;
    private final Blocks blocks;
    private final long[] scratch;
    private final long[] regionAfter;

    /** A state is the box's square times four plus the direction of the push that is about to be played. */
    private final int[] cameFrom;

    private final int[] queue;
    private int size;

    BoxRoute(Problem forward) {
        board = forward.board();
        position = new Position(forward);
        blocks = new Blocks(board);
        scratch = board.newSet();
        regionAfter = board.newSet();
        cameFrom = new int[board.size() * Board.DIRECTIONS];
        queue = new int[cameFrom.length];
    }

    /**
     * Appends the pushes between two positions that differ in one box, or only in the side of it that the player is.
     */
    void append(long[] before, int playerBefore, long[] after, int playerAfter, Pushes pushes) {
        Bits.andNot(before, after, scratch);
        int from = Bits.first(scratch);
        Bits.andNot(after, before, scratch);
        int to = Bits.first(scratch);
        position.set(after, playerAfter);
        Bits.copy(position.region, regionAfter);
        position.set(before, playerBefore);
        if (from != Bits.NONE && isOnePush(from, to)) {
            pushes.add(from, board.directionOf(to - from));
            return;
        }
        for (int box : from == Bits.NONE ? Bits.squares(before) : new int[] {from}) {
            if (appendRoute(box, from == Bits.NONE ? box : to, pushes)) {
                return;
            }
        }
        throw new IllegalStateException("No pushes lead between neighbours on the search's path");
    }

    private boolean isOnePush(int from, int to) {
        int step = to - from;
        return board.step(board.directionOf(step)) == step && Bits.has(position.region, from - step) && endsWell(from);
    }

    /** Whether a player who is left on this square is in the region that the next position wants. */
    private boolean endsWell(int player) {
        return Bits.has(regionAfter, player);
    }

    private boolean appendRoute(int from, int to, Pushes pushes) {
        Bits.add(position.free, from);
        blocks.analyse(from, position.free);
        Bits.remove(position.free, from);
        size = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            if (Bits.has(position.region, from - board.step(direction))) {
                offer(from, direction, Bits.NONE);
            }
        }
        int last = searchTo(to);
        int start = pushes.size();
        for (int state = last; state != Bits.NONE; state = cameFrom[state]) {
            pushes.add(state / Board.DIRECTIONS, state % Board.DIRECTIONS);
        }
        pushes.reverseFrom(start);
        for (int i = 0; i < size; i++) {
            cameFrom[queue[i]] = UNSEEN;
        }
        return last != Bits.NONE;
    }

    /** The last push of a shortest route, or {@link Bits#NONE}. */
    private int searchTo(int to) {
        for (int i = 0; i < size; i++) {
            int player = queue[i] / Board.DIRECTIONS;
            int pushed = queue[i] % Board.DIRECTIONS;
            int box = player + board.step(pushed);
            if (box == to && endsWell(player)) {
                return queue[i];
            }
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                if (blocks.side(box, Board.opposite(direction)) == blocks.side(box, Board.opposite(pushed))) {
                    offer(box, direction, queue[i]);
                }
            }
        }
        return Bits.NONE;
    }

    private void offer(int box, int direction, int previous) {
        int state = box * Board.DIRECTIONS + direction;
        if (cameFrom[state] == UNSEEN && blocks.contains(box + board.step(direction))) {
            cameFrom[state] = previous;
            queue[size++] = state;
        }
    }
}
