package dev.levelproof.puzzlescript.model;

import java.util.List;

/**
 * What a rule asks of one cell, and what it then does to it.
 *
 * @param required for some layers, the objects of which one must be there
 * @param forbidden objects that must not be there
 * @param movements what some layers' movements must be
 * @param removed objects that are taken away if they are there
 * @param created objects that are then put there, each in place of whatever its layer holds
 * @param newMovements the movements that some layers are given
 * @param rigidLayers in a rigid rule, the layers that must not be left with a movement that cannot be made
 */
public record CellRule(
        List<Occupant> required,
        ObjectSet forbidden,
        List<LayerMovement> movements,
        ObjectSet removed,
        ObjectSet created,
        List<LayerMovement> newMovements,
        List<Integer> rigidLayers) {

    /** Any one of some objects that share a layer. */
    public record Occupant(int layer, ObjectSet anyOf) {}

    /** The movement of one layer. */
    public record LayerMovement(int layer, Movement movement) {}

    /** Every object that the pattern asks for. */
    public ObjectSet wanted() {
        return required.stream().map(Occupant::anyOf).reduce(ObjectSet.EMPTY, ObjectSet::union);
    }
}
