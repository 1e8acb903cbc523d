package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.job.CompletedRun;
import dev.levelproof.job.Reports;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunName;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.workflow.output.OutputFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "report", description = "Write the HTML report of a stored run again.")
final class ReportCommand extends StoreCommand {
    @Option(names = "--run", paramLabel = "RUN", order = 100, description = "The run's id or label. Default: latest.")
    RunName runName = RunName.LATEST;

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) {
        Reports reports = database.reports(new OutputFiles());
        return Database.use(database.location(), Database.Access.READ, opened -> {
            Run run = new Runs(opened).get(runName);
            announce(new CompletedRun(run.id(), reports.write(opened, run)), console);
            return ExitCode.PASSED;
        });
    }
}
