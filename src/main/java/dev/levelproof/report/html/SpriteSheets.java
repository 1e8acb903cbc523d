package dev.levelproof.report.html;

import dev.levelproof.level.Mechanics;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.engine.Sprite;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/** The sprites of each game that brings its own, stored once for all its levels. */
final class SpriteSheets {
    private static final int SHEETS_A_CHUNK = 50;

    /** What stands for a picture that has no sprites. */
    static final int NONE = -1;

    private final ChunkedList sheets;
    private final Map<String, Integer> placeByRules = new HashMap<>();

    SpriteSheets(ReportFolder folder) {
        this.sheets = new ChunkedList("sheets", SHEETS_A_CHUNK, folder);
    }

    /** The place of a picture's sprites in the list, to which the first level of a game adds them. */
    int placeOf(Mechanics rules, Picture picture) {
        Integer known = placeByRules.get(rules.hash());
        if (known != null) {
            return known;
        }
        List<Sprite> sprites = picture.sprites();
        if (sprites.isEmpty()) {
            return NONE;
        }
        sheets.add(json -> write(json, sprites));
        placeByRules.put(rules.hash(), placeByRules.size());
        return placeByRules.size() - 1;
    }

    void finish(JsonGenerator page) {
        sheets.finish(page);
    }

    /** The name, colours and pixels of each. Colours stay numbers, so no text of a game's file reaches a style. */
    private static void write(JsonGenerator json, List<Sprite> sprites) {
        json.writeStartArray();
        for (Sprite sprite : sprites) {
            json.writeStartArray().writeString(sprite.name()).writeStartArray();
            sprite.colours().forEach(colour -> json.writeNumber(Integer.toUnsignedLong(colour)));
            json.writeEndArray().writeString(String.join("", sprite.rows())).writeEndArray();
        }
        json.writeEndArray();
    }
}
