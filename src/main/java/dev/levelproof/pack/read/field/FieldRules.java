package dev.levelproof.pack.read.field;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.pack.io.PlainText;

/** The rules that account for every member of a list of levels, and for every field of a level. */
public final class FieldRules {
    public static final Rule NO_BOARD = new Rule(
            "no-board",
            Severity.ERROR,
            "A member of a list of levels has no board that can be read.",
            "Draw the board or remove the member. If it is no level, say where the levels are with the key levels"
                    + " of [[packs]].");

    public static final Rule UNREAD_FIELD = new Rule(
            "unread-field",
            Severity.ERROR,
            "Data that lies on the board was not understood: cells, a second grid, or a property of a tile or object.",
            "Say what it is with the key fields of [[packs]]. If it does not change how the level plays, name it under"
                    + " ignore.");

    public static final Rule IGNORED_FIELD = new Rule(
            "ignored-field",
            Severity.WARNING,
            "The levels of a pack have fields that were not understood, and so were not checked.",
            "Say what they mean with the key fields of [[packs]], or name them under ignore.");

    private FieldRules() {}

    /** {@code what} follows the field's name, as in "lists cells". */
    public static Finding unread(String name, String what, int line) {
        String shown = PlainText.title(name);
        return UNREAD_FIELD.findingAtLine(
                line,
                "'" + shown + "' " + PlainText.of(what) + " and was not read; if it does not change how the level"
                        + " plays, add ignore = [\"" + shown + "\"] to [[packs]] in levelproof.toml");
    }
}
