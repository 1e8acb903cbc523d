package dev.levelproof.cli;

import dev.levelproof.job.Assignment;
import dev.levelproof.job.Audience;
import dev.levelproof.job.CompletedRun;
import dev.levelproof.job.ValidateJob;
import dev.levelproof.judge.LevelFault;
import dev.levelproof.level.Result;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.store.database.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) throws InterruptedException {
        Settings settings = options.settings(paths);
        List<String> input = settings.paths().isEmpty() ? DEFAULT_PATHS : settings.paths();
        Assignment assignment = new Assignment(
                Version.number(),
                Version.label(),
                input,
                settings.budget(),
                settings.optimize(),
                settings.threads(),
                settings.policy(),
                settings.failOn(),
                settings.shard(),
                !noCache,
                remote,
                database.reports());
        Location location = remote ? DatabaseOptions.shared(database.location()) : database.location();
        try (StopSignal stop = new StopSignal(console, "the same command goes on from here");
                LevelStream levels = settings.open(input, console);
                Reporter reporter = options.reporter(settings, console)) {
            settings.countLater(input, settings.shard()::holds, console.progress());
            Optional<CompletedRun> run =
                    new ValidateJob(assignment, new Shown(console, reporter), stop::isRaised).run(levels, location);
            if (run.isEmpty()) {
                // Or the job was stopped, and then closing the signal never returns.
                throw Reporter.noLevelFound(levels.filesPassedOver());
            }
            int exitCode = reporter.finish(levels.filesRead(), levels.filesPassedOver());
            announce(run.get(), console);
            return exitCode;
        }
    }

    private record Shown(Console console, Reporter reporter) implements Audience {
        @Override
        public void tell(String news) {
            console.message(news);
        }

        @Override
        public void advanced(int levels) {
            console.progress().advance(levels);
        }

        @Override
        public void result(Result result) {
            reporter.write(result);
        }

        @Override
        public void paused() {
            reporter.flush();
        }

        @Override
        public void skipped() {
            reporter.skip();
        }

        @Override
        public void fault(LevelFault fault) {
            reporter.fault(fault);
        }
    }
}
