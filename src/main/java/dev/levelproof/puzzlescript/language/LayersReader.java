package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.GameObject;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.ScriptLimits;
import dev.levelproof.puzzlescript.model.Selector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reads COLLISIONLAYERS, which completes a game's objects. */
final class LayersReader {
    private static final int NO_LAYER = -1;

    private LayersReader() {}

    static Cast read(ScriptText text, List<ObjectsReader.Declared> declared, NameTable names) {
        List<ScriptLine> lines = text.lines(ScriptSection.COLLISIONLAYERS);
        if (lines.size() > ScriptLimits.LAYERS) {
            int line = lines.get(ScriptLimits.LAYERS).number();
            throw ScriptRefusal.tooLarge(line, "the game", ScriptLimits.LAYERS, "collision layers", "use fewer");
        }
        int[] layerOf = assign(lines, declared.size(), names);
        List<GameObject> objects = new ArrayList<>();
        for (ObjectsReader.Declared object : declared) {
            String name = object.names().get(0);
            int id = objects.size();
            if (layerOf[id] == NO_LAYER) {
                throw ScriptRefusal.invalid(
                        object.line(), ScriptRefusal.quote(name) + " is in no layer", "add it to COLLISIONLAYERS");
            }
            objects.add(new GameObject(id, name, layerOf[id], object.colours(), object.sprite()));
        }
        List<ObjectSet> layers = IntStream.range(0, lines.size())
                .mapToObj(
                        layer -> ObjectSet.of(IntStream.range(0, layerOf.length).filter(id -> layerOf[id] == layer)))
                .toList();
        int heading = text.heading(ScriptSection.OBJECTS);
        NameTable.Meaning background = essential("Background", names, heading);
        Selector player = essential("Player", names, heading).selector();
        Cast cast = new Cast(
                List.copyOf(objects),
                layers,
                names.selectors(),
                player,
                objects.get(background.members().get(0)));
        if (background.aggregate() || cast.layersOf(background.objects()).count() > 1) {
            throw ScriptRefusal.invalid(
                    names.lineOf("background"),
                    "Background is spread over several layers",
                    "define it as one object, or with 'or' from objects of one layer");
        }
        // PuzzleScript objects only where the layer's line has the word itself.
        ScriptLine backgroundLine = lines.get(cast.background().layer());
        if (!background.objects().containsAll(layers.get(cast.background().layer()))
                && namesOn(backgroundLine).stream().anyMatch("background"::equalsIgnoreCase)) {
            throw ScriptRefusal.invalid(
                    backgroundLine.number(), "Background shares its layer", "give it a layer of its own");
        }
        checkAggregates(cast, names);
        return cast;
    }

    /** An object that is listed in several layers belongs to the last. */
    private static int[] assign(List<ScriptLine> lines, int objects, NameTable names) {
        int[] layerOf = new int[objects];
        Arrays.fill(layerOf, NO_LAYER);
        for (int layer = 0; layer < lines.size(); layer++) {
            ScriptLine line = lines.get(layer);
            for (String name : namesOn(line)) {
                NameTable.Meaning meaning = names.get(name, line.number());
                if (meaning.aggregate()) {
                    throw ScriptRefusal.invalid(
                            line.number(),
                            ScriptRefusal.quote(name) + " is defined with 'and', so it cannot be in one layer",
                            "list its objects in layers of their own");
                }
                for (int id : meaning.members()) {
                    layerOf[id] = layer;
                }
            }
        }
        return layerOf;
    }

    private static List<String> namesOn(ScriptLine line) {
        return ScriptLine.words(line.text().replace(',', ' '));
    }

    private static NameTable.Meaning essential(String name, NameTable names, int line) {
        if (!names.has(name)) {
            throw ScriptRefusal.invalid(line, "the game has no " + name, "define it in OBJECTS or LEGEND");
        }
        return names.get(name, line);
    }

    private static void checkAggregates(Cast cast, NameTable names) {
        cast.names().forEach((name, meaning) -> {
            if (meaning.all()
                    && cast.layersOf(meaning.objects()).count()
                            < meaning.objects().size()) {
                throw ScriptRefusal.invalid(
                        names.lineOf(name),
                        ScriptRefusal.quote(name) + " joins objects of one layer, which cannot share a cell",
                        "put them in different layers, or use 'or'");
            }
        });
    }
}
