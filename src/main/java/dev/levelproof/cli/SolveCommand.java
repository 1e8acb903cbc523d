package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.CheckOptions;
import dev.levelproof.cli.options.InputOptions;
import dev.levelproof.config.Settings;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.workflow.Input;
import dev.levelproof.workflow.Reporter;
import dev.levelproof.workflow.Solve;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "solve",
        description = {
            "Judge levels, with no database and no report.",
            "In the text, a star marks a figure that is proved to be the least possible."
        },
        footer = {
            "",
            "Examples:",
            "  levelproof solve levels",
            "  levelproof solve pack.sok --level 12 --optimize moves",
            "  ./generate | levelproof solve - --optimize none --format jsonl"
        })
@SuppressWarnings("NullAway.Init")
final class SolveCommand implements Callable<Integer> {
    @ParentCommand
    Main main;

    @Parameters(paramLabel = "PATH", description = InputOptions.PATHS_HELP)
    List<String> paths = new ArrayList<>();

    @Option(names = "--level", paramLabel = "N", order = 0, description = "Only the N-th level of each pack, from 1.")
    @Nullable
    Integer only;

    @Mixin
    final CheckOptions options = new CheckOptions();

    @Override
    public Integer call() {
        Console console = main.console();
        Settings settings = options.settings(paths);
        InputOptions.require(settings.paths());
        Solve solve = new Solve(settings, only);
        Input input = new Input(settings.paths(), settings.read());
        try (LevelStream levels = input.open(console);
                Reporter reporter = options.reporter(settings, console)) {
            console.progress().countLater(() -> input.count(solve::wants));
            return ExitCode.of(solve.run(levels, reporter, console.progress()));
        }
    }
}
