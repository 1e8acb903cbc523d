package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.geometry.WalkLengths;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Saves walking by playing the same pushes in another order. It exchanges two stretches of the solution that follow
 * each other, so what comes before and after them stays as it is. A stretch begins and ends where the player walks.
 *
 * <p>A layout here holds the boxes and the open pits, as both block the way.
 */
public final class Reorderer {
    /** The most pushes in either stretch. */
    private static final int LONGEST_STRETCH = 96;

    // The kinds of push.
    private static final int PLAIN = 0;
    private static final int INTO_PIT = 1;
    private static final int OFF_FILLED_PIT = 2;

    private final Board board;
    private final Work work;
    private final long[] pits;
    private final boolean keepsLastPush;
    private final WalkLengths walks;
    private final long[] boxes;
    private final long[] tried;
    private final long[] walked;

    /** By square, the walks from it on the empty floor; measured when first wanted. */
    private final int[][] apart;

    // The solution in hand: for each push, its box, its step, what it does to pits and the walk before it.
    private int size;
    private int[] box = new int[0];
    private int[] step = new int[0];
    private int[] kind = new int[0];
    private int[] walk = new int[0];
    private final int[] newWalk = new int[2 * LONGEST_STRETCH + 1];

    Reorderer(Board board, Work work) {
        this(board, board.newSet(), false, work);
    }

    /** For other rulesets. Where a walk to an exit follows the last push, that push should stay the last. */
    public Reorderer(Board board, long[] pits, boolean keepsLastPush, Work work) {
        this.pits = pits;
        this.keepsLastPush = keepsLastPush;
        this.board = board;
        this.work = work;
        walks = new WalkLengths(board, work);
        boxes = board.newSet();
        tried = board.newSet();
        walked = board.newSet();
        apart = new int[board.size()][];
    }

    /** The ticks at which work on shorter walks that begins now should end. */
    public static long endOfShare(Tuning tuning, Work work) {
        return work.ticks()
                + tuning.ticks(Parameter.WALKS_LEAST_TICKS)
                + (long) (tuning.get(Parameter.WALKS_SHARE) * work.ticks());
    }

    /**
     * Exchanges stretches until none gains or the work has reached {@code endTicks}.
     *
     * @return {@code null} if no exchange gained, and shortest walks alone do not beat {@code knownMoves}
     */
    public @Nullable Pushes reorder(Pushes solution, int knownMoves, long endTicks) {
        load(solution);
        int exchanges = 0;
        for (int before = -1; before < exchanges; ) {
            before = exchanges;
            Bits.or(board.boxes(), pits, boxes);
            for (int first = 0; first < size && work.ticks() < endTicks; first++) {
                while (isCut(first) && exchangeFrom(first)) {
                    exchanges++;
                }
                play(first, boxes);
            }
        }
        Pushes pushes = new Pushes();
        int moves = size;
        for (int i = 0; i < size; i++) {
            pushes.add(box[i], board.directionOf(step[i]));
            moves += walk[i];
        }
        return exchanges > 0 || moves < knownMoves ? pushes : null;
    }

    private void load(Pushes solution) {
        size = solution.size();
        box = new int[size];
        step = new int[size];
        kind = new int[size];
        walk = new int[size + 1];
        Bits.or(board.boxes(), pits, boxes);
        for (int i = 0; i < size; i++) {
            box[i] = solution.box(i);
            step[i] = board.step(solution.direction(i));
            walk[i] = walks.between(playerBefore(i), box[i] - step[i], boxes, Integer.MAX_VALUE);
            kind[i] = (Bits.has(boxes, box[i] + step[i]) ? INTO_PIT : PLAIN)
                    | (Bits.has(pits, box[i]) ? OFF_FILLED_PIT : PLAIN);
            play(i, boxes);
        }
    }

    private void play(int push, long[] layout) {
        Bits.remove(layout, box[push]);
        if ((kind[push] & INTO_PIT) == 0) {
            Bits.add(layout, box[push] + step[push]);
        } else {
            Bits.remove(layout, box[push] + step[push]);
        }
    }

