package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.CheckOptions;
import dev.levelproof.cli.options.InputOptions;
import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.workflow.Input;
import dev.levelproof.workflow.output.Reporter;
import dev.levelproof.workflow.solve.LevelChoice;
import dev.levelproof.workflow.solve.Solve;
import dev.levelproof.workflow.solve.Watch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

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
            "  levelproof solve pack.sok --level 'The cellar' --watch",
            "  ./generate | levelproof solve - --optimize none --format jsonl"
        })
final class SolveCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = InputOptions.PATHS_HELP)
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--level",
            paramLabel = "WHICH",
            order = 0,
            description = "Only these levels of each pack: numbers from 1 and ranges, as in 3,7-9, a title or an id.")
    @Nullable
    String only;

    @Option(names = "--watch", order = 1, description = "Go on, and after each save judge the levels that changed.")
    boolean watch;

    @Option(names = "--stream", order = 2, description = "Answer each level of standard input as soon as it is whole.")
    boolean stream;

    @Mixin
    final CheckOptions options = new CheckOptions();

    @Override
    int run(Console console) {
        Settings settings = options.settings(paths);
        InputOptions.require(settings.paths());
        if (stream && (watch || !settings.paths().equals(List.of("-")))) {
            throw new UsageException("--stream answers standard input; give - as the only path, and no --watch");
        }
        return watch ? watch(settings, console) : solve(stream ? settings.levelByLevel() : settings, console);
    }

    private int watch(Settings settings, Console console) {
        options.requireOnlyLines("--watch");
        new Watch(settings, only, console, () -> options.reporterOfChanges(settings, console)).run();
        return ExitCode.PASSED;
    }

    private int solve(Settings settings, Console console) {
        Solve solve = new Solve(settings, LevelChoice.parse(only));
        Input input = new Input(settings.paths(), stream ? settings.read().asLive() : settings.read());
        if (stream) {
            console.endProgress();
        }
        try (LevelStream levels = input.open(console);
                Reporter reporter = options.reporter(settings, console)) {
            console.progress().countLater(() -> input.count(solve::wants));
            return ExitCode.of(solve.run(levels, reporter, console.progress()));
        }
    }
}
