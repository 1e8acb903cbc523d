package dev.levelproof.pack;

import dev.levelproof.level.rule.Rule;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.ObjectBoard;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.onegame.ScriptRules;
import java.util.List;

/** The rules that reading a file can break. */
public final class PackRules {

    public static final List<Rule> ALL = List.of(
            BrokenFile.UNREADABLE_FILE,
            LevelDraft.TOO_LARGE,
            LevelDraft.UNSUPPORTED_GAME,
            ObjectBoard.MISSING_CELL,
            ObjectBoard.CROWDED_CELL,
            FieldRules.NO_BOARD,
            FieldRules.UNREAD_FIELD,
            FieldRules.IGNORED_FIELD,
            ScriptRules.UNEVEN_ROWS,
            ScriptRules.STRAY_NOTE,
            ScriptRules.OPEN_COMMENT,
            ScriptRules.IGNORED_RULE);

    private PackRules() {}
}
