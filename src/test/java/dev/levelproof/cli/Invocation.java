package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.cli.console.Console;
import dev.levelproof.report.diff.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One run of the real command line in this JVM, with what it printed. */
record Invocation(int exitCode, String out, String err) {
    static final String CORNER = "######\n#$ @.#\n######\n";

    static Invocation of(Object... args) {
        return piping("", args);
    }

    static Invocation piping(String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
        int exitCode =
                Main.run(console, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Invocation(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** A level that takes so many pushes. */
    static String corridor(int pushes) {
        String wall = "#".repeat(pushes + 4) + "\n";
        return wall + "#@$" + " ".repeat(pushes - 1) + ".#\n" + wall;
    }

    /** Writes the parts with a blank line between them. */
    static Path save(Path file, String... parts) {
        try {
            Files.createDirectories(file.getParent());
            return Files.writeString(file, String.join("\n", parts));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Standard output, read as {@code --format jsonl}. */
    List<Snapshot> results() {
        return out.lines().map(Snapshot::parse).toList();
    }
}
