package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import java.util.Arrays;

/** The survey of a board whose floor fits one word, so that every set of squares stays in a register. */
final class OneWordSurvey extends Survey {
    private static final int BLOCKS_AT_SQUARE = 4;
    /** The boxes never cover this, as the player needs a square. */
    private static final long NEVER_JAMMED = -1L;

    private final int width;
    private final long floor;
    private final long live;
    private final long notLeftmost;
    private final long notRightmost;
    private final int[] squareOfBit = new int[Long.SIZE];
    /** By bit, the floor of each two-by-two block around it. A block full of boxes is jammed off goal. */
    private final long[] blocks = new long[BLOCKS_AT_SQUARE * Long.SIZE];

    /** Open addressing by the boxes, at most half full. A slot has a position's number plus one; 0 is empty. */
    private int[] slots;
    /** For each position its boxes, then the player's region. */
    private long[] positions;

    private int size;

    OneWordSurvey(NaiveHeuristic heuristic, Window window, SurveyMemory memory) {
        super(heuristic, memory);
        slots = memory.slots;
        positions = memory.positions;
        Arrays.fill(slots, 0);
        Board board = heuristic.board();
        width = window.width();
        floor = window.word(board.floor());
        live = window.word(heuristic.problem().live());
        notLeftmost = ~window.column(0);
        notRightmost = ~window.column(width - 1);
        long goals = window.word(board.goals());
        int down = board.stride();
        for (int square : Bits.squares(board.floor())) {
            int bit = window.bit(square);
            squareOfBit[bit] = square;
            for (int i = 0; i < BLOCKS_AT_SQUARE; i++) {
                long block = blockFrom(square - i % 2 - i / 2 * down, board, window);
                blocks[BLOCKS_AT_SQUARE * bit + i] = (block & ~goals) == 0 ? NEVER_JAMMED : block;
            }
        }
        number(window.word(board.boxes()), 1L << window.bit(board.player()), 0);
    }

    private static long blockFrom(int topLeft, Board board, Window window) {
        long block = 0;
        for (int i = 0; i < BLOCKS_AT_SQUARE; i++) {
            int square = topLeft + i % 2 + i / 2 * board.stride();
            block |= board.isFloor(square) ? 1L << window.bit(square) : 0;
        }
        return block;
    }

    @Override
    void expand(int source) {
        long boxes = positions[2 * source];
        long region = positions[2 * source + 1];
        long room = live & ~boxes;
        long inRow = boxes & notLeftmost & notRightmost;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            // Up, right, down and left, as on the board.
            int step = (direction % 2 == 0 ? width : 1) * (direction == 0 || direction == 3 ? -1 : 1);
            int shift = Math.abs(step);
            long movable = (direction % 2 == 0 ? boxes : inRow)
                    & (step > 0 ? region << shift & room >>> shift : region >>> shift & room << shift);
            for (; movable != 0; movable &= movable - 1) {
                int from = Long.numberOfTrailingZeros(movable);
                int to = from + step;
                long after = boxes ^ 1L << from ^ 1L << to;
                if (isJammed(to, after)) {
                    continue;
                }
                // Unless the box enters the player's region, that can only grow.
                int target = number(after, 1L << from, region & ((region >>> to & 1) - 1));
                if (!addPush(source, target, squareOfBit[from], squareOfBit[to])) {
                    return;
                }
            }
        }
    }

    private boolean isJammed(int bit, long boxes) {
        int at = BLOCKS_AT_SQUARE * bit;
        return (blocks[at] & ~boxes) == 0
                || (blocks[at + 1] & ~boxes) == 0
                || (blocks[at + 2] & ~boxes) == 0
                || (blocks[at + 3] & ~boxes) == 0;
    }

    /** The number of a position. Only a new one is flooded, from the player and what is known to be reachable. */
    private int number(long boxes, long player, long reachable) {
        int slot = home(boxes);
        for (; slots[slot] != 0; slot = (slot + 1) & (slots.length - 1)) {
            int known = slots[slot] - 1;
            if (positions[2 * known] == boxes && (positions[2 * known + 1] & player) != 0) {
                return known;
            }
        }
        positions[2 * size] = boxes;
        positions[2 * size + 1] = flood(player | reachable, floor & ~boxes);
        slots[slot] = ++size;
        if (2 * size == slots.length) {
            grow();
        }
        return size - 1;
    }

    private int home(long boxes) {
        return (int) ((boxes * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(slots.length - 1L));
    }

    private void grow() {
        slots = new int[2 * slots.length];
        positions = Arrays.copyOf(positions, slots.length);
        for (int number = 0; number < size; number++) {
            int slot = home(positions[2 * number]);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = number + 1;
        }
    }

    private long flood(long seeds, long free) {
        long fromLeft = free & notLeftmost;
        long fromRight = free & notRightmost;
        long region = seeds;
        long before;
        do {
            region |= (region << 1 & fromLeft) | (region >>> 1 & fromRight);
            region |= (region << width | region >>> width) & free;
            before = region;
            region |= (region << 1 & fromLeft) | (region >>> 1 & fromRight);
            region |= (region << width | region >>> width) & free;
        } while (region != before);
        return region;
    }
}
