package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.analysis.GameSlice;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.Scene;
import java.util.Arrays;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Numbers the parts of a board.
 *
 * <p>Each cell has some <i>slots</i>, and each slot holds exactly one <i>value</i>. A layer that is played has a slot
 * for its object, one for its movement, and in games with checkpoints one for its saved object. Each value belongs to
 * one slot, whose first value means "nothing". A <i>place</i> is a slot of one cell, and a <i>fact</i> is a value in
 * one cell; both keep the cell in their low bits.
 */
public final class SlotLayout {
    static final int ABSENT = -1;
    private static final int MOVEMENTS = Movement.values().length;

    private final int width;
    private final int height;
    private final int cellBits;
    private final int playedLayers;
    private final int objectValues;
    private final int[] slotOfLayer;
    private final int[] valueOfObject;
    private final int[] emptyOfSlot;
    private final int[] slotOfValue;

    SlotLayout(GameSlice slice, Scene level, boolean saves) {
        Cast cast = slice.rules().cast();
        this.width = level.width();
        this.height = level.height();
        this.cellBits = Integer.SIZE - Integer.numberOfLeadingZeros(width * height - 1);
        this.playedLayers = slice.layers().size();
        this.slotOfLayer = new int[cast.layers().size()];
        this.valueOfObject = new int[cast.objects().size()];
        Arrays.fill(slotOfLayer, ABSENT);
        Arrays.fill(valueOfObject, ABSENT);
        IntStack sizes = new IntStack();
        int values = 0;
        for (int layer : new TreeSet<>(slice.layers())) {
            slotOfLayer[layer] = sizes.size();
            sizes.add(1 + cast.layers().get(layer).size());
            values++;
            for (int object : cast.layers().get(layer).stream().toArray()) {
                valueOfObject[object] = values++;
            }
        }
        slice.standIns().forEach((object, twin) -> valueOfObject[object] = valueOfObject[twin]);
        this.objectValues = values;
        IntStream.range(0, playedLayers).forEach(slot -> sizes.add(MOVEMENTS));
        IntStream.range(0, saves ? playedLayers : 0).forEach(slot -> sizes.add(sizes.get(slot)));
        this.slotOfValue = IntStream.range(0, sizes.size())
                .flatMap(slot -> IntStream.range(0, sizes.get(slot)).map(unused -> slot))
                .toArray();
        this.emptyOfSlot = new int[sizes.size()];
        Arrays.setAll(emptyOfSlot, slot -> slot == 0 ? 0 : emptyOfSlot[slot - 1] + sizes.get(slot - 1));
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    public int cells() {
        return width * height;
    }

    /** The longs of one bitboard. */
    public int words() {
        return (cells() + Long.SIZE - 1) >>> 6;
    }

    public int places() {
        return emptyOfSlot.length << cellBits;
    }

    public int values() {
        return slotOfValue.length;
    }

    /** The object slots come first, one for each layer that is played. */
    int objectSlots() {
        return playedLayers;
    }

    /** Or {@link #ABSENT} if the layer is not played. */
    int objectSlot(int layer) {
        return slotOfLayer[layer];
    }

    int movementSlot(int objectSlot) {
        return objectSlot + playedLayers;
    }

    int savedSlot(int objectSlot) {
        return objectSlot + 2 * playedLayers;
    }

    boolean isMovementValue(int value) {
        return value >= objectValues && value < objectValues + playedLayers * MOVEMENTS;
    }

    /** Or {@link #ABSENT} if the object's layer is not played. */
    public int valueOf(int object) {
        return valueOfObject[object];
    }

    int valueOf(int objectSlot, Movement movement) {
        return objectValues + objectSlot * MOVEMENTS + movement.index();
    }

    /** What to add to an object's value for the value of its saved copy. */
    int savedOffset() {
        return objectValues + playedLayers * MOVEMENTS;
    }

    int empty(int slot) {
        return emptyOfSlot[slot];
    }

    /** Whether a value means "nothing". */
    public boolean isEmpty(int value) {
        return emptyOfSlot[slotOfValue[value]] == value;
    }

    int place(int slot, int cell) {
        return slot << cellBits | cell;
    }

    int slotOfPlace(int place) {
        return place >>> cellBits;
    }

    int slotOfValue(int value) {
        return slotOfValue[value];
    }

    public int cellOf(int placeOrFact) {
        return placeOrFact & (1 << cellBits) - 1;
    }

    public int fact(int value, int cell) {
        return value << cellBits | cell;
    }

    public int valueOfFact(int fact) {
        return fact >>> cellBits;
    }

    public int placeOfFact(int fact) {
        return place(slotOfValue[valueOfFact(fact)], cellOf(fact));
    }

    /** What to add to a cell for its neighbour. */
    int stride(Movement direction) {
        return direction.rows() + direction.columns() * height;
    }

    /** How many steps can be made from a cell before the edge. */
    int room(int cell, Movement direction) {
        return switch (direction) {
            case UP -> cell % height;
            case DOWN -> height - 1 - cell % height;
            case LEFT -> cell / height;
            case RIGHT -> width - 1 - cell / height;
            case STATIONARY, ACTION -> 0;
        };
    }
}