    private int playerBefore(int push) {
        return push == 0 ? board.player() : box[push - 1];
    }

    private boolean isCut(int push) {
        return push == 0 || push == size || walk[push] > 0;
    }

    /** Makes the first exchange that gains, of those whose first stretch begins with this push. */
    private boolean exchangeFrom(int first) {
        int movable = keepsLastPush ? size - 1 : size;
        int tries = 0;
        for (int second = first + 1; second < Math.min(size, first + LONGEST_STRETCH + 1); second++) {
            if (!isCut(second) || !fits(second, boxes)) {
                continue;
            }
            Bits.copy(boxes, tried);
            int saved = walk[first] + walk[second] - leastWalk(playerBefore(first), second);
            for (int end = second; end < Math.min(movable, second + LONGEST_STRETCH) && fits(end, tried); ) {
                play(end, tried);
                end++;
                tries++;
                // Only the three walks at the joints are expected to change.
                if (isCut(end)
                        && fits(first, tried)
                        && saved + walk[end] > leastWalk(box[end - 1], first) + leastWalk(box[second - 1], end)
                        && fillsPitsFirst(first, second, end)
                        && gains(first, second, end)) {
                    exchange(first, second, end);
                    return true;
                }
            }
        }
        work.spend(Cost.REORDER_PUSH, tries + Math.min(size - first, LONGEST_STRETCH) / 2);
        return false;
    }

    /** Whether a push could be made if the player could get to it. */
    private boolean fits(int push, long[] layout) {
        return Bits.has(layout, box[push])
                && Bits.has(layout, box[push] + step[push]) == ((kind[push] & INTO_PIT) != 0)
                && !Bits.has(layout, box[push] - step[push]);
    }

    /** A layout does not tell a box from an open pit, so no push off a pit may come before the one that fills it. */
    private boolean fillsPitsFirst(int first, int second, int end) {
        for (int off = second; off < end; off++) {
            for (int into = first; into < second && (kind[off] & OFF_FILLED_PIT) != 0; into++) {
                if ((kind[into] & INTO_PIT) != 0 && box[into] + step[into] == box[off]) {
                    return false;
                }
            }
        }
        return true;
    }

    private int leastWalk(int from, int push) {
        if (push == size) {
            return 0;
        }
        if (apart[from] == null) {
            int[] lengths = work.grow(new int[0], board.size());
            walks.measureAll(from, lengths);
            apart[from] = lengths;
        }
        return apart[from][box[push] - step[push]];
    }

    /** Plays the exchange and the push after it, and leaves their walks in {@link #newWalk}. */
    private boolean gains(int first, int second, int end) {
        int count = Math.min(end + 1, size) - first;
        int left = -1;
        for (int i = first; i < first + count; i++) {
            left += walk[i];
        }
        work.spend(Cost.REORDER_PUSH, count);
        Bits.copy(boxes, walked);
        int player = playerBefore(first);
        for (int i = 0; i < count; i++) {
            int push = i < end - second ? second + i : i < end - first ? first + i - (end - second) : end;
            newWalk[i] = fits(push, walked)
                    ? walks.between(player, box[push] - step[push], walked, left)
                    : WalkLengths.TOO_FAR;
            left -= newWalk[i];
            if (left < 0 || newWalk[i] == WalkLengths.TOO_FAR) {
                return false;
            }
            play(push, walked);
            player = box[push];
        }
        return true;
    }

    private void exchange(int first, int second, int end) {
        rotate(box, first, second, end);
        rotate(step, first, second, end);
        rotate(kind, first, second, end);
        System.arraycopy(newWalk, 0, walk, first, Math.min(end + 1, size) - first);
    }

    private static void rotate(int[] values, int first, int second, int end) {
        int[] front = Arrays.copyOfRange(values, first, second);
        System.arraycopy(values, second, values, first, end - second);
        System.arraycopy(front, 0, values, end - front.length, front.length);
    }
}
