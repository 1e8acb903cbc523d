package dev.levelproof.pack;

import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import java.util.List;

/** The rules that reading a file can break. */
public final class PackRules {
    static final Rule UNREADABLE_FILE = new Rule(
            "unreadable-file",
            Severity.ERROR,
            "A file, or the rest of it, could not be read, so levels may be missing.",
            "Restore or repair the file; the finding says where reading stopped and why.");

    static final Rule TOO_LARGE = new Rule(
            "too-large",
            Severity.ERROR,
            "A board, line, solution or archive is past a limit that is set well above real use.",
            "Check that the file is what you meant; the finding names the limit.");

    static final Rule UNSUPPORTED_GAME = new Rule(
            "unsupported-game",
            Severity.ERROR,
            "The level belongs to a variant, such as Hexoban, whose rules Levelproof does not know.",
            "Keep such levels out of the input, or correct the Game: note.");

    public static final List<Rule> ALL = List.of(UNREADABLE_FILE, TOO_LARGE, UNSUPPORTED_GAME);

    private PackRules() {}
}
