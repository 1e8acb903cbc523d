package dev.levelproof.pack.read;

import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.Warnings;
import dev.levelproof.pack.settings.PackSettings;
import dev.levelproof.pack.settings.SymbolTable;
import dev.levelproof.pack.suggest.LegendGuess;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the reader of one pack knows before it starts, and its way to speak to the user. */
public final class PackContext implements Warnings {

    private final FileHead head;
    private final @Nullable Path file;
    private final PackSettings settings;

    private final Warnings warnings;
    private final LegendGuess legendGuess;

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
    }

    /** The context of a text that is a string on this line of the pack, and has these notes beside it. */
    public PackContext ofString(int line, List<Note> beside) {
        List<Note> notes = new ArrayList<>(settings.notes());
        notes.addAll(beside);
        PackSettings inner = settings.within(notes);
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

    public PackSettings settings() {
        return settings;
    }

    public Notations games() {
        return settings.games();
    }

    public SymbolTable legend() {
        return settings.legend();
    }

    public boolean isLive() {
        return settings.live();
    }

    LegendGuess legendGuess() {
        return legendGuess;
    }

    @Override
    public void warn(int line, String message) {
        warnings.warn(line, message);
    }
}
