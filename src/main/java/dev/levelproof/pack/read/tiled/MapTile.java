package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.parse.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A tile as a map refers to it.
 *
 * @param id its id in the tileset
 * @param gid its global id in the map, or 0 if it comes from a template whose tileset the map does not list
 */
record MapTile(Tileset tileset, long id, long gid) {
    /** What a legend may call it. Global ids differ between maps that list their tilesets in another order. */
    List<String> names() {
        List<String> names = new ArrayList<>();
        if (gid == 0 || !tileset.name().isBlank()) {
            names.add(tileset.name() + ":" + id);
        }
        if (gid != 0) {
            names.add(Long.toString(gid));
        }
        names.addAll(tileset.classesOf(id));
        return names;
    }

    String className() {
        return tileset.classNameOf(id);
    }

    Map<String, Value> properties() {
        return tileset.propertiesOf(id);
    }
}
