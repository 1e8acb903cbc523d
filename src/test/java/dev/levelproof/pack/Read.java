package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bomb.notation.BombNotation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.puzzlescript.PuzzleScriptNotation;
import dev.levelproof.sokoban.notation.SokobanNotation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** All that came of reading some input. */
record Read(List<Level> levels, List<String> messages, int filesRead, int filesPassedOver) {
    static final String BOARD = "#####\n#@$.#\n#####\n";
    static final List<String> ROWS = BOARD.lines().toList();
    static final String DIGITS = "0=floor,1=wall,2=box,3=goal,4=player";
    static final Notations GAMES =
            new Notations(List.of(new SokobanNotation(), new BombNotation(), new PuzzleScriptNotation()));
    static final ReadOptions DEFAULT = ReadOptions.of(GAMES);
    static final ReadOptions BOMB = DEFAULT.withGame(Game.BOMB);

    static Read text(String text) {
        return text(text, DEFAULT);
    }

    static Read text(String text, ReadOptions options) {
        return of(List.of("-"), options, new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    /** A pack in which {@code /} ends a line and {@code %} stands for a small board. */
    static Read sketch(String sketch) {
        return text(sketch.replace("%", BOARD.strip()).replace('/', '\n'));
    }

    /** A file with this name, in a folder that may hold others. */
    static Read file(Path folder, String name, String text, ReadOptions options) {
        try {
            Path file = Files.writeString(folder.resolve(name), text);
            return of(List.of(file.toString()), options, InputStream.nullInputStream());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ReadOptions options(String legend, String... notes) {
        List<Note> parsed = Arrays.stream(notes).map(ReadOptions::parseNote).toList();
        return new ReadOptions(
                GAMES, null, null, legend.isEmpty() ? null : Legend.parse(legend, GAMES), parsed, List.of(), false);
    }

    static Read bytes(byte[] bytes) {
        return of(List.of("-"), DEFAULT, new ByteArrayInputStream(bytes));
    }

    static Read paths(Path... paths) {
        List<String> names = Arrays.stream(paths).map(Path::toString).toList();
        return of(names, DEFAULT, InputStream.nullInputStream());
    }

    static Read of(List<String> paths, ReadOptions options, InputStream stdin) {
        List<Level> levels = new ArrayList<>();
        List<String> messages = new ArrayList<>();
        try (LevelStream stream = Packs.open(paths, options, stdin, messages::add)) {
            for (Level level = stream.next(); level != null; level = stream.next()) {
                levels.add(level);
            }
            return new Read(levels, messages, stream.filesRead(), stream.filesPassedOver());
        }
    }

    Level only() {
        assertThat(levels).hasSize(1);
        return levels.get(0);
    }

    List<String> titles() {
        return levels.stream().map(Level::title).toList();
    }

    List<List<String>> boards() {
        return levels.stream().map(Level::rows).toList();
    }

    List<String> packs() {
        return levels.stream().map(level -> level.source().pack()).toList();
    }

    /** Each level's value of a note, or {@code null}. */
    List<String> notes(String key) {
        return levels.stream()
                .map(level -> level.note(key).map(Note::value).orElse(null))
                .toList();
    }

    List<Integer> lines() {
        return levels.stream().map(level -> level.source().line()).toList();
    }

    /** The message of the one fault of the one level. */
    String fault() {
        assertThat(only().faults()).hasSize(1);
        return only().faults().get(0).message();
    }

    /** Each level's faults, by their rules. */
    List<String> faults() {
        return levels.stream()
                .map(level -> String.join(
                        ",", level.faults().stream().map(Finding::rule).toList()))
                .toList();
    }
}
