package dev.levelproof.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a Sokoban level is lost, and how to mend it.
 *
 * @param lostBoxes boxes that are proved unable to all reach goals even with every other box taken away; empty if
 *     none were found within the effort
 * @param minimal whether it is also proved that the rest can reach goals once any one of them is taken away
 * @param repair a one-cell edit that makes the level solvable, if one was found
 */
public record Explanation(
        List<Cell> lostBoxes, boolean minimal, @Nullable Repair repair) {

    public Explanation {
        lostBoxes = List.copyOf(lostBoxes);
    }

    /** What a repair changes. */
    public enum Edit {
        REMOVE_WALL,
        MOVE_BOX,
        MOVE_GOAL,
        MOVE_PLAYER
    }

    /**
     * An edit, with a replayed solution of the edited level as its proof.
     *
     * @param to where the thing goes; {@code null} for a wall that is removed
     */
    public record Repair(Edit edit, Cell cell, @Nullable Cell to, String solution) {
        /** The edit in a designer's words. */
        public String describe() {
            return switch (edit) {
                case REMOVE_WALL -> "remove the wall at " + cell;
                case MOVE_BOX -> "move the box from " + cell + " to " + to;
                case MOVE_GOAL -> "move the goal from " + cell + " to " + to;
                case MOVE_PLAYER -> "move the player from " + cell + " to " + to;
            };
        }
    }
}
