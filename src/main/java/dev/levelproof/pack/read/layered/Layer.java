package dev.levelproof.pack.read.layered;

import dev.levelproof.pack.board.Thing;
import dev.levelproof.pack.io.PlainText;

/**
 * A layer of a map, with all that it inherits from the groups around it.
 *
 * @param offset how far it is drawn from the grid, in cells
 * @param raised whether the offset may stand for height above the ground, and not for a place on it
 */
public record Layer(String name, int line, boolean hidden, Point offset, boolean raised) {
    public Layer {
        name = Thing.clipped(name);
    }

    /** As in "the layer 'Walls'". */
    public String label() {
        return "the layer '" + PlainText.title(name) + "'";
    }

    /** The same layer, for things that are drawn this much further off. */
    public Layer movedBy(Point cells) {
        return new Layer(name, line, hidden, offset.plus(cells), raised);
    }

    public Layer asHidden() {
        return new Layer(name, line, true, offset, raised);
    }

    /** The whole cells by which it is moved. */
    Point shift() {
        return raised ? Point.ZERO : offset.rounded();
    }

    /** What is left of the offset besides the {@link #shift}. */
    double misfit() {
        return offset.minus(shift()).reach();
    }

    /** Whether it is in doubt which cells it is on. An offset of less than half a cell only gives a look of depth. */
    boolean isAdrift() {
        return raised || (misfit() > Outline.SLACK && offset.reach() >= 0.5);
    }
}
