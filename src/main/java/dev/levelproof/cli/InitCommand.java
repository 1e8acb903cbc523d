package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.workflow.init.CiSystem;
import dev.levelproof.workflow.init.Init;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = {
            "Find a game's levels, and write levelproof.toml for them.",
            "It works out legends and layouts with the solver, shows what it read, and overwrites nothing."
        },
        footer = {"", "Examples:", "  levelproof init", "  levelproof init assets/levels --ci github"})
final class InitCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = "Files or folders to look at. Default: the working folder.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--ci", paramLabel = "SYSTEM", order = 0, description = "Also write a workflow: github or gitlab.")
    @Nullable
    CiSystem ci;

    @Override
    int run(Console console) throws IOException {
        new Init(Path.of(""), paths, ci).run(console.out());
        return ExitCode.PASSED;
    }
}
