package dev.levelproof.level.notation;

import dev.levelproof.level.Mechanics;
import dev.levelproof.level.ObjectGrid;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a text of rules lets a reader put on a board. A set of objects holds their names as {@link #objects} spells
 * them. It leaves out a background that every cell has, so the empty set is bare floor.
 */
public interface ObjectRules {
    Mechanics mechanics();

    /** In the order of the text. */
    List<String> objects();

    /** A cell holds one object of each layer at most, and higher layers are drawn over lower ones. */
    int layerOf(String object);

    /** The objects that obey the moves. */
    Set<String> players();

    /** What each name puts on a cell, by the name in lower case. A name for any one of several objects is left out. */
    Map<String, Set<String>> names();

    /** The names of one character, in the order of the text and in each letter case in which the text writes them. */
    List<String> symbols();

    /** A board in Sokoban's symbols, if both it and the rules are Sokoban's. */
    Optional<GameScript.SokobanBoard> asSokoban(ObjectGrid board);
}
