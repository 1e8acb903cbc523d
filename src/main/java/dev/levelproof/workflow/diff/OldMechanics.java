package dev.levelproof.workflow.diff;

import dev.levelproof.config.UsageException;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.workflow.Frontend;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Finds the old side's version of each file of rules, so that a change to the rules shows. The settings name the file
 * of the new side, and the old one lies to the old levels as that does to the new.
 */
final class OldMechanics {
    private OldMechanics() {}

    static ReadOptions of(RereadablePath older, RereadablePath newer, ReadOptions options, Frontend frontend) {
        try {
            return options.replacingMechanics((file, path) -> {
                Path old = older.isPiped() || newer.isPiped() ? path : counterpart(path, older, newer);
                if (file.isAt(old) || !Files.isRegularFile(old)) {
                    frontend.message("Both sides are played by the rules in " + path
                            + (file.isAt(old) ? "." : ", as there is no " + old + "."));
                    return file;
                }
                frontend.message("The old side is played by the rules in " + old + ".");
                return file.readFrom(old);
            });
        } catch (IllegalArgumentException e) {
            throw new UsageException(e);
        }
    }

    private static Path counterpart(Path rules, RereadablePath older, RereadablePath newer) {
        Path from = folderOf(newer).toAbsolutePath().normalize();
        Path to = rules.toAbsolutePath().normalize();
        return Objects.equals(from.getRoot(), to.getRoot())
                ? folderOf(older).resolve(from.relativize(to)).normalize()
                : rules;
    }

    private static Path folderOf(RereadablePath side) {
        Path path = Path.of(side.path());
        return side.hasBytes() ? Objects.requireNonNullElse(path.getParent(), Path.of("")) : path;
    }
}
