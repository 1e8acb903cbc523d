package dev.levelproof.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a Sokoban level is lost, and how to repair it.
 *
 * @param lostBoxes boxes that are proved unable to all reach goals even with every other box taken away; empty if
 *     none were found within the effort
 * @param minimal whether it is also proved that the rest can reach goals once any one of them is taken away
 * @param repair a one-cell edit that makes the level solvable, if one was found
 * @param lostGoals goals that are proved impossible to fill together, whichever boxes are used; often empty
 * @param lostRoom squares that are proved unable to get boxes on their goals and nowhere else without a deadlock, in
 *     the room or outside it; often empty
 */
public record Explanation(
        List<Cell> lostBoxes, boolean minimal, @Nullable Repair repair, List<Cell> lostGoals, List<Cell> lostRoom) {

    public Explanation {
        lostBoxes = List.copyOf(lostBoxes);
        lostGoals = List.copyOf(lostGoals);
        lostRoom = List.copyOf(lostRoom);
    }

    public Explanation(List<Cell> lostBoxes, boolean minimal, @Nullable Repair repair) {
        this(lostBoxes, minimal, repair, List.of(), List.of());
    }

    /** The boxes at fault or, failing those, the goals or the room. */
    public List<Cell> cellsAtFault() {
        return !lostBoxes.isEmpty() ? lostBoxes : !lostGoals.isEmpty() ? lostGoals : lostRoom;
    }

    public Explanation withRepair(Repair other) {
        return new Explanation(lostBoxes, minimal, other, lostGoals, lostRoom);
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
     * @param undo whether it takes back an edit, so that the level's earlier solution works again
     */
    public record Repair(Edit edit, Cell cell, @Nullable Cell to, String solution, boolean undo) {

        public Repair(Edit edit, Cell cell, @Nullable Cell to, String solution) {
            this(edit, cell, to, solution, false);
        }
        /** The edit in a designer's words. */
        public String describe() {
            String change = switch (edit) {
                case REMOVE_WALL -> "remove the wall at " + cell;
                case MOVE_BOX -> "move the box from " + cell + " to " + to;
                case MOVE_GOAL -> "move the goal from " + cell + " to " + to;
                case MOVE_PLAYER -> "move the player from " + cell + " to " + to;
            };
            return undo ? "undo the edit: " + change : change;
        }
    }
}
