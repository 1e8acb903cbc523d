package dev.levelproof.pack;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.pack.draft.PackSettings;
import dev.levelproof.pack.draft.ProseLine;
import dev.levelproof.pack.draft.SymbolTable;
import dev.levelproof.pack.io.PlainText;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about the files.
 *
 * @param game the game of levels whose file does not say
 * @param encoding the encoding of text files, or {@code null} to detect it
 * @param legend a game's own symbols
 * @param notes for each level that has no such note of its own
 * @param scopes what holds for some packs in place of the above; a later one wins
 * @param live whether standard input is written as it is read, so that each level must be given once it is whole
 */
public record ReadOptions(
        @Nullable Game game,
        @Nullable Charset encoding,
        @Nullable Legend legend,
        List<Note> notes,
        List<PackScope> scopes,
        boolean live) {
    public static final ReadOptions DEFAULT = new ReadOptions(null, null, null);

    /** What holds for the packs whose names pass a test. */
    public record PackScope(
            Predicate<String> packs,
            @Nullable Game game,
            @Nullable Legend legend,
            List<Note> notes) {}

    public ReadOptions {
        notes = List.copyOf(notes);
        scopes = List.copyOf(scopes);
    }

    public ReadOptions(@Nullable Game game, @Nullable Charset encoding, @Nullable Legend legend) {
        this(game, encoding, legend, List.of(), List.of(), false);
    }

    /**
     * Reads a note as it is given on the command line.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is no {@code Key: value}
     */
    public static Note parseNote(String text) {
        ProseLine line = ProseLine.of(0, text.strip());
        if (!line.isNote() || line.value().isEmpty()) {
            throw new IllegalArgumentException(
                    "'" + PlainText.title(text) + "' is no note; write Key: value, as in 'Edge: wall'");
        }
        return line.toNote();
    }

    /** These options, with whatever the others say in their place, for all packs. */
    public ReadOptions overriddenBy(ReadOptions others) {
        List<PackScope> narrowed = new ArrayList<>(scopes);
        if (!scopes.isEmpty()) {
            narrowed.add(new PackScope(pack -> true, others.game, others.legend, others.notes));
        }
        List<Note> all = new ArrayList<>(notes);
        all.addAll(others.notes);
        return new ReadOptions(
                others.game != null ? others.game : game,
                others.encoding != null ? others.encoding : encoding,
                others.legend != null ? others.legend : legend,
                all,
                narrowed,
                live || others.live);
    }

    /** Options that give just these notes. */
    public static ReadOptions ofNotes(List<Note> notes) {
        return new ReadOptions(null, null, null, notes, List.of(), false);
    }

    /** These options, for standard input that is written as it is read. */
    public ReadOptions asLive() {
        return new ReadOptions(game, encoding, legend, notes, scopes, true);
    }

    PackSettings settingsFor(String pack) {
        Game ownGame = game;
        Legend ownLegend = legend;
        List<Note> ownNotes = new ArrayList<>(notes);
        for (PackScope scope : scopes) {
            if (scope.packs().test(pack)) {
                ownGame = scope.game() != null ? scope.game() : ownGame;
                ownLegend = scope.legend() != null ? scope.legend() : ownLegend;
                ownNotes.addAll(scope.notes());
            }
        }
        return new PackSettings(
                ownGame,
                ownLegend == null ? SymbolTable.EMPTY : ownLegend.symbols(),
                ownNotes,
                live && pack.equals(Packs.STANDARD_INPUT));
    }
}
