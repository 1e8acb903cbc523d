package dev.levelproof.pack.read;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.PlainText;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;

/** Turns a failure to read into a level, so that it is stored and reported like any other. */
public final class BrokenFile {
    public static final Rule UNREADABLE_FILE = new Rule(
            "unreadable-file",
            Severity.ERROR,
            "A file, or the rest of it, could not be read, so levels may be missing.",
            "Restore or repair the file; the finding says where reading stopped and why.");

    private BrokenFile() {}

    /** Stands for all of a pack that follows its first {@code levelsRead} levels. */
    public static Level level(PackContext pack, int levelsRead, int line, IOException failure) {
        String lost = levelsRead == 0 ? "the file was not read: " : "nothing after level " + levelsRead + " was read: ";
        return part(pack, levelsRead + 1, line, lost, failure);
    }

    /** Stands for a part of a pack, such as one line. {@code lost} says which, and is followed by the reason. */
    public static Level part(PackContext pack, int index, int line, String lost, IOException failure) {
        Rule rule = failure instanceof LimitExceeded ? LevelDraft.TOO_LARGE : UNREADABLE_FILE;
        Finding fault = rule.finding(PlainText.title(lost + reason(failure)));
        Game game = pack.settings().gameOrDefault();
        Source source = new Source(pack.name(), index, line, Source.ENCODED);
        return new Level(
                source, null, game, pack.settings().game() != null, List.of(), List.of(), List.of(), List.of(fault));
    }

    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof EOFException) {
            return "it is cut short";
        }
        String reason = failure instanceof FileSystemException refusal ? refusal.getReason() : failure.getMessage();
        return reason == null ? "it cannot be read" : reason;
    }
}
