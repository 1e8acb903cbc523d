package dev.levelproof.puzzlescript;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.puzzlescript.analysis.SokobanRoles;
import dev.levelproof.puzzlescript.language.SceneBuilder;
import dev.levelproof.puzzlescript.language.SceneOrFault;
import dev.levelproof.puzzlescript.language.ScriptCompiler;
import dev.levelproof.puzzlescript.language.ScriptLevel;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.ScriptFault;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import dev.levelproof.puzzlescript.search.SceneSolver;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A compiled PuzzleScript game, and all that can be done with it. It is immutable, and any number of threads may play
 * and solve levels with it at once. docs/internals/puzzlescript.md describes the engine.
 *
 * <pre>{@code
 * if (PuzzleScript.compile(text) instanceof PuzzleScript.Compiled compiled) {
 *     for (ScriptLevel level : compiled.levels()) {
 *         if (level.start() instanceof SceneOrFault.Playable playable) {
 *             SceneAnswer answer = compiled.game().solve(playable.scene(), List.of(), options);
 *         }
 *     }
 * }
 * }</pre>
 */
public final class PuzzleScript {

    /** What a game's text comes to. */
    public sealed interface Compilation {}

    /**
     * A text that compiles.
     *
     * @param ignoredRules the malformed rules that PuzzleScript plays the game without
     * @param levels none if the text has no LEVELS. Each has a board, or a fault of its own.
     * @param strayNotes {@code (Key: value)} comments in LEVELS that are not just above a level
     * @param openComment set if a comment in LEVELS is never closed. PuzzleScript accepts that, but it may hide levels.
     */
    public record Compiled(
            PuzzleScript game,
            List<ScriptFault> ignoredRules,
            List<ScriptLevel> levels,
            List<ScriptLevel.KeyedComment> strayNotes,
            @Nullable ScriptFault openComment)
            implements Compilation {}

    /**
     * A text that cannot be played.
     *
     * @param faults at least one, in the order of their lines. If any is unsupported, all are.
     */
    public record Refused(List<ScriptFault> faults) implements Compilation {}

    private final String title;
    private final String author;
    private final String rulesText;
    private final RuleBook rules;
    private final Optional<SokobanRoles> sokoban;

    private PuzzleScript(ScriptCompiler.Script script) {
        this.title = script.title();
        this.author = script.author();
        this.rulesText = script.rulesText();
        this.rules = script.rules();
        this.sokoban = SokobanRoles.of(rules);
    }

    /** Compiles a game, with or without its LEVELS section. */
    public static Compilation compile(String text) {
        ScriptCompiler.Output output = ScriptCompiler.compile(text);
        return output instanceof ScriptCompiler.Script script
                ? new Compiled(
                        new PuzzleScript(script),
                        script.ignoredRules(),
                        script.levels(),
                        script.strayNotes(),
                        script.openComment())
                : new Refused(((ScriptCompiler.Rejected) output).faults());
    }

    /** Empty if the game has none. */
    public String title() {
        return title;
    }

    /** Empty if the game has none. */
    public String author() {
        return author;
    }

    /**
     * The text above LEVELS. It compiles to the same game with the same line numbers, and does not change with the
     * levels or with the file's line endings.
     */
    public String rulesText() {
        return rulesText;
    }

    RuleBook rules() {
        return rules;
    }

    /** The objects with their layers, colours and sprites, and the legend. */
    public Cast cast() {
        return rules.cast();
    }

    /**
     * The board of a level that comes from elsewhere. Cells without a background are given one.
     *
     * @param rows the objects of each cell, as {@link Cast#meaning} gives them
     */
    public SceneOrFault scene(List<List<ObjectSet>> rows) {
        return SceneBuilder.fromRows(rules.cast(), rows);
    }

    /** The objects' parts, if the rules are exactly Sokoban's. Ask {@link SokobanRoles#fits} about each level too. */
    public Optional<SokobanRoles> sokoban() {
        return sokoban;
    }

    /**
     * Plays moves with the plain interpreter.
     *
     * @param moves in {@code udlrx}, in either case
     * @param meter limits the work, since one move can take any time
     * @throws IllegalArgumentException if there is another letter
     */
    public Playback replay(Scene level, String moves, Meter meter) {
        return Playback.of(
                rules,
                level,
                moves.chars()
                        .mapToObj(letter -> Movement.ofLetter((char) letter))
                        .toList(),
                meter);
    }

    /**
     * Decides a level. {@link Optimize#PUSHES} is taken as {@link Optimize#MOVES}.
     *
     * @param guides old solutions in {@code udlrx}, which need not work any more
     * @throws IllegalStateException if the plain interpreter contradicts the search, which is a fault of the engine
     */
    public SceneAnswer solve(Scene level, List<String> guides, SolveOptions options) {
        return new SceneSolver(rules, level, Set.of(), guides, options).solve();
    }

    /**
     * Like {@link #solve}, but seeks a solution in which no rule that names one of these objects changes anything or
     * gives {@code win}. If there is one, the level can be won without them; if the answer is a lost verdict, it needs
     * them. A rule names an object also through a property or an aggregate. The turns before the first input, and
     * turns that are cancelled, do not count.
     */
    public SceneAnswer solveWithout(ObjectSet objects, Scene level, List<String> guides, SolveOptions options) {
        return new SceneSolver(rules, level, linesNaming(objects), guides, options).solve();
    }

    /** The lines of the rules that name one of these objects, to compare with {@link Playback.Frame#ruleLines}. */
    public Set<Integer> linesNaming(ObjectSet objects) {
        return rules.rules()
                .filter(rule -> rule.named().intersects(objects))
                .map(Rewrite::line)
                .collect(Collectors.toUnmodifiableSet());
    }
}
