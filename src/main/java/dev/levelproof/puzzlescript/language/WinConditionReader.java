package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.WinCondition;
import java.util.List;

/** Reads one line of WINCONDITIONS. */
final class WinConditionReader {
    private WinConditionReader() {}

    static WinCondition read(ScriptLine line, NameTable names) {
        List<String> words = ScriptLine.words(ScriptLine.lower(line.text()));
        boolean hasOn = words.size() == 4 && words.get(2).equals("on");
        if (!hasOn && words.size() != 2) {
            throw malformed(line);
        }
        WinCondition.Quantifier quantifier = switch (words.get(0)) {
            case "all" -> WinCondition.Quantifier.ALL;
            case "some", "any" -> WinCondition.Quantifier.SOME;
            case "no" -> WinCondition.Quantifier.NO;
            default -> throw malformed(line);
        };
        return new WinCondition(
                line.number(),
                quantifier,
                names.get(words.get(1), line.number()).selector(),
                hasOn ? names.get(words.get(3), line.number()).selector() : null,
                String.join(" ", line.words()));
    }

    private static ScriptRefusal malformed(ScriptLine line) {
        return ScriptRefusal.invalid(
                line.number(),
                "this is not a win condition",
                "write 'all X on Y', 'some X', 'some X on Y', 'no X' or 'no X on Y'");
    }
}
