package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.sokoban.board.Drawing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** With the boxes taken away, the player must not be able to leave the drawing. */
final class OpenWall extends Check<Drawing> {
    private static final Rule RULE = new Rule(
            "open-wall",
            Severity.ERROR,
            "The player could walk off the board.",
            "Close the gap with a wall (#). If the edge of the grid stops the player, add the note \"Edge: wall\".");

    OpenWall() {
        super(RULE);
    }

    @Override
    Optional<Finding> inspect(Drawing drawing) {
        if (drawing.ruleset().edgeIsWall() || drawing.isEnclosed()) {
            return Optional.empty();
        }
        List<Cell> gaps = new ArrayList<>();
        for (int index : drawing.playersArea()) {
            int row = index / drawing.width();
            int col = index % drawing.width();
            if (isOutside(drawing, row - 1, col)
                    || isOutside(drawing, row + 1, col)
                    || isOutside(drawing, row, col - 1)
                    || isOutside(drawing, row, col + 1)) {
                gaps.add(new Cell(row, col));
            }
        }
        if (gaps.isEmpty()) {
            throw new IllegalStateException("An area that reaches the edge has a cell beside the outside");
        }
        // A top row that is mostly open is no slip: the game has no outer wall.
        boolean unwalled = gaps.stream().filter(cell -> cell.row() == 0).count() * 2 > drawing.width();
        String remedy =
                "close the wall" + (unwalled || drawing.ruleset().stated() ? ", or add the note \"Edge: wall\"" : "");
        Cell gap = gaps.get(0);
        return Optional.of(RULE.finding("the player can leave the board at " + gap + "; " + remedy, List.of(gap)));
    }

    /** Blank to an edge both along its row and along its column: so the cell reported is the gap, not its row. */
    private static boolean isOutside(Drawing drawing, int row, int col) {
        return !drawing.contains(row, col)
                || ((isBlankToEdge(drawing, row, col, 0, 1) || isBlankToEdge(drawing, row, col, 0, -1))
                        && (isBlankToEdge(drawing, row, col, 1, 0) || isBlankToEdge(drawing, row, col, -1, 0)));
    }

    private static boolean isBlankToEdge(Drawing drawing, int row, int col, int down, int right) {
        for (int i = 0; drawing.contains(row + i * down, col + i * right); i++) {
            if (drawing.at(row + i * down, col + i * right) != ' ') {
                return false;
            }
        }
        return true;
    }
}
