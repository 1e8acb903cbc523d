package dev.levelproof.sokoban.review;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import java.util.List;
import java.util.Optional;

/** A box on a goal that neither has to move nor is in the way: a wall would do in its place, and so would floor. */
final class IdleBox {
    static final Rule RULE = new Rule(
            "idle-box",
            Severity.NOTE,
            "A box on a goal need never move, and the fewest pushes are the same without box and goal.",
            "Take the box and its goal away or put them in the way, unless they are there to mislead or for the look.",
            OptIn.REVIEW);

    private IdleBox() {}

    static boolean mayApplyTo(Board board) {
        return Bits.intersect(board.boxes(), board.goals());
    }

    /** Each box of the finding is idle by itself, and so are all of them together. */
    static Optional<Finding> inspect(List<String> rows, Solution.Moves fewest, PushSearch search) {
        Board board = Board.of(rows);
        AddedWalls idle = new AddedWalls(rows, board, fewest);
        for (int box : Bits.squares(board.boxes())) {
            if (!Bits.has(board.goals(), box) || !idle.addIfSpare(box, search)) {
                continue;
            }
            long[] alone = board.newSet();
            Bits.add(alone, box);
            String lurd = idle.solution().lurd();
            boolean changesNothing = isFewest(lurd, AddedWalls.redrawn(rows, board, alone, ' '), search)
                    && (Bits.count(idle.squares()) == 1
                            || isFewest(lurd, AddedWalls.redrawn(rows, board, idle.squares(), ' '), search));
            if (!changesNothing) {
                idle.remove(box);
            }
        }
        List<Cell> boxes = board.cells(idle.squares());
        if (boxes.isEmpty()) {
            return Optional.empty();
        }
        String message = boxes.size() == 1
                ? "the box at " + boxes.get(0) + " need never move, and without it and its goal"
                : "the " + boxes.size() + " marked boxes need never move, and without them and their goals";
        return Optional.of(RULE.finding(message + " the fewest pushes are still " + fewest.pushes(), boxes)
                .withSolution(idle.solution().lurd()));
    }

    private static boolean isFewest(String lurd, Level edited, PushSearch search) {
        Solution.Moves best = search.shorten(edited, lurd);
        return best.optimal() != null && best.pushes() == new Solution.Moves(lurd, null).pushes();
    }
}
