package dev.levelproof.pack.read.layered;

import dev.levelproof.pack.board.LayeredGrid;
import dev.levelproof.pack.board.Thing;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.field.LevelFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads levels that are layers of things, and shows those things as they are before a legend gives them meanings. */
public interface LayeredReader extends LevelReader {
    /** The cells of the level that was read last. */
    LayeredGrid grid();

    /** The fields of the level that was read last, with the places of their values. */
    LevelFields fields();

    /** The names of each kind of thing in the level that was read last, with the number of cells that hold it. */
    default Map<List<String>, Integer> tokens() {
        Map<List<String>, Integer> counts = new LinkedHashMap<>();
        for (List<Thing> stack : grid().stacks().values()) {
            stack.stream().map(Thing::names).distinct().forEach(names -> counts.merge(names, 1, Integer::sum));
        }
        return counts;
    }
}
