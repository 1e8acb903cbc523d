package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.InputOptions;
import dev.levelproof.cli.options.SearchOptions;
import dev.levelproof.config.Settings;
import dev.levelproof.workflow.fix.Fix;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fix",
        description = {
            "Mend solutions and pars in the packs themselves.",
            "Every other byte is kept. Without --solutions or --pars, both are mended."
        },
        footer = {"", "Examples:", "  levelproof fix levels", "  levelproof fix levels --pars --check"})
final class FixCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = "Packs or folders. Default: the paths of levelproof.toml.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--solutions", order = 0, description = "Replace stale solutions, and add missing ones.")
    boolean solutions;

    @Option(names = "--pars", order = 1, description = "Set each wrong par to the best figure known.")
    boolean pars;

    @Option(names = "--check", order = 2, description = "Write nothing, and exit 1 if a file would change.")
    boolean check;

    @Mixin
    final SearchOptions search = new SearchOptions();

    @Mixin
    final InputOptions input = new InputOptions();

    @Override
    int run(Console console) {
        input.config().requireConfirmed("fix");
        Settings settings = input.settingsWithoutPolicy(paths, search);
        Fix.Request request = new Fix.Request(solutions || !pars, pars || !solutions, check);
        return ExitCode.of(new Fix(settings, request, console).run());
    }
}
