package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.ScriptLimits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Makes a level's board from what its cells hold. */
public final class SceneBuilder {
    private SceneBuilder() {}

    /** Makes the board of a level that comes from no text, from its rows, which must be of one length. */
    public static SceneOrFault fromRows(Cast cast, List<List<ObjectSet>> rows) {
        try {
            int width = rows.isEmpty() ? 0 : rows.get(0).size();
            if (width == 0 || rows.stream().anyMatch(row -> row.size() != width)) {
                throw ScriptRefusal.invalid(
                        0, "the level is empty or not rectangular", "give every row the same length");
            }
            checkSize(width, rows.size(), 0);
            rows.stream().flatMap(List::stream).distinct().forEach(cell -> checkLayers(cast, cell));
            return new SceneOrFault.Playable(build(cast, rows));
        } catch (ScriptRefusal refusal) {
            return new SceneOrFault.Faulty(refusal.fault());
        }
    }

    static void checkSize(int width, int height, int line) {
        if ((long) width * height > ScriptLimits.CELLS) {
            throw ScriptRefusal.tooLarge(line, "the level", ScriptLimits.CELLS, "cells", "make it smaller");
        }
    }

    /** A cell without a background is given the first that the level has, or else the game's. */
    static Scene build(Cast cast, List<List<ObjectSet>> rows) {
        int width = rows.get(0).size();
        List<ObjectSet> cells = IntStream.range(0, width)
                .boxed()
                .flatMap(column -> rows.stream().map(row -> row.get(column)))
                .toList();
        ObjectSet layer = cast.layers().get(cast.background().layer());
        ObjectSet background = cells.stream()
                .filter(layer::intersects)
                .findFirst()
                .map(layer::intersection)
                .orElse(ObjectSet.of(cast.background().id()));
        Map<ObjectSet, ObjectSet> filled = new HashMap<>();
        cells.forEach(cell -> filled.computeIfAbsent(cell, own -> own.intersects(layer) ? own : own.union(background)));
        return new Scene(
                width,
                rows.size(),
                cells.stream().map(cell -> filled.getOrDefault(cell, cell)).toList());
    }

    private static void checkLayers(Cast cast, ObjectSet cell) {
        for (ObjectSet layer : cast.layers()) {
            ObjectSet shared = layer.intersection(cell);
            if (shared.size() > 1) {
                throw ScriptRefusal.invalid(
                        0,
                        "a cell holds " + String.join(" and ", cast.namesOf(shared))
                                + ", which share a collision layer",
                        "remove one, or put them in different layers");
            }
        }
    }
}
