package dev.levelproof.pack;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.mechanics.MechanicsFile;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import dev.levelproof.pack.settings.SymbolTable;
import java.nio.charset.Charset;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about the files.
 *
 * @param games those that levels may belong to
 * @param game the game of levels whose file does not say
 * @param encoding the encoding of text files, or {@code null} to detect it
 * @param mechanics the file of rules that the levels are played by, in place of any built-in game's
 * @param legend a game's own symbols
 * @param notes for each level that has no such note of its own
 * @param scopes what holds for some packs in place of the above; a later one wins
 * @param live whether standard input is written as it is read, so that each level must be given once it is whole
 */
public record ReadOptions(
        Notations games,
        @Nullable Game game,
        @Nullable Charset encoding,
        @Nullable MechanicsFile mechanics,
        @Nullable Legend legend,
        List<Note> notes,
        List<PackScope> scopes,
        boolean live) {
    /** Compressors add their endings, and Notepad adds its own. */
    private static final List<String> ADDED_ENDINGS = List.of("", ".gz", ".bz2", ".txt");

    /** What holds for the packs whose names pass a test. A game without mechanics ends those that held before. */
    public record PackScope(
            Predicate<String> packs,
            @Nullable Game game,
            @Nullable MechanicsFile mechanics,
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
            this(packs, game, null, legend, notes, layout, false);
        }

        /** Files and folders that are no levels. */
        public static PackScope excluding(Predicate<String> files) {
            return new PackScope(files, null, null, null, List.of(), Layout.NONE, true);
        }

        /** The same settings, for other packs. */
        public PackScope forPacks(Predicate<String> others) {
            return new PackScope(others, game, mechanics, legend, notes, layout, excluded);
        }

        public PackScope withMechanics(@Nullable MechanicsFile file) {
            return new PackScope(packs, game, file, legend, notes, layout, excluded);
        }
    }

    public ReadOptions {
        notes = List.copyOf(notes);
        scopes = List.copyOf(scopes);
    }

    /** Without a file of rules for all packs. */
    public ReadOptions(
            Notations games,
            @Nullable Game game,
            @Nullable Charset encoding,
            @Nullable Legend legend,
            List<Note> notes,
            List<PackScope> scopes,
            boolean live) {
        this(games, game, encoding, null, legend, notes, scopes, live);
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
            narrowed.add(new PackScope(pack -> true, others.game, others.legend, others.notes, Layout.NONE)
                    .withMechanics(others.mechanics));
        }
        List<Note> all = new ArrayList<>(notes);
        all.addAll(others.notes);
        return new ReadOptions(
                games,
                others.game != null ? others.game : game,
                others.encoding != null ? others.encoding : encoding,
                laidOver(mechanics, others.game, others.mechanics),
                others.legend != null ? others.legend : legend,
                all,
                narrowed,
                live || others.live);
    }

    private static @Nullable MechanicsFile laidOver(
            @Nullable MechanicsFile earlier, @Nullable Game game, @Nullable MechanicsFile later) {
        boolean kept =
                earlier != null && (game == null || game == earlier.notation().game());
        return later == null && kept ? earlier : later;
    }

    /** {@code name} is that of a shipped file of rules, or a path. */
    public ReadOptions withMechanics(String name) {
        return withMechanics(MechanicsFile.named(name, Path.of(""), games));
    }

    public ReadOptions withMechanics(MechanicsFile file) {
        return overriddenBy(new ReadOptions(games, null, null, file, null, List.of(), List.of(), false));
    }

    /** The files of rules of any packs. */
    public List<MechanicsFile> allMechanics() {
        return Stream.concat(Stream.of(mechanics), scopes.stream().map(PackScope::mechanics))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** These options, with each file of rules that is on disk replaced. It is asked for once. */
    public ReadOptions replacingMechanics(BiFunction<MechanicsFile, Path, MechanicsFile> replacement) {
        Map<Path, MechanicsFile> replaced = new HashMap<>();
        UnaryOperator<@Nullable MechanicsFile> change = file -> file == null || file.path() == null
                ? file
                : replaced.computeIfAbsent(file.path(), path -> replacement.apply(file, path));
        List<PackScope> changed = scopes.stream()
                .map(scope -> scope.withMechanics(change.apply(scope.mechanics())))
                .toList();
        return new ReadOptions(games, game, encoding, change.apply(mechanics), legend, notes, changed, live);
    }

    /** Whether a file is one of {@link #allMechanics}, and so an input that is no pack. */
    public boolean isMechanics(Path file) {
        return allMechanics().stream().anyMatch(rules -> rules.isAt(file));
    }

    public ReadOptions withGame(Game game) {
        return overriddenBy(new ReadOptions(games, game, null, null, List.of(), List.of(), false));
    }

    public ReadOptions withEncoding(Charset encoding) {
        return overriddenBy(new ReadOptions(games, null, encoding, null, List.of(), List.of(), false));
    }

    public ReadOptions withLegend(String pairs) {
        return overriddenBy(new ReadOptions(
                games, null, null, Legend.parse(pairs, games, allMechanics()), List.of(), List.of(), false));
    }

    public ReadOptions withNote(String note) {
        return overriddenBy(new ReadOptions(games, null, null, null, List.of(parseNote(note)), List.of(), false));
    }

    /** These options, with this layout for all packs. */
    public ReadOptions withLayout(Layout layout) {
        List<PackScope> all = new ArrayList<>(scopes);
        all.add(new PackScope(pack -> true, null, null, List.of(), layout));
        return new ReadOptions(games, game, encoding, mechanics, legend, notes, all, live);
    }

    /** These options, for packs that are to be read as if they had other names. */
    public ReadOptions renaming(UnaryOperator<String> names) {
        List<PackScope> moved = scopes.stream()
                .map(scope -> scope.forPacks(pack -> scope.packs().test(names.apply(pack))))
                .toList();
        return new ReadOptions(games, game, encoding, mechanics, legend, notes, moved, live);
    }

    /** These options, for standard input that is written as it is read. */
    public ReadOptions asLive() {
        return new ReadOptions(games, game, encoding, mechanics, legend, notes, scopes, true);
    }

    /** Whether the user has said that a file or folder holds no levels. */
    boolean excludes(String name) {
        return !name.equals(Packs.STANDARD_INPUT)
                && (namesMechanics(name)
                        || scopes.stream()
                                .anyMatch(scope ->
                                        scope.excluded() && scope.packs().test(name)));
    }

    private boolean namesMechanics(String name) {
        try {
            return isMechanics(Path.of(name));
        } catch (InvalidPathException memberOfAnArchive) {
            return false;
        }
    }

    public PackSettings settingsFor(String pack) {
        Game ownGame = game;
        MechanicsFile ownMechanics = mechanics;
        Legend ownLegend = legend;
        Layout layout = Layout.NONE;
        List<Note> ownNotes = new ArrayList<>(notes);
        for (PackScope scope : scopes) {
            if (scope.packs().test(pack)) {
                ownGame = scope.game() != null ? scope.game() : ownGame;
                ownMechanics = laidOver(ownMechanics, scope.game(), scope.mechanics());
                ownLegend = scope.legend() != null ? scope.legend() : ownLegend;
                ownNotes.addAll(scope.notes());
                layout = layout.overriddenBy(scope.layout());
            }
        }
        ObjectTiles tiles =
                ownMechanics == null || gameOfEnding(pack, null) != null ? null : new ObjectTiles(ownMechanics);
        String legendFault = null;
        SymbolTable symbols;
        try {
            symbols = symbolsOf(ownLegend, tiles);
        } catch (IllegalArgumentException e) {
            legendFault = e.getMessage();
            symbols = symbolsOf(null, tiles);
        }
        return new PackSettings(
                tiles == null ? games : games.drawnIn(tiles),
                tiles == null ? gameOfEnding(pack, ownGame) : tiles.game(),
                hasEnding(pack, ".csv") ? symbols.forSeparatedCells() : symbols,
                legendFault,
                ownNotes,
                layout,
                live && pack.equals(Packs.STANDARD_INPUT));
    }

    private SymbolTable symbolsOf(@Nullable Legend users, @Nullable ObjectTiles tiles) {
        if (tiles == null) {
            return users == null ? new SymbolTable(games.alphabet()) : users.symbols();
        }
        // The user's legend may add tiles, which the alphabet must have.
        Map<String, Character> meanings = users == null ? Map.of() : users.meaningsIn(tiles);
        return new SymbolTable(games.drawnIn(tiles).alphabet(), meanings, tiles);
    }

    /** An ending that names a game wins over what the user has said of all packs. */
    private @Nullable Game gameOfEnding(String pack, @Nullable Game otherwise) {
        for (Notation notation : games.all()) {
            for (String ending : notation.endings()) {
                if (hasEnding(pack, ending)) {
                    return notation.game();
                }
            }
        }
        return otherwise;
    }

    private static boolean hasEnding(String pack, String ending) {
        String name = pack.toLowerCase(Locale.ROOT);
        return ADDED_ENDINGS.stream().anyMatch(added -> name.endsWith(ending + added));
    }
}
