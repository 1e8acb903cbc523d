package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Severity;
import dev.levelproof.level.notation.GameScript;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.pack.read.LevelDraft;

/** The rules that the reader of PuzzleScript games reports. */
public final class ScriptRules {
    public static final Rule UNEVEN_ROWS = new Rule(
            "uneven-rows",
            Severity.WARNING,
            "The rows of a PuzzleScript level differ in length, so the level is not played as it is drawn.",
            "Give every row the same length.");

    public static final Rule STRAY_NOTE = new Rule(
            "stray-note",
            Severity.WARNING,
            "A comment among the levels of a PuzzleScript game looks like a note, but has no effect.",
            "Put it on the lines just above its level; the finding says if something else is wrong.");

    public static final Rule OPEN_COMMENT = new Rule(
            "open-comment",
            Severity.WARNING,
            "A comment among the levels of a PuzzleScript game is never closed, so the game lacks all levels after it.",
            "Close the comment with a round bracket.");

    public static final Rule IGNORED_RULE = new Rule(
            "ignored-rule",
            Severity.WARNING,
            "A rule of a PuzzleScript game has a bracket too many, so the game is played without that rule.",
            "Correct the brackets on the line that the finding names.");

    private ScriptRules() {}

    /** The rule that reports a kind of fault. */
    public static Rule of(GameScript.Kind kind) {
        return switch (kind) {
            case BAD_RULES -> SharedRules.BAD_RULES;
            case UNSUPPORTED -> LevelDraft.UNSUPPORTED_GAME;
            case TOO_LARGE -> LevelDraft.TOO_LARGE;
            case UNKNOWN_SYMBOL -> SharedRules.UNKNOWN_SYMBOL;
            case IGNORED_RULE -> IGNORED_RULE;
            case UNEVEN_ROWS -> UNEVEN_ROWS;
        };
    }
}
