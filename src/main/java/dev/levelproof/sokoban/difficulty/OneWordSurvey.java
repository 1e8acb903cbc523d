package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import java.util.Arrays;

/** The survey of a board whose floor fits one word, so that every set of squares stays in a register. */
final class OneWordSurvey extends Survey {
    private final int width;
    private final long floor;
    private final long live;
    private final long notLeftmost;
    private final long notRightmost;
    private final int[] squareOfBit = new int[Long.SIZE];
    private final Block upLeft;
    private final Block upRight;
    private final Block downLeft;
    private final Block downRight;

    /** The pushes out of the position in hand, each as the box's bit plus its step times the bits in a word. */
    private final int[] pushes = new int[Board.DIRECTIONS * Long.SIZE];

    /** Open addressing by the boxes, at most half full. A slot has a position's number plus one; 0 is empty. */
    private int[] slots;
    /** For each position its boxes, then the player's region. */
    private long[] positions;

    private int size;

    /**
     * For all squares at once, the two-by-two block that lies towards one of their corners. Each word holds the squares
     * whose block has a wall in that place. The window's edge counts as wall, which hides any bit that wraps round.
     *
     * @param needsGoal the squares whose block has floor that is no goal
     */
    private record Block(long wallBeside, long wallAcross, long wallDiagonal, long needsGoal) {
        /** The squares on which one more box would jam the block, given those that have a box in each place. */
        long jams(long boxBeside, long boxAcross, long boxDiagonal) {
            return (wallBeside | boxBeside) & (wallAcross | boxAcross) & (wallDiagonal | boxDiagonal) & needsGoal;
        }
    }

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
        for (int square : Bits.squares(board.floor())) {
            squareOfBit[window.bit(square)] = square;
        }
        long notGoals = floor & ~window.word(board.goals());
        upLeft = block(true, true, notGoals);
        upRight = block(true, false, notGoals);
        downLeft = block(false, true, notGoals);
        downRight = block(false, false, notGoals);
        number(window.word(board.boxes()), 1L << window.bit(board.player()), 0);
    }

    private Block block(boolean up, boolean left, long notGoals) {
        long floorBeside = beside(floor, left);
        long notGoalsInRow = notGoals | beside(notGoals, left);
        return new Block(
                ~floorBeside, ~across(floor, up), ~across(floorBeside, up), notGoalsInRow | across(notGoalsInRow, up));
    }

    /** The squares whose neighbour to the left, or else to the right, is in a set. */
    private long beside(long squares, boolean left) {
        return left ? squares << 1 & notLeftmost : squares >>> 1 & notRightmost;
    }

    /** Likewise above or below. It shifts in two steps, as Java takes a shift by a whole word for none. */
    private long across(long squares, boolean up) {
        return up ? squares << (width - 1) << 1 : squares >>> (width - 1) >>> 1;
    }

    @Override
    void expand(int source) {
        long boxes = positions[2 * source];
        long region = positions[2 * source + 1];
        int count = listPushes(boxes, region);
        for (int i = 0; i < count; i++) {
            int from = pushes[i] & (Long.SIZE - 1);
            int to = from + (pushes[i] >> 6);
            // Unless the box enters the player's region, that can only grow.
            int target = number(boxes ^ 1L << from ^ 1L << to, 1L << from, region & ((region >>> to & 1) - 1));
            if (!addPush(source, target, squareOfBit[from], squareOfBit[to])) {
                return;
            }
        }
    }

    /** A push frees the square behind the box, so only the two blocks ahead of it can jam. */
    private int listPushes(long boxes, long region) {
        long above = boxes << width;
        long below = boxes >>> width;
        long jamsUpLeft = upLeft.jams(boxes << 1, above, above << 1);
        long jamsUpRight = upRight.jams(boxes >>> 1, above, boxes << (width - 1));
        long jamsDownLeft = downLeft.jams(boxes << 1, below, boxes >>> (width - 1));
        long jamsDownRight = downRight.jams(boxes >>> 1, below, below >>> 1);
        long room = live & ~boxes;
        long inRow = boxes & notLeftmost & notRightmost;
        int count = list(boxes & region >>> width & (room & ~(jamsUpLeft | jamsUpRight)) << width, -width, 0);
        count = list(inRow & region << 1 & (room & ~(jamsUpRight | jamsDownRight)) >>> 1, 1, count);
        count = list(boxes & region << width & (room & ~(jamsDownLeft | jamsDownRight)) >>> width, width, count);
        return list(inRow & region >>> 1 & (room & ~(jamsUpLeft | jamsDownLeft)) << 1, -1, count);
    }

    /** Writes two entries whether or not there are so many, which spares a branch that cannot be predicted. */
    private int list(long movable, int step, int count) {
        int end = count + Long.bitCount(movable);
        long left = movable;
        int at = count;
        do {
            pushes[at++] = step * Long.SIZE + Long.numberOfTrailingZeros(left);
            left &= left - 1;
            pushes[at++] = step * Long.SIZE + Long.numberOfTrailingZeros(left);
            left &= left - 1;
        } while (left != 0);
        return end;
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
        return add(slot, boxes, player | reachable);
    }

    private int add(int slot, long boxes, long reachable) {
        positions[2 * size] = boxes;
        positions[2 * size + 1] = flood(reachable, floor & ~boxes);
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
