package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The bitboards that a level's rules read. A <i>plane</i> has a bit for each cell whose slot holds one of a set of
 * values, so that any word of a rule is one plane. All planes lie end to end in one array, with room at both ends for
 * a shifted read, and a <i>bit address</i> counts from the start of that array.
 */
final class PlaneCatalogue {
    private final SlotLayout layout;
    private final Map<List<Integer>, Integer> numbers = new HashMap<>();
    private final List<List<Integer>> planes = new ArrayList<>();

    PlaneCatalogue(SlotLayout layout) {
        this.layout = layout;
    }

    /** The plane of some objects that share a layer. */
    int ofObjects(ObjectSet objects) {
        return of(objects.stream().map(layout::valueOf).distinct());
    }

    /** One plane for each layer that the objects are in. */
    int[] ofEachLayer(Cast cast, ObjectSet objects) {
        return cast.layersOf(objects)
                .map(layer -> ofObjects(objects.intersection(cast.layers().get(layer))))
                .toArray();
    }

    int ofMovements(int objectSlot, List<Movement> movements) {
        return of(movements.stream().mapToInt(movement -> layout.valueOf(objectSlot, movement)));
    }

    private int of(IntStream values) {
        return numbers.computeIfAbsent(values.boxed().toList(), added -> {
            planes.add(added);
            return planes.size() - 1;
        });
    }

    int size() {
        return planes.size();
    }

    List<Integer> values(int plane) {
        return planes.get(plane);
    }

    /** The index of a plane's first word. */
    int start(int plane) {
        return (plane + 1) * layout.words() + 1;
    }

    /** The address of a plane's bit for a cell. */
    int address(int plane, int cell) {
        return start(plane) * Long.SIZE + cell;
    }

    /** The length of the array. */
    int words() {
        return start(planes.size() + 1) + 1;
    }
}
