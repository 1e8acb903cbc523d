package dev.levelproof.puzzlescript;

import dev.levelproof.level.Mechanics;
import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.function.Supplier;

/**
 * Compiles each text of rules once. A game is kept while a level refers to its text, but gives way when memory is
 * short, as a run may hold the levels of thousands of games.
 */
final class CompiledGames {
    private static final Map<Mechanics, Slot> SLOTS = Collections.synchronizedMap(new WeakHashMap<>());

    /** Threads that want one game wait for each other here, and not for those that want another. */
    private static final class Slot {
        private SoftReference<CompiledGame> held = new SoftReference<>(null);

        synchronized Optional<CompiledGame> get(Supplier<Optional<PuzzleScript>> compiler) {
            return Optional.ofNullable(held.get()).or(() -> compiler.get().map(this::hold));
        }

        private CompiledGame hold(PuzzleScript script) {
            CompiledGame game = new CompiledGame(script, RulesDigest.of(script.rules()));
            held = new SoftReference<>(game);
            return game;
        }
    }

    /** A game, and its {@link RulesDigest}. */
    record CompiledGame(PuzzleScript script, String digest) {}

    private CompiledGames() {}

    /** Empty if the text does not compile. */
    static Optional<CompiledGame> of(Mechanics mechanics) {
        return slot(mechanics)
                .get(() -> PuzzleScript.compile(mechanics.text()) instanceof PuzzleScript.Compiled compiled
                        ? Optional.of(compiled.game())
                        : Optional.empty());
    }

    /** The rules of a game that a reader has just compiled, which need not be compiled again. */
    static Mechanics keep(PuzzleScript script) {
        Mechanics mechanics = Mechanics.of(script.rulesText());
        slot(mechanics).get(() -> Optional.of(script));
        return mechanics;
    }

    private static Slot slot(Mechanics mechanics) {
        return SLOTS.computeIfAbsent(mechanics, unused -> new Slot());
    }
}
