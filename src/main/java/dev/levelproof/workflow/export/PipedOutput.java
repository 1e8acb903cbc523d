package dev.levelproof.workflow.export;

import dev.levelproof.config.UsageException;
import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Level;
import dev.levelproof.workflow.Input;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A pipe hides where its levels come from, which may be the very file that an export is to replace. */
final class PipedOutput {
    private final Path output;
    private final Set<Long> boards = new HashSet<>();
    private boolean losesOne;

    /** Reads the levels that the file has now, if any of the input is piped. */
    PipedOutput(Path output, Input input) {
        this.output = output;
        if (Files.isRegularFile(output) && !input.paths().stream().allMatch(Input::canBeReadTwice)) {
            new Input(List.of(output.toString()), input.options()).readAgain(level -> boards.add(boardOf(level)));
        }
    }

    /** Takes note of a level of the input that will not be written whole. */
    void drop(Level level) {
        losesOne |= !boards.isEmpty() && boards.contains(boardOf(level));
    }

    void refuseToLoseLevels() {
        if (losesOne) {
            throw new UsageException(output + " is left as it was, because it holds a level of the input that would"
                    + " be left out; export to another file, or name the file itself as the input");
        }
    }

    private static long boardOf(Level level) {
        return Fingerprint.of(level, List.of());
    }
}
