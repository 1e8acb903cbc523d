package dev.levelproof.puzzlescript;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.puzzlescript.language.SceneOrFault;
import dev.levelproof.puzzlescript.language.ScriptLevel;
import dev.levelproof.puzzlescript.model.ScriptFault;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A Jazzer target for games' texts. docs/internals/fuzzing.md says how to run it. */
public final class PuzzleScriptFuzzer {
    private static final SolveOptions OPTIONS = SolveOptions.of(new Budget(null, 3_000, 100L << 20), Optimize.AUTO);

    private PuzzleScriptFuzzer() {}

    /** Fails on any exception, which includes a disagreement of the two interpreters. */
    public static void fuzzerTestOneInput(byte[] input) {
        PuzzleScript.Compilation compilation = PuzzleScript.compile(new String(input, StandardCharsets.UTF_8));
        if (compilation instanceof PuzzleScript.Refused refused) {
            require(!refused.faults().isEmpty(), "a refusal has no fault");
            refused.faults().forEach(PuzzleScriptFuzzer::check);
        } else if (compilation instanceof PuzzleScript.Compiled compiled) {
            PuzzleScript game = compiled.game();
            require(
                    PuzzleScript.compile(game.rulesText()) instanceof PuzzleScript.Compiled again
                            && again.game().cast().equals(game.cast()),
                    "the rules do not compile without the levels");
            compiled.levels().stream().limit(2).forEach(level -> check(game, level));
        }
    }

    private static void check(PuzzleScript game, ScriptLevel level) {
        if (level.start() instanceof SceneOrFault.Playable playable) {
            game.solve(playable.scene(), List.of(), OPTIONS);
        } else if (level.start() instanceof SceneOrFault.Faulty faulty) {
            check(faulty.fault());
        }
    }

    private static void check(ScriptFault fault) {
        require(fault.line() > 0, "a fault has no line");
        require(fault.message().chars().noneMatch(Character::isISOControl), "a message has a control character");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new AssertionError(otherwise);
        }
    }
}
