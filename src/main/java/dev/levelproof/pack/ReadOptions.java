package dev.levelproof.pack;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import dev.levelproof.pack.settings.SymbolTable;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about the files.
 *
 * @param games those that levels may belong to
 * @param game the game of levels whose file does not say
 * @param encoding the encoding of text files, or {@code null} to detect it
 * @param legend a game's own symbols
 * @param notes for each level that has no such note of its own
 * @param scopes what holds for some packs in place of the above; a later one wins
 * @param live whether standard input is written as it is read, so that each level must be given once it is whole
 */
public record ReadOptions(
        Notations games,
        @Nullable Game game,
        @Nullable Charset encoding,
        @Nullable Legend legend,
        List<Note> notes,
        List<PackScope> scopes,
        boolean live) {
    /** Compressors add their endings, and Notepad adds its own. */
    private static final List<String> ADDED_ENDINGS = List.of("", ".gz", ".bz2", ".txt");

    /** What holds for the packs whose names pass a test. */
    public record PackScope(
            Predicate<String> packs,
            @Nullable Game game,
            @Nullable Legend legend,
            List<Note> notes,
            Layout layout,
            boolean excluded) {
        public PackScope(
                Predicate<String> packs,
                @Nullable Game game,
                @Nullable Legend legend,
                List<Note> notes,
                Layout layout) {
            this(packs, game, legend, notes, layout, false);
        }

        /** Files and folders that are no levels. */
        public static PackScope excluding(Predicate<String> files) {
            return new PackScope(files, null, null, List.of(), Layout.NONE, true);
        }

        /** The same settings, for other packs. */
        public PackScope forPacks(Predicate<String> others) {
            return new PackScope(others, game, legend, notes, layout, excluded);
        }
    }

    public ReadOptions {
        notes = List.copyOf(notes);
        scopes = List.copyOf(scopes);
    }

    /** For these games, where the user has said nothing. */
    public static ReadOptions of(Notations games) {
        return new ReadOptions(games, null, null, null, List.of(), List.of(), false);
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
            narrowed.add(new PackScope(pack -> true, others.game, others.legend, others.notes, Layout.NONE));
        }
        List<Note> all = new ArrayList<>(notes);
        all.addAll(others.notes);
        return new ReadOptions(
                games,
                others.game != null ? others.game : game,
                others.encoding != null ? others.encoding : encoding,
                others.legend != null ? others.legend : legend,
                all,
                narrowed,
                live || others.live);
    }

    public ReadOptions withGame(Game game) {
        return overriddenBy(new ReadOptions(games, game, null, null, List.of(), List.of(), false));
    }

    public ReadOptions withEncoding(Charset encoding) {
        return overriddenBy(new ReadOptions(games, null, encoding, null, List.of(), List.of(), false));
    }

    public ReadOptions withLegend(String pairs) {
        return overriddenBy(
                new ReadOptions(games, null, null, Legend.parse(pairs, games), List.of(), List.of(), false));
    }

    public ReadOptions withNote(String note) {
        return overriddenBy(new ReadOptions(games, null, null, null, List.of(parseNote(note)), List.of(), false));
    }

    /** These options, with this layout for all packs. */
    public ReadOptions withLayout(Layout layout) {
        List<PackScope> all = new ArrayList<>(scopes);
        all.add(new PackScope(pack -> true, null, null, List.of(), layout));
        return new ReadOptions(games, game, encoding, legend, notes, all, live);
    }

    /** These options, for packs that are to be read as if they had other names. */
    public ReadOptions renaming(UnaryOperator<String> names) {
        List<PackScope> moved = scopes.stream()
                .map(scope -> scope.forPacks(pack -> scope.packs().test(names.apply(pack))))
                .toList();
        return new ReadOptions(games, game, encoding, legend, notes, moved, live);
    }

    /** These options, for standard input that is written as it is read. */
    public ReadOptions asLive() {
        return new ReadOptions(games, game, encoding, legend, notes, scopes, true);
    }

    /** Whether the user has said that a file or folder holds no levels. */
    boolean excludes(String name) {
        return !name.equals(Packs.STANDARD_INPUT)
                && scopes.stream()
                        .anyMatch(scope -> scope.excluded() && scope.packs().test(name));
    }

    PackSettings settingsFor(String pack) {
        Game ownGame = game;
        Legend ownLegend = legend;
        Layout layout = Layout.NONE;
        List<Note> ownNotes = new ArrayList<>(notes);
        for (PackScope scope : scopes) {
            if (scope.packs().test(pack)) {
                ownGame = scope.game() != null ? scope.game() : ownGame;
                ownLegend = scope.legend() != null ? scope.legend() : ownLegend;
                ownNotes.addAll(scope.notes());
                layout = layout.overriddenBy(scope.layout());
            }
        }
        return new PackSettings(
                games,
                gameOfEnding(pack, ownGame),
                ownLegend == null ? new SymbolTable(games.alphabet()) : ownLegend.symbols(),
                ownNotes,
                layout,
                live && pack.equals(Packs.STANDARD_INPUT));
    }

    /** An ending that names a game wins over what the user has said of all packs. */
    private @Nullable Game gameOfEnding(String pack, @Nullable Game otherwise) {
        String name = pack.toLowerCase(Locale.ROOT);
        for (Notation notation : games.all()) {
            for (String ending : notation.endings()) {
                for (String added : ADDED_ENDINGS) {
                    if (name.endsWith(ending + added)) {
                        return notation.game();
                    }
                }
            }
        }
        return otherwise;
    }
}
