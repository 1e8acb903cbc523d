package dev.levelproof.puzzlescript;

import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.Play;
import dev.levelproof.level.engine.Sprite;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import dev.levelproof.puzzlescript.plain.PlainInterpreter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A level in play under the plain interpreter. Only the present board is kept. */
final class ScenePlay implements Play {
    private final Cast cast;
    private final PlainInterpreter interpreter;
    private final Map<ObjectSet, String> symbols = new HashMap<>();
    private final Map<ObjectSet, Contents> contents = new HashMap<>();
    private Scene scene;
    private boolean won;

    ScenePlay(ScriptedLevel level, Meter meter) throws Unplayable {
        cast = level.game().cast();
        scene = level.scene();
        interpreter = new PlainInterpreter(level.game().rules(), scene, new WorkClock(meter));
        cast.names().keySet().stream()
                .filter(name -> name.codePointCount(0, name.length()) == 1)
                .sorted()
                .forEach(name -> ScriptedLevel.placeable(cast, name)
                        .ifPresent(objects -> symbols.putIfAbsent(objects, asUsuallyTyped(name))));
        settle(interpreter::start);
    }

    private static String asUsuallyTyped(String symbol) {
        return symbol.matches("[a-z]") ? symbol.toUpperCase(Locale.ROOT) : symbol;
    }

    private void settle(Supplier<MoveResult> turns) throws Unplayable {
        MoveResult result;
        try {
            result = turns.get();
        } catch (WorkClock.Expired expired) {
            throw new Unplayable("the rules were still running when the budget ran out; raise --time-limit");
        }
        if (result == MoveResult.ENDLESS) {
            throw new Unplayable("the 'again' turns never come to rest");
        }
        won = result == MoveResult.WON;
        scene = interpreter.scene();
    }

    @Override
    public String letters() {
        return Movement.LETTERS;
    }

    @Override
    public int height() {
        return scene.height();
    }

    @Override
    public int width() {
        return scene.width();
    }

    @Override
    public List<Sprite> sprites() {
        return ObjectSprites.of(cast);
    }

    @Override
    public Contents at(int row, int col) {
        return contents.computeIfAbsent(scene.at(row, col), this::contentsOf);
    }

    /** A level's symbol need not name the background under it. */
    private Contents contentsOf(ObjectSet objects) {
        ObjectSet upper = objects.minus(cast.layers().get(cast.background().layer()));
        return new Contents(
                cast.namesOf(objects).stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .sorted()
                        .collect(Collectors.joining(" ")),
                symbols.getOrDefault(objects, symbols.getOrDefault(upper, "")),
                objects.stream()
                        .boxed()
                        .sorted(Comparator.comparingInt(cast::layerOf))
                        .toList());
    }

    @Override
    public boolean hasSymbol(String character) {
        return cast.meaning(character).isPresent();
    }

    @Override
    public boolean isWon() {
        return won;
    }

    /** The rules forbid no move: one that leads nowhere is a turn like any other. */
    @Override
    public Optional<String> move(char letter) throws Unplayable {
        settle(() -> interpreter.move(Movement.ofLetter(letter)));
        return Optional.empty();
    }
}
