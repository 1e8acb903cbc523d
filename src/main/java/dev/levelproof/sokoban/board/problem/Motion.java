package dev.levelproof.sokoban.board.problem;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;

/** How a box takes one step. Playing a solution backwards turns each push into a pull. */
public enum Motion {
    /** {@code @$_} becomes {@code _@$}. */
    PUSH(-1, 0),
    /** {@code $@_} becomes {@code _$@}. */
    PULL(1, 2);

    private final int stepsBefore;
    private final int stepsAfter;

    Motion(int stepsBefore, int stepsAfter) {
        this.stepsBefore = stepsBefore;
        this.stepsAfter = stepsAfter;
    }

    public Motion reversed() {
        return this == PUSH ? PULL : PUSH;
    }

    /** Where the player must stand to move a box by {@code step}. */
    public int playerBefore(int box, int step) {
        return box + stepsBefore * step;
    }

    /** Where the player stands after moving a box by {@code step}. */
    public int playerAfter(int box, int step) {
        return box + stepsAfter * step;
    }

    /** The direction from the box to the player, before and after a step in a direction. */
    public int playerSide(int direction) {
        return this == PUSH ? Board.opposite(direction) : direction;
    }

    /** The square that a step needs free besides the one where the player stands. */
    public int room(int box, int step) {
        return this == PUSH ? box + step : box + 2 * step;
    }

    /** Word {@code w} of the set of squares from which a box could step, for a player in {@code region}. */
    public long movable(int w, int step, long[] region, long[] free) {
        return Bits.shifted(region, w, stepsBefore * step) & Bits.shifted(free, w, room(0, step));
    }
}
