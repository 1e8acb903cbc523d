package dev.levelproof.pack.read.ldtk;

import dev.levelproof.pack.parse.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a project defines once for all its levels. */
final class Definitions {
    private final Map<List<Integer>, String> valueNames = new HashMap<>();
    private final Map<List<Integer>, List<String>> tileTags = new HashMap<>();
    private final Map<List<Integer>, Value> tileData = new HashMap<>();
    private final Map<String, Boolean> resizable = new HashMap<>();

    Definitions(Value defs) {
        for (Value layer : defs.get("layers").items()) {
            List<Value> values = layer.get("intGridValues").items();
            for (int i = 0; i < values.size(); i++) {
                // Before LDtk 0.8, a value was its place in this list.
                double value = values.get(i).has("value") ? values.get(i).number("value") : i + 1;
                valueNames.put(key(layer.number("uid"), value), values.get(i).text("identifier"));
            }
        }
        for (Value tileset : defs.get("tilesets").items()) {
            for (Value tag : tileset.get("enumTags").items()) {
                for (Value tile : tag.get("tileIds").items()) {
                    tileTags.computeIfAbsent(key(tileset.number("uid"), tile.number()), first -> new ArrayList<>(1))
                            .add(tag.text("enumValueId"));
                }
            }
            for (Value data : tileset.get("customData").items()) {
                tileData.put(key(tileset.number("uid"), data.number("tileId")), data.get("data"));
            }
        }
        for (Value entity : defs.get("entities").items()) {
            resizable.put(
                    entity.text("identifier"),
                    entity.text("resizableX").equals("true")
                            || entity.text("resizableY").equals("true"));
        }
    }

    private static List<Integer> key(double owner, double id) {
        return List.of((int) owner, (int) id);
    }

    /** The name of a value of an IntGrid layer, or the empty string. */
    String nameOfValue(Value layer, int value) {
        return valueNames.getOrDefault(key(layer.number("layerDefUid"), value), "");
    }

    /** The enum value with which a tile is tagged, if it has just one; else the empty string. */
    String nameOfTile(Value layer, int tile) {
        List<String> tags = tileTags.getOrDefault(key(layer.number("__tilesetDefUid"), tile), List.of());
        return tags.size() == 1 ? tags.get(0) : "";
    }

    /** A tile's custom data, and its tags if they are too many to be its name. */
    Map<String, Value> propertiesOfTile(Value layer, int tile) {
        List<Integer> key = key(layer.number("__tilesetDefUid"), tile);
        Map<String, Value> properties = new LinkedHashMap<>();
        properties.put("customData", tileData.getOrDefault(key, Value.Scalar.NONE));
        List<String> tags = tileTags.getOrDefault(key, List.of());
        if (tags.size() > 1) {
            tags.forEach(
                    tag -> properties.put(tag, new Value.Scalar("true", false, 0, Value.NO_OFFSET, Value.NO_OFFSET)));
        }
        return properties;
    }

    boolean isResizable(String entity) {
        return resizable.getOrDefault(entity, false);
    }

    boolean hasFixedSize(String entity) {
        return !resizable.getOrDefault(entity, true);
    }
}
