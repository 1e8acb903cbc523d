package dev.levelproof.puzzlescript;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.puzzlescript.language.SceneOrFault;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A level as the engine plays it. A level of Sokoban that was read from a PuzzleScript game has one too.
 *
 * @param scene the board before any rule has run
 */
public record ScriptedLevel(PuzzleScript game, Scene scene) {
    /** Empty if the level has no rules or board that can be played. */
    public static Optional<ScriptedLevel> of(Level level) {
        return Optional.ofNullable(read(level, new ArrayList<>()));
    }

    /** Null if the level cannot be played, with the reason among the faults. */
    static @Nullable ScriptedLevel read(Level level, List<Finding> faults) {
        Mechanics mechanics = level.mechanics();
        ObjectGrid grid = level.objects();
        CompiledGames.CompiledGame compiled =
                mechanics == null ? null : CompiledGames.of(mechanics).orElse(null);
        if (compiled == null || grid == null) {
            faults.add(SharedRules.BAD_RULES.finding(
                    "the level has no PuzzleScript rules that compile; keep it in the LEVELS of its game,"
                            + " or give --mechanics"));
            return null;
        }
        PuzzleScript game = compiled.script();
        List<ObjectSet> palette = new ArrayList<>();
        for (String content : grid.palette()) {
            ObjectSet objects = ObjectSet.EMPTY;
            for (String name : content.isEmpty() ? List.<String>of() : List.of(content.split(" ", -1))) {
                Optional<ObjectSet> meant = placeable(game.cast(), name);
                if (meant.isEmpty()) {
                    faults.add(SharedRules.UNKNOWN_SYMBOL.finding("the game has no object '" + name + "'"));
                    return null;
                }
                objects = objects.union(meant.get());
            }
            palette.add(objects);
        }
        SceneOrFault start = game.scene(grid.rows().stream()
                .map(row -> row.chars()
                        .mapToObj(cell -> palette.get(cell - ObjectGrid.FIRST))
                        .toList())
                .toList());
        if (start instanceof SceneOrFault.Playable playable) {
            return new ScriptedLevel(game, playable.scene());
        }
        faults.add(SharedRules.BAD_RULES.finding(
                ((SceneOrFault.Faulty) start).fault().message()));
        return null;
    }

    /** What a name puts on a cell. Empty if it is unknown, or is any one of several objects. */
    static Optional<ObjectSet> placeable(Cast cast, String name) {
        return cast.meaning(name)
                .filter(meaning -> meaning.all() || meaning.objects().size() == 1)
                .map(Selector::objects);
    }

    /** A board of a game in its objects' names. */
    public static ObjectGrid gridOf(Cast cast, Scene scene) {
        Map<ObjectSet, List<String>> names = new HashMap<>();
        return ObjectGrid.of(IntStream.range(0, scene.height())
                .mapToObj(row -> IntStream.range(0, scene.width())
                        .mapToObj(column -> names.computeIfAbsent(scene.at(row, column), cast::namesOf))
                        .toList())
                .toList());
    }
}
