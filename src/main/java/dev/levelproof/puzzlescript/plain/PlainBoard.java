package dev.levelproof.puzzlescript.plain;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A board in the middle of a turn: for each layer of each cell, its object and its movement. */
final class PlainBoard {
    static final int NOTHING = -1;

    private final Cast cast;
    private final Scene shape;
    private final int layers;
    private final short[] occupants;
    private final Movement[] movements;

    /** How many there are of each object, and of each movement, so that most rules can be passed over at once. */
    private final int[] objectCounts;

    private final int[] movementCounts = new int[Movement.values().length];

    PlainBoard(Cast cast, Scene scene) {
        this.cast = cast;
        this.shape = scene;
        this.layers = cast.layers().size();
        this.occupants = new short[scene.cells().size() * layers];
        this.movements = new Movement[occupants.length];
        this.objectCounts = new int[cast.objects().size()];
        Arrays.fill(occupants, (short) NOTHING);
        Arrays.fill(movements, Movement.STATIONARY);
        for (int cell = 0; cell < cells(); cell++) {
            ObjectSet contents = scene.cells().get(cell);
            for (int object = contents.first(); object >= 0; object = contents.after(object)) {
                put(cell, cast.layerOf(object), object);
            }
        }
    }

    /** The objects of a board at one moment. */
    static final class Copy {
        private final short[] occupants;

        private Copy(short[] occupants) {
            this.occupants = occupants;
        }

        int bytes() {
            return occupants.length * Short.BYTES;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Copy copy && Arrays.equals(occupants, copy.occupants);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(occupants);
        }
    }

    Copy copy() {
        return new Copy(occupants.clone());
    }

    /** Goes back to a copy, with everything at rest. */
    void restore(Copy copy) {
        for (int at = 0; at < occupants.length; at++) {
            if (occupants[at] != copy.occupants[at]) {
                put(at / layers, at % layers, copy.occupants[at]);
            }
        }
        stopEverything();
    }

    void stopEverything() {
        Arrays.fill(movements, Movement.STATIONARY);
        Arrays.fill(movementCounts, 0);
    }

    Scene shape() {
        return shape;
    }

    int cells() {
        return shape.cells().size();
    }

    int layers() {
        return layers;
    }

    int occupant(int cell, int layer) {
        return occupants[cell * layers + layer];
    }

    boolean holds(int cell, int object) {
        return occupant(cell, cast.layerOf(object)) == object;
    }

    boolean holdsAny(int cell, ObjectSet objects) {
        for (int object = objects.first(); object >= 0; object = objects.after(object)) {
            if (holds(cell, object)) {
                return true;
            }
        }
        return false;
    }

    boolean matches(int cell, Selector selector) {
        return holdsAny(cell, selector.objects())
                && (!selector.all() || selector.objects().stream().allMatch(object -> holds(cell, object)));
    }

    boolean hasAnywhere(ObjectSet objects) {
        for (int object = objects.first(); object >= 0; object = objects.after(object)) {
            if (objectCounts[object] > 0) {
                return true;
            }
        }
        return false;
    }

    boolean hasAnywhere(Movement movement) {
        return movement == Movement.STATIONARY || movementCounts[movement.index()] > 0;
    }

    /** Puts an object, or {@link #NOTHING}, in place of what a layer holds, and tells whether that is a change. */
    boolean put(int cell, int layer, int object) {
        int old = occupant(cell, layer);
        if (old != NOTHING) {
            objectCounts[old]--;
        }
        if (object != NOTHING) {
            objectCounts[object]++;
        }
        occupants[cell * layers + layer] = (short) object;
        return old != object;
    }

    Movement movement(int cell, int layer) {
        return movements[cell * layers + layer];
    }

    /** Tells whether that is a change. */
    boolean setMovement(int cell, int layer, Movement movement) {
        Movement old = movement(cell, layer);
        movementCounts[old.index()]--;
        movementCounts[movement.index()]++;
        movements[cell * layers + layer] = movement;
        return old != movement;
    }

    Scene scene() {
        Map<ObjectSet, ObjectSet> shared = new HashMap<>();
        List<ObjectSet> cells = IntStream.range(0, cells())
                .mapToObj(cell -> ObjectSet.of(IntStream.range(0, layers)
                        .map(layer -> occupant(cell, layer))
                        .filter(object -> object != NOTHING)))
                .map(contents -> shared.computeIfAbsent(contents, same -> same))
                .toList();
        return new Scene(shape.width(), shape.height(), cells);
    }
}
