package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.GameObject;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Selector;
import java.util.List;
import java.util.Map;

/**
 * What can be told of a text that does not compile, so that each of its levels can still be named.
 *
 * @param rulesText the text above LEVELS
 * @param levels each with a fault, as no symbol has a meaning
 * @param openComment the line of a comment that is never closed, or 0
 */
public record ScriptOutline(String rulesText, List<ScriptLevel> levels, int openComment) {
    private static final Cast NO_OBJECTS = new Cast(
            List.of(),
            List.of(),
            Map.of(),
            new Selector(ObjectSet.EMPTY, false),
            new GameObject(0, "", 0, List.of(), List.of()));

    public static ScriptOutline of(String source) {
        ScriptText text = new ScriptText(source, new FaultLog());
        return new ScriptOutline(
                text.withoutLevels(),
                new LevelsReader(text.allLines(ScriptSection.LEVELS), NO_OBJECTS).levels(),
                text.openComment().map(refusal -> refusal.fault().line()).orElse(0));
    }
}
