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
            "An entry in a list of levels has no board that can be read.",
            "Draw the board or remove the entry. If it is not a level, set \"levels\" under [[packs]] to say where"
                    + " the levels are.");

    public static final Rule UNREAD_FIELD = new Rule(
            "unread-field",
            Severity.ERROR,
            "Something on the board was not understood, such as a list of cells, a second grid or a tile's property.",
            "Describe it in \"fields\" under [[packs]]. If it does not affect play, list it in \"ignore\".");

    public static final Rule IGNORED_FIELD = new Rule(
            "ignored-field",
            Severity.WARNING,
            "The levels of a pack have fields that were not understood, and so were not checked.",
            "Describe them in \"fields\" under [[packs]], or list them in \"ignore\".");

    public static final String OUTSIDE_LEVELS = "stands outside the levels; put it into the level that it is about";

    private FieldRules() {}

    /** For what bears on a level from outside it. {@code reason} follows the name, and ends in a remedy. */
    public static Finding unapplied(String name, String reason, int line) {
        String shown = PlainText.title(name);
        return UNREAD_FIELD.findingAtLine(
                line,
                PlainText.of("'" + shown + "' " + reason + ". If it says nothing of the levels, add" + " ignore = [\""
                        + shown + "\"] to [[packs]] in levelproof.toml"));
    }

    /** {@code what} follows the field's name, as in "lists cells". */
    public static Finding unread(String name, String what, int line) {
        String shown = PlainText.title(name);
        return UNREAD_FIELD.findingAtLine(
                line,
                "'" + shown + "' " + PlainText.of(what) + " and was not read; if it does not change how the level"
                        + " plays, add ignore = [\"" + shown + "\"] to [[packs]] in levelproof.toml");
    }
}
