package dev.levelproof.workflow.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.config.UsageException;
import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackException;
import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.workflow.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;

/** A pipe hides where its levels come from, which may be the very file that an export is to replace. */
final class PipedOutput {
    private final Path output;
    private final ReadOptions options;
    private final Set<Long> boards = new HashSet<>();
    private boolean sharesOne;
    private boolean losesOne;

    /** Reads the levels that the file has now, if any of the input is piped. */
    PipedOutput(Path output, Input input) throws IOException {
        this.output = output;
        options = input.options();
        if (Files.isRegularFile(output) && !input.paths().stream().allMatch(Input::canBeReadTwice)) {
            // A file's name may decide its game, symbols and notes, so its levels can look different in a pipe.
            readAs(output.toString());
            readAs("-");
        }
    }

    private void readAs(String name) throws IOException {
        try (InputStream in = Files.newInputStream(output);
                LevelStream levels = Packs.open(List.of(name), options, in, message -> {})) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                boards.add(boardOf(level));
            }
        } catch (PackException unreadableFromHere) {
            // The same bytes in a pipe end the export before the file is replaced.
        }
    }

    /** Takes note of a level of the input. */
    void see(Level level) {
        sharesOne = sharesOne || holds(level);
    }

    /** Takes note of a level of the input that will not be written whole. */
    void drop(Level level) {
        losesOne |= holds(level);
    }

    /**
     * Refuses to lose a level or text of a file that seems to be the input. An earlier export has no such text.
     *
     * @param hasUnreadText whether the file has text that no level keeps
     */
    void refuseLosses(boolean hasUnreadText) throws IOException {
        if (losesOne) {
            throw new UsageException(output + " is left as it was, because it holds a level of the input that would"
                    + " be left out; export to another file, or name the file itself as the input");
        }
        if (!sharesOne) {
            return;
        }
        String refusal = output + " is left as it was, because it holds levels of the input and ";
        if (hasUnreadText) {
            throw new UsageException(refusal + "would lose text; export to another file");
        }
        OptionalInt undecoded = PackFile.undecodedLine(output, options);
        // An earlier export is in UTF-8, whatever the encoding of the input.
        if (undecoded.isPresent()
                && PackFile.undecodedLine(output, options.withEncoding(UTF_8)).isPresent()) {
            throw new UsageException(refusal + "line " + undecoded.getAsInt()
                    + " has bytes that do not fit its encoding; give --encoding, or export to another file");
        }
    }

    private boolean holds(Level level) {
        return !boards.isEmpty() && boards.contains(boardOf(level));
    }

    private static long boardOf(Level level) {
        return Fingerprint.of(level, List.of());
    }
}
