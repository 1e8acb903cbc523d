package dev.levelproof.puzzlescript.analysis;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Rewrite;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the parts of a rule's right side that do something from those that only repeat its left side. */
public final class RuleEffects {
    private RuleEffects() {}

    /** The objects that a layer can hold where the cell matches. */
    public static ObjectSet candidates(Cast cast, CellRule cell, int layer) {
        return requirement(cell, layer).orElse(cast.layers().get(layer)).minus(cell.forbidden());
    }

    /** Whether the cell may change what a layer holds, where it matches. */
    public static boolean changesObject(Cast cast, CellRule cell, int layer) {
        ObjectSet created = cell.created().intersection(cast.layers().get(layer));
        return created.isEmpty()
                ? cell.removed().intersects(candidates(cast, cell, layer))
                : !requirement(cell, layer).equals(Optional.of(created));
    }

    /** The layers whose objects, movements or rigidity a rule may change. */
    public static BitSet changedLayers(Cast cast, Rewrite rule) {
        BitSet layers = new BitSet();
        for (CellRule cell : rule.cells()) {
            cast.layersOf(cell.created().union(cell.removed()))
                    .filter(layer -> changesObject(cast, cell, layer))
                    .forEach(layers::set);
            cell.newMovements().stream()
                    .filter(given -> !cell.movements().contains(given))
                    .forEach(given -> layers.set(given.layer()));
            cell.rigidLayers().forEach(layers::set);
        }
        return layers;
    }

    /** The layers that a rule's left side looks at. */
    static BitSet readLayers(Cast cast, Rewrite rule) {
        BitSet layers = new BitSet();
        for (CellRule cell : rule.cells()) {
            cell.required().forEach(occupant -> layers.set(occupant.layer()));
            cell.forbidden().stream().forEach(object -> layers.set(cast.layerOf(object)));
        }
        return layers;
    }

    /** Whether one cell of a board could match both. */
    static boolean canCoincide(Cast cast, CellRule one, CellRule other) {
        return Stream.concat(one.required().stream(), other.required().stream())
                .map(CellRule.Occupant::layer)
                .allMatch(layer -> candidates(cast, one, layer).intersects(candidates(cast, other, layer)));
    }

    private static Optional<ObjectSet> requirement(CellRule cell, int layer) {
        for (CellRule.Occupant occupant : cell.required()) {
            if (occupant.layer() == layer) {
                return Optional.of(occupant.anyOf());
            }
        }
        return Optional.empty();
    }
}
