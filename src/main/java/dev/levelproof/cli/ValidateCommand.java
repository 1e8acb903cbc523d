package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.console.StopSignal;
import dev.levelproof.cli.options.CheckOptions;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.cli.options.InputOptions;
import dev.levelproof.cli.options.LabelOption;
import dev.levelproof.config.Settings;
import dev.levelproof.job.CompletedRun;
import dev.levelproof.job.JobMonitor;
import dev.levelproof.job.JobSettings;
import dev.levelproof.job.ValidateJob;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.store.database.Location;
import dev.levelproof.workflow.Input;
import dev.levelproof.workflow.output.OutputFiles;
import dev.levelproof.workflow.output.Reporter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "validate", description = "Judge levels, keep the run in the database, and write the HTML report.")
final class ValidateCommand extends StoreCommand {
    private static final List<String> DEFAULT_PATHS = List.of("input-levels");

    @Parameters(paramLabel = "PATH", description = InputOptions.PATHS_HELP + " Otherwise input-levels.")
    List<String> paths = new ArrayList<>();

    @Mixin
    final CheckOptions options = new CheckOptions();

    @Option(names = "--no-cache", order = 502, description = "Solve again what earlier runs have solved.")
    boolean noCache;

    @Option(
            names = "--remote",
            order = 503,
            description =
                    "Leave the judging to 'levelproof worker' on any number of machines. --db must be PostgreSQL.")
    boolean remote;

    @Option(
            names = "--retry-for",
            paramLabel = "TIME",
            order = 504,
            description = "After the ordinary pass, spend this much time in all on the unknown levels, in ways that"
                    + " no run has tried.")
    @Nullable
    Duration retryFor;

    @Mixin
    final LabelOption naming = new LabelOption();

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) {
        Settings settings = options.settings(paths);
        Input input = new Input(settings.paths().isEmpty() ? DEFAULT_PATHS : settings.paths(), settings.read());
        if (retryFor != null) {
            input.requireRereadable("--retry-for");
        }
        OutputFiles outputs = new OutputFiles(input.paths(), settings.read());
        JobSettings job = new JobSettings(
                input.paths(),
                settings,
                !noCache,
                remote,
                retryFor,
                naming.label(),
                database.reports(outputs),
                input::readAgain);
        Location location = remote ? DatabaseOptions.shared(database.location()) : database.location();
        try (StopSignal stop = new StopSignal(console, "the same command goes on from here");
                LevelStream levels = input.open(console);
                Reporter reporter = options.reporter(settings, console, outputs)) {
            reporter.outlastOutput();
            console.progress().countLater(() -> input.count(settings.shard()::holds));
            Optional<CompletedRun> run = new ValidateJob(
                            job, new JobMonitor(reporter, console.progress(), console::message, stop::isRaised))
                    .run(levels, location);
            if (run.isEmpty()) {
                // Or the job was stopped, and then closing the signal never returns.
                throw Input.noLevelFound(levels.filesPassedOver());
            }
            int exitCode = ExitCode.of(reporter.finish(levels.filesRead(), levels.filesPassedOver()));
            announce(run.get(), console);
            return exitCode;
        }
    }
}
