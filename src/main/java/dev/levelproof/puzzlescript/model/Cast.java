package dev.levelproof.puzzlescript.model;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A game's objects and the names for them.
 *
 * @param objects by id
 * @param layers the objects of each collision layer
 * @param names what each object's name, symbol and legend entry means, by its spelling in lower case
 * @param background the object that fills the background layer of a level that has none of its own
 */
public record Cast(
        List<GameObject> objects,
        List<ObjectSet> layers,
        Map<String, Selector> names,
        Selector player,
        GameObject background) {

    public int layerOf(int object) {
        return objects.get(object).layer();
    }

    /** The layers that hold any of the objects, in order. */
    public IntStream layersOf(ObjectSet set) {
        return set.stream().map(this::layerOf).distinct().sorted();
    }

    /** What a name means, whatever its case. */
    public Optional<Selector> meaning(String name) {
        return Optional.ofNullable(names.get(name.toLowerCase(Locale.ROOT)));
    }

    /** The objects' names as the author spelt them, in the order of their ids. */
    public List<String> namesOf(ObjectSet set) {
        return set.stream().mapToObj(id -> objects.get(id).name()).toList();
    }
}
