package dev.levelproof.pack.read;

import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.io.Warnings;
import dev.levelproof.pack.io.archive.ReferredFiles;
import dev.levelproof.pack.settings.PackSettings;
import dev.levelproof.pack.settings.SymbolTable;
import dev.levelproof.pack.suggest.LegendGuess;
import java.io.IOException;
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
    private final ReferredFiles referred;
    private final LegendGuess legendGuess;

    /** {@code file} is where the pack stands on disk, if it does. */
    public PackContext(FileHead head, @Nullable Path file, PackSettings settings, Warnings warnings) {
        this(head, file, settings, warnings, new ReferredFiles());
    }

    /** {@code referred} may serve many packs, so that an archive is searched once for what they all refer to. */
    public PackContext(
            FileHead head, @Nullable Path file, PackSettings settings, Warnings warnings, ReferredFiles referred) {
        this(head, file, settings, warnings, referred, new LegendGuess());
    }

    private PackContext(
            FileHead head,
            @Nullable Path file,
            PackSettings settings,
            Warnings warnings,
            ReferredFiles referred,
            LegendGuess legendGuess) {
        this.referred = referred;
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
        return new PackContext(head, file, inner, (within, message) -> warn(line, message), referred, legendGuess);
    }

    /** The same pack, under other settings. */
    public PackContext with(PackSettings other) {
        return new PackContext(head, file, other, warnings, referred, legendGuess);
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

    /** The file at a relative path from the pack, on disk or in the pack's archive; {@code null} if there is none. */
    public @Nullable TextInput openReferred(String relative) throws IOException {
        return referred.open(name(), relative);
    }

    /** The paths, for {@link #openReferred}, of the nearest files with this ending in or above the pack's folder. */
    public List<String> nearestFiles(String ending) throws IOException {
        return referred.nearest(name(), ending);
    }

    /** The files with an ending in the folders around this pack, by their paths from it. */
    public List<String> nearbyFiles(String ending) throws IOException {
        return referred.nearby(name(), ending);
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
