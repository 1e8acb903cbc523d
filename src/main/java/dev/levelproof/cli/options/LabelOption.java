package dev.levelproof.cli.options;

import dev.levelproof.config.UsageException;
import dev.levelproof.store.RunName;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that names a run. */
public final class LabelOption {
    @Option(
            names = "--label",
            paramLabel = "NAME",
            order = 504,
            description = "Name the run, so that run:NAME finds it.")
    @Nullable
    String label;

    public @Nullable String label() {
        try {
            return label == null ? null : RunName.checkLabel(label);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--label: " + e.getMessage());
        }
    }
}
