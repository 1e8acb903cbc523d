package dev.levelproof.puzzlescript;

import dev.levelproof.level.Mechanics;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.level.notation.GameScript;
import dev.levelproof.level.notation.ObjectRules;
import dev.levelproof.puzzlescript.language.SceneOrFault;
import dev.levelproof.puzzlescript.language.WrittenSymbols;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.GameObject;
import dev.levelproof.puzzlescript.model.ObjectSet;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A game's objects and legend, for the readers of levels that stand in other files. */
final class CastRules implements ObjectRules {
    private final PuzzleScript game;
    private final Cast cast;
    private final Mechanics mechanics;
    private final Map<String, Set<String>> names = new LinkedHashMap<>();
    private final List<String> symbols;

    /** {@code text} is the game's, with any levels. */
    CastRules(PuzzleScript game, String text) {
        this.game = game;
        this.cast = game.cast();
        this.mechanics = CompiledGames.keep(game);
        ObjectSet backgrounds = cast.layers().get(cast.background().layer());
        ObjectSet everywhere = backgrounds.size() == 1 ? backgrounds : ObjectSet.EMPTY;
        for (String name : cast.names().keySet()) {
            ScriptedLevel.placeable(cast, name)
                    .ifPresent(objects -> names.put(name, Set.copyOf(cast.namesOf(objects.minus(everywhere)))));
        }
        this.symbols = WrittenSymbols.of(text).stream()
                .filter(symbol -> names.containsKey(symbol.toLowerCase(Locale.ROOT)))
                .toList();
    }

    @Override
    public Mechanics mechanics() {
        return mechanics;
    }

    @Override
    public List<String> objects() {
        return cast.objects().stream().map(GameObject::name).toList();
    }

    @Override
    public int layerOf(String object) {
        return cast.layerOf(meaning(object).first());
    }

    @Override
    public Set<String> players() {
        return Set.copyOf(cast.namesOf(cast.player().objects()));
    }

    @Override
    public Map<String, Set<String>> names() {
        return Collections.unmodifiableMap(names);
    }

    @Override
    public List<String> symbols() {
        return symbols;
    }

    @Override
    public Optional<GameScript.SokobanBoard> asSokoban(ObjectGrid board) {
        if (game.sokoban().isEmpty()) {
            return Optional.empty();
        }
        List<ObjectSet> palette = board.palette().stream()
                .map(content -> Arrays.stream(content.split(" "))
                        .filter(name -> !name.isEmpty())
                        .map(this::meaning)
                        .reduce(ObjectSet.EMPTY, ObjectSet::union))
                .toList();
        SceneOrFault start = game.scene(board.rows().stream()
                .map(row -> row.chars()
                        .mapToObj(cell -> palette.get(cell - ObjectGrid.FIRST))
                        .toList())
                .toList());
        return start instanceof SceneOrFault.Playable playable
                ? SokobanTranslation.of(game, playable.scene())
                : Optional.empty();
    }

    private ObjectSet meaning(String object) {
        return cast.meaning(object).orElseThrow().objects();
    }
}
