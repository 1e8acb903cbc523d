package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import java.util.Arrays;

/**
 * The positions of a {@link TwoSidedSearch}, listed by layout of boxes. A <i>visit</i> is a layout, the player's
 * square, the side that got there, and the shortest way that this side knows.
 */
final class Visits {
    static final int NONE = 0;

    private static final int PAGE_BITS = 9;
    private static final int FIELDS = 5;
    private static final int NEXT = 0;
    private static final int PLACE = 1;
    private static final int LENGTH = 2;
    private static final int LAYOUT = 3;
    private static final int PARENT = 4;

    // A place is the player's square, the side, the mirror, whether it is closed, and the last step's direction.
    private static final int DIRECTION = 3;
    private static final int CLOSED = 4;
    private static final int MIRROR = 7;
    private static final int MIRROR_SHIFT = 3;
    private static final int SIDE_SHIFT = 6;
    private static final int PLAYER_SHIFT = 7;

    private final Work work;

    /** A layout's tag is its newest visit. */
    private final PositionTable layouts;

    private int[][] pages = new int[1][];
    private int last = NONE;

    Visits(int words, Work work) {
        this.work = work;
        layouts = new PositionTable(words, work);
        pages[0] = work.grow(new int[0], FIELDS << PAGE_BITS);
    }

    /** Records a way, and opens and returns its visit; {@link #NONE} if the visit has a way as short already. */
    int reach(long[] boxes, int player, int side, int length, int parent, int direction, int mirror) {
        int layout = layouts.intern(boxes, 0, NONE);
        int newest = (int) layouts.tag(layout);
        int place = player << PLAYER_SHIFT | side << SIDE_SHIFT;
        int visit = newest;
        while (visit != NONE && (get(visit, PLACE) & -1 << SIDE_SHIFT) != place) {
            visit = next(visit);
        }
        if (visit == NONE) {
            visit = add();
            set(visit, NEXT, newest);
            set(visit, LAYOUT, layout);
            layouts.setTag(layout, visit);
        } else if (length(visit) <= length) {
            return NONE;
        }
        set(visit, PLACE, place | mirror << MIRROR_SHIFT | direction);
        set(visit, LENGTH, length);
        set(visit, PARENT, parent);
        return visit;
    }

    private int add() {
        int page = (last + 1) >>> PAGE_BITS;
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, 2 * page);
        }
        if (pages[page] == null) {
            pages[page] = work.grow(new int[0], FIELDS << PAGE_BITS);
        }
        return ++last;
    }

    void loadBoxes(int visit, long[] into) {
        layouts.loadPieces(get(visit, LAYOUT), into);
    }

    /** The head of the list of all visits to the same layout. */
    int firstOfLayout(int visit) {
        return (int) layouts.tag(get(visit, LAYOUT));
    }

    int next(int visit) {
        return get(visit, NEXT);
    }

    int player(int visit) {
        return get(visit, PLACE) >>> PLAYER_SHIFT;
    }

    int side(int visit) {
        return get(visit, PLACE) >>> SIDE_SHIFT & 1;
    }

    int direction(int visit) {
        return get(visit, PLACE) & DIRECTION;
    }

    /** The one of the {@link Mirrors} that turned the position after the last step into this visit. */
    int mirror(int visit) {
        return get(visit, PLACE) >>> MIRROR_SHIFT & MIRROR;
    }

    int length(int visit) {
        return get(visit, LENGTH);
    }

    /** {@link #NONE} where a side begins. */
    int parent(int visit) {
        return get(visit, PARENT);
    }

    boolean isClosed(int visit) {
        return (get(visit, PLACE) & CLOSED) != 0;
    }

    void close(int visit) {
        set(visit, PLACE, get(visit, PLACE) | CLOSED);
    }

    private int get(int visit, int field) {
        return pages[visit >>> PAGE_BITS][(visit & (1 << PAGE_BITS) - 1) * FIELDS + field];
    }

    private void set(int visit, int field, int value) {
        pages[visit >>> PAGE_BITS][(visit & (1 << PAGE_BITS) - 1) * FIELDS + field] = value;
    }
}
