package dev.levelproof.pack.read.layered;

import dev.levelproof.level.Cell;
import dev.levelproof.level.notation.Tile;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Where an object is drawn, measured in cells.
 *
 * @param feet the places, each no larger than a cell, on which it may be taken to stand
 * @param sprite whether it is a picture that may reach past the cell on which it stands, and not a stretched area
 */
public record Figure(Outline outline, List<Outline> feet, boolean sprite) {
    /** A shape that has no foot. */
    public Figure(Outline outline) {
        this(outline, List.of(), false);
    }

    public Figure map(UnaryOperator<Point> move) {
        return new Figure(
                outline.map(move), feet.stream().map(foot -> foot.map(move)).toList(), sprite);
    }

    /** The cell on which it stands, if those of its feet that are on a cell agree. */
    @Nullable
    Cell foot() {
        List<Cell> cells = feet.stream()
                .map(Outline::soleCell)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        return cells.size() == 1 ? cells.get(0) : null;
    }

    /** The cells that it takes up as a tile of this role; none if that is in doubt. */
    List<Cell> cellsAs(Tile.Role role) {
        Cell sole = outline.soleCell();
        if (sole != null) {
            return List.of(sole);
        }
        Cell foot = sprite || role == Tile.Role.PLAYER || role == Tile.Role.ENEMY ? foot() : null;
        if (!isPiece(role) && outline.followsGrid()) {
            List<Cell> covered = outline.cellsInside();
            // A tall picture of a wall may be a pillar on one cell or a wall on several.
            return foot != null && covered.size() > 1 ? List.of() : covered;
        }
        return foot == null ? List.of() : List.of(foot);
    }

    /** The cells that come nearest, for a user who has said that shapes do not matter. */
    List<Cell> nearestCellsAs(Tile.Role role) {
        List<Cell> covered = sprite || isPiece(role) ? List.of() : outline.cellsInside();
        return covered.isEmpty() ? List.of(nearestCell()) : covered;
    }

    Cell nearestCell() {
        return (feet.isEmpty() ? outline : feet.get(0)).middle().cell();
    }

    /** Whether tiles of this role are counted one by one, so that a large one is not several. */
    static boolean isPiece(Tile.Role role) {
        return role == Tile.Role.PLAYER
                || role == Tile.Role.BOX
                || role == Tile.Role.FILLED_GOAL
                || role == Tile.Role.ENEMY;
    }
}
