package dev.levelproof.puzzlescript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.puzzlescript.language.SceneOrFault;
import dev.levelproof.puzzlescript.language.ScriptCompiler;
import dev.levelproof.puzzlescript.language.ScriptLevel;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Compiles games for tests. */
public final class TestGames {
    public static final String PUSH = "[ > Player | A ] -> [ > Player | > A ]";

    /** The rules of a game, and its first level. */
    public record Sample(String text, RuleBook rules, Scene level) {}

    private TestGames() {}

    /** The random games of these seeds that compile. */
    public static List<Sample> random(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(RandomGames::game)
                .flatMap(text -> sample(text).stream())
                .toList();
    }

    public static Optional<Sample> sample(String text) {
        return ScriptCompiler.compile(text) instanceof ScriptCompiler.Script script
                ? Optional.of(
                        new Sample(text, script.rules(), scene(script.levels().get(0))))
                : Optional.empty();
    }

    /** A game with the objects of {@link RandomGames}. A semicolon stands for a line break. */
    public static String text(String prelude, String rules, String conditions, String level) {
        return RandomGames.game(prelude, rules, conditions, level).replace(';', '\n');
    }

    public static PuzzleScript.Compiled compile(String text) {
        PuzzleScript.Compilation compilation = PuzzleScript.compile(text);
        assertThat(compilation).isInstanceOf(PuzzleScript.Compiled.class);
        return (PuzzleScript.Compiled) compilation;
    }

    public static Scene scene(ScriptLevel level) {
        return ((SceneOrFault.Playable) level.start()).scene();
    }

    public static SceneAnswer solve(String text, SolveOptions options, String... guides) {
        PuzzleScript.Compiled compiled = compile(text);
        return compiled.game().solve(scene(compiled.levels().get(0)), List.of(guides), options);
    }

    public static SolveOptions effort(long effort, Optimize optimize) {
        return SolveOptions.of(Budget.ofEffort(effort), optimize);
    }
}
