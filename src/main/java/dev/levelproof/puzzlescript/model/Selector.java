package dev.levelproof.puzzlescript.model;

/**
 * What a name means: one object, a property (any of several) or an aggregate (all of several).
 *
 * @param all whether a cell must hold all of the objects, and not just one
 */
public record Selector(ObjectSet objects, boolean all) {

    /** Whether a cell with these contents answers to the name. */
    public boolean matches(ObjectSet contents) {
        return all ? contents.containsAll(objects) : contents.intersects(objects);
    }
}
