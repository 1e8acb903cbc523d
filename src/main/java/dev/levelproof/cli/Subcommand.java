package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** A command of {@link Main}. */
abstract class Subcommand implements Callable<Integer> {
    @ParentCommand
    @Nullable
    Main main;

    /** Does the command's work, and returns its exit code. */
    abstract int run(Console console) throws IOException;

    @Override
    public Integer call() throws IOException {
        return run(console());
    }

    final Console console() {
        return Objects.requireNonNull(main).console();
    }
}
