package dev.levelproof.pack.draft;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What the reader of one pack knows before it starts, and its way to speak to the user. */
public final class PackContext {
    /** Compressors add their endings, and Notepad adds its own. */
    private static final List<String> BOMB_ENDINGS = List.of(".bomb", ".bomb.gz", ".bomb.bz2", ".bomb.txt");

    private final FileHead head;
    private final @Nullable Path file;
    private final PackSettings settings;
    private final @Nullable Game game;
    private final Warnings warnings;
    private final LegendGuess legendGuess;

    /** Takes what a reader has to say about a line. */
    @FunctionalInterface
    public interface Warnings {
        void warn(int line, String message);
    }

    /** {@code file} is where the pack stands on disk, if it does. */
    public PackContext(FileHead head, @Nullable Path file, PackSettings settings, Warnings warnings) {
        this(head, file, settings, warnings, new LegendGuess());
    }

    private PackContext(
            FileHead head, @Nullable Path file, PackSettings settings, Warnings warnings, LegendGuess legendGuess) {
        this.head = head;
        this.file = file;
        this.settings = settings;
        this.warnings = warnings;
        this.legendGuess = legendGuess;
        this.game = hasBombEnding(head.name().toLowerCase(Locale.ROOT)) ? Game.BOMB : settings.game();
    }

    private static boolean hasBombEnding(String name) {
        for (String ending : BOMB_ENDINGS) {
            if (name.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }

    /** The context of a text that is a string on this line of the pack, and has these notes beside it. */
    public PackContext ofString(int line, List<Note> beside) {
        List<Note> notes = new ArrayList<>(settings.notes());
        notes.addAll(beside);
        PackSettings inner = new PackSettings(game, legend(), notes, false);
        return new PackContext(head, file, inner, (within, message) -> warn(line, message), legendGuess);
    }

    public String name() {
        return head.name();
    }

    public FileHead head() {
        return head;
    }

    /** The regular file at a relative path from the pack, if the pack is on disk and there is one. */
    public @Nullable Path fileBeside(String relative) {
        try {
            Path path = file == null || Path.of(relative).getRoot() != null ? null : file.resolveSibling(relative);
            return path != null && Files.isRegularFile(path) ? path : null;
        } catch (InvalidPathException e) {
            return null;
        }
    }

    /** The game that the file's ending or the user names. */
    public @Nullable Game game() {
        return game;
    }

    public SymbolTable legend() {
        return settings.legend();
    }

    /** The notes for each level that has no such note of its own. */
    public List<Note> notes() {
        return settings.notes();
    }

    public boolean isLive() {
        return settings.live();
    }

    LegendGuess legendGuess() {
        return legendGuess;
    }

    /** Tells the user of a choice that was made in reading a line. */
    public void warn(int line, String message) {
        warnings.warn(line, message);
    }
}
