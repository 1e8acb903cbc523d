package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.ScriptFault;
import dev.levelproof.puzzlescript.model.WinCondition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Compiles a game's text, section by section. A stage with faults is the last, as later ones would only echo them. */
public final class ScriptCompiler {

    /** What a text comes to. */
    public sealed interface Output {}

    /**
     * A text that compiles.
     *
     * @param rulesText the text above LEVELS
     * @param ignoredRules the malformed rules that PuzzleScript plays the game without
     * @param strayNotes {@code (Key: value)} comments in LEVELS that are not just above a level
     * @param openComment set if a comment in LEVELS is never closed, which PuzzleScript accepts
     */
    public record Script(
            String title,
            String author,
            String rulesText,
            RuleBook rules,
            List<ScriptFault> ignoredRules,
            List<ScriptLevel> levels,
            List<ScriptLevel.KeyedComment> strayNotes,
            @Nullable ScriptFault openComment)
            implements Output {}

    /** A text that does not compile, with at least one fault. */
    public record Rejected(List<ScriptFault> faults) implements Output {}

    private ScriptCompiler() {}

    public static Output compile(String source) {
        FaultLog faults = new FaultLog();
        try {
            Optional<Script> script = read(new ScriptText(source, faults), faults);
            if (script.isPresent()) {
                return script.get();
            }
        } catch (ScriptRefusal refusal) {
            faults.add(refusal);
        }
        return new Rejected(faults.faults());
    }

    private static Optional<Script> read(ScriptText text, FaultLog faults) {
        Prelude prelude = Prelude.read(text.lines(ScriptSection.PRELUDE), faults);
        if (!text.hasLevels()) {
            text.openComment().ifPresent(faults::add);
        }
        if (!faults.isEmpty()) {
            return Optional.empty();
        }
        List<ObjectsReader.Declared> objects = ObjectsReader.read(text.allLines(ScriptSection.OBJECTS), faults);
        if (!faults.isEmpty()) {
            return Optional.empty();
        }
        NameTable names = new NameTable(objects, text.lines(ScriptSection.LEGEND), faults);
        if (!faults.isEmpty()) {
            return Optional.empty();
        }
        Cast cast = LayersReader.read(text, objects, names);
        RulesReader rules = new RulesReader(text.lines(ScriptSection.RULES), names, cast, faults);
        List<WinCondition> conditions = new ArrayList<>();
        for (ScriptLine line : text.lines(ScriptSection.WINCONDITIONS)) {
            faults.attempt(() -> conditions.add(WinConditionReader.read(line, names)));
        }
        if (!faults.isEmpty()) {
            return Optional.empty();
        }
        RuleBook book = new RuleBook(cast, rules.early(), rules.late(), List.copyOf(conditions), prelude.options());
        LevelsReader levels = new LevelsReader(text.allLines(ScriptSection.LEVELS), cast);
        return Optional.of(new Script(
                prelude.title(),
                prelude.author(),
                text.withoutLevels(),
                book,
                rules.ignored(),
                levels.levels(),
                levels.strayNotes(),
                text.openComment().map(ScriptRefusal::fault).orElse(null)));
    }
}
