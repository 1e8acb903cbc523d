package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation.Edit;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.explain.EditedLevel.Piece;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists the edits that might repair a level: short moves, and those near what is at fault, first. */
final class CandidateEdits {
    /** A large level has more moves of a box or goal than could ever be tried, so only about this many are listed. */
    private static final int MOST_MOVES = 4_000;

    /** A designer would rather keep a box's work, or a room, than give it up. */
    private static final int SIZE_OF_GIVING_AWAY = 4;

    private final EditedLevel level;
    private final Board board;
    private final Problem problem;
    private final List<Cell> lost;
    private final List<Cell> near;
    private final List<CandidateEdit> changes = new ArrayList<>();

    private CandidateEdits(EditedLevel level, Board board, List<Cell> lost, List<Cell> near, Deadline deadline) {
        this.level = level;
        this.board = board;
        this.problem = Problem.forward(board, deadline);
        this.lost = lost;
        this.near = near;
    }

    static List<CandidateEdit> of(EditedLevel level, Board board, List<Cell> lost, List<Cell> near, Deadline deadline) {
        CandidateEdits list = new CandidateEdits(level, board, lost, near, deadline);
        list.moveBoxes();
        list.removeWalls();
        list.movePlayer();
        list.moveGoals();
        list.changes.sort(Comparator.comparingInt(CandidateEdit::size));
        return list.changes;
    }

    /** Moving any other box would leave the lost ones as lost as they were. */
    private void moveBoxes() {
        for (Cell box : lost) {
            for (Cell to : floorAround(box, lost.size())) {
                if (level.hasRoomFor(Piece.BOX, to) && Bits.has(problem.live(), board.square(to))) {
                    int size = distanceToFault(box)
                            + EditedLevel.distance(box, to)
                            + (level.has(Piece.GOAL, to) ? SIZE_OF_GIVING_AWAY : 0);
                    changes.add(new CandidateEdit(Edit.MOVE_BOX, box, to, size));
                }
            }
        }
    }

    private void removeWalls() {
        for (Cell wall : level.drawing().find("#")) {
            if (beside(wall).stream().anyMatch(board::contains)) {
                changes.add(new CandidateEdit(Edit.REMOVE_WALL, wall, null, distanceToFault(wall)));
            }
        }
    }

    /** Only the player's region matters, and only a region beside a box lets play begin. */
    private void movePlayer() {
        Cell player = board.cell(board.player());
        long[] covered = board.newSet();
        problem.flood().fill(board.player(), board.boxes(), covered);
        Set<Cell> seen = new HashSet<>();
        for (Cell box : level.drawing().find(Drawing.BOXES)) {
            for (Cell to : beside(box)) {
                boolean inside = board.contains(to);
                if (!level.hasRoomFor(Piece.PLAYER, to)
                        || (inside ? Bits.has(covered, board.square(to)) : !seen.add(to))) {
                    continue;
                }
                changes.add(new CandidateEdit(
                        Edit.MOVE_PLAYER, player, to, distanceToFault(to) + (inside ? 0 : SIZE_OF_GIVING_AWAY)));
                if (inside) {
                    Bits.add(covered, board.square(to));
                    problem.flood().grow(board.boxes(), covered);
                }
            }
        }
    }

    /** A goal that is walled off can be of no use where it is, so it is the only one worth moving. */
    private void moveGoals() {
        List<Cell> walledOff = level.drawing().find(".");
        walledOff.removeIf(board::contains);
        List<Cell> goals = walledOff.isEmpty() ? board.cells(board.goals()) : walledOff;
        for (Cell goal : goals) {
            for (Cell to : floorAround(goal, goals.size())) {
                if (level.hasRoomFor(Piece.GOAL, to)) {
                    int size = EditedLevel.distance(goal, to)
                            + (walledOff.isEmpty() ? distanceToFault(to) : 0)
                            + (level.has(Piece.BOX, to) ? SIZE_OF_GIVING_AWAY : 0);
                    changes.add(new CandidateEdit(Edit.MOVE_GOAL, goal, to, size));
                }
            }
        }
    }

    /** The player's area within a square around a cell, as large as its share of the moves allows. */
    private List<Cell> floorAround(Cell centre, int sharedBy) {
        int reach = Math.max(1, (int) Math.sqrt((double) MOST_MOVES / sharedBy) / 2);
        List<Cell> cells = new ArrayList<>();
        int lastRow = Math.min(centre.row() + reach, level.rows().size() - 1);
        for (int row = Math.max(0, centre.row() - reach); row <= lastRow; row++) {
            int lastCol = Math.min(centre.col() + reach, level.rows().get(row).length() - 1);
            for (int col = Math.max(0, centre.col() - reach); col <= lastCol; col++) {
                Cell cell = new Cell(row, col);
                if (board.contains(cell)) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    private int distanceToFault(Cell cell) {
        problem.deadline().checkBeforePass(board.words());
        int least = Integer.MAX_VALUE;
        for (Cell atFault : near) {
            least = Math.min(least, EditedLevel.distance(cell, atFault));
        }
        return least;
    }

    private static List<Cell> beside(Cell cell) {
        int row = cell.row();
        int col = cell.col();
        return List.of(new Cell(row - 1, col), new Cell(row, col - 1), new Cell(row, col + 1), new Cell(row + 1, col));
    }
}
