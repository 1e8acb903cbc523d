package dev.levelproof.sokoban.review;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.geometry.Walks;
import dev.levelproof.sokoban.board.solution.Pushes;
import java.util.List;
import java.util.Optional;

/** The level can be won in a way that its author did not intend, such as through a wall that an edit took out. */
public final class Shortcut {
    static final Rule RULE = new Rule(
            "shortcut",
            Severity.WARNING,
            "The level can be won in at least 20% fewer pushes than its stored solution, and at least two fewer.",
            "Close the shorter way, or store it as the solution if it is fair.",
            OptIn.REVIEW);

    private static final int LEAST_SAVING = 2;
    private static final int LEAST_PART = 5;

    private Shortcut() {}

    /** The finding, if an edit has cut a level's fewest pushes by enough. */
    public static Optional<Finding> afterEdit(int fewestBefore, int pushesNow) {
        return savesMuch(fewestBefore, pushesNow)
                ? Optional.of(RULE.finding("the level can be won in " + Unit.PUSHES.count(pushesNow)
                        + ", where it needed " + fewestBefore + " before the edit"))
                : Optional.empty();
    }

    private static boolean savesMuch(int intended, int found) {
        int saving = intended - found;
        return saving >= LEAST_SAVING && saving * LEAST_PART >= intended;
    }

    static Optional<Finding> inspect(Level level, Solution.Moves stored, Solution.Moves best) {
        if (!savesMuch(stored.pushes(), best.pushes())) {
            return Optional.empty();
        }
        Drawing drawing = Drawing.of(level);
        Board board = Board.of(drawing);
        long[] fresh = Bits.minus(untouchedBy(board, stored.lurd()), board.boxes());
        String shorter =
                drawing.playsAsClassic() ? keepingOff(fresh, new AddedWalls(level.rows(), board, best)) : best.lurd();
        List<Cell> needed = board.cells(Bits.minus(fresh, untouchedBy(board, shorter)));
        String message = "the level can be won in " + Unit.PUSHES.count(best.pushes())
                + ", where the stored solution takes " + stored.pushes();
        Finding finding = needed.isEmpty()
                ? whereTheyPart(message, board, Pushes.of(board, stored.lurd()), Pushes.of(board, shorter))
                : RULE.finding(
                        message + " and never uses "
                                + (needed.size() == 1 ? "the square at " + needed.get(0) : "the marked squares"),
                        needed);
        return Optional.of(finding.withSolution(shorter));
    }

    /** The same pushes, with walks that use as little of these squares as they can. What is left is what matters. */
    private static String keepingOff(long[] squares, AddedWalls walls) {
        for (int square : Bits.squares(squares)) {
            walls.addIfAvoided(square);
        }
        return walls.solution().lurd();
    }

    /** The floor that neither the player nor a pushed box ever stands on. */
    private static long[] untouchedBy(Board board, String lurd) {
        long[] untouched = board.floor().clone();
        int player = board.player();
        Bits.remove(untouched, player);
        for (int i = 0; i < lurd.length(); i++) {
            char move = lurd.charAt(i);
            int step = board.step(Walks.direction(move));
            player += step;
            Bits.remove(untouched, player);
            Bits.remove(untouched, Character.isUpperCase(move) ? player + step : player);
        }
        return untouched;
    }

    private static Finding whereTheyPart(String message, Board board, Pushes stored, Pushes shorter) {
        int same = 0;
        while (same < shorter.size()
                && stored.box(same) == shorter.box(same)
                && stored.direction(same) == shorter.direction(same)) {
            same++;
        }
        if (same == shorter.size()) {
            // Only where a win needs an exit: the stored solution could have walked there.
            return RULE.finding(
                    message + "; its last " + (stored.size() - same) + " are not needed",
                    List.of(board.cell(stored.box(same))));
        }
        Cell cell = board.cell(shorter.box(same));
        return RULE.finding(
                message + "; the shorter way turns off with push " + (same + 1) + ", of the box at " + cell,
                List.of(cell));
    }
}
