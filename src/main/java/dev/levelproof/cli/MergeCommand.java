package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.cli.options.LabelOption;
import dev.levelproof.cli.options.OutputOptions;
import dev.levelproof.job.CompletedRun;
import dev.levelproof.job.Reports;
import dev.levelproof.job.RunMerger;
import dev.levelproof.store.database.Location;
import dev.levelproof.workflow.output.OutputFiles;
import dev.levelproof.workflow.output.Reporter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "merge", description = "Join the shards of a run into one run and report.")
final class MergeCommand extends StoreCommand {
    @Parameters(paramLabel = "SHARD", arity = "1..*", description = "The --out folder or the database of each shard.")
    List<String> shards = new ArrayList<>();

    @Mixin
    final OutputOptions output = new OutputOptions();

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Mixin
    final LabelOption naming = new LabelOption();

    @Override
    int run(Console console) {
        String label = naming.label();
        OutputFiles outputs = new OutputFiles();
        Reports reports = database.reports(outputs);
        return RunMerger.use(
                database.location(), shards.stream().map(Location::parse).toList(), merger -> {
                    try (Reporter reporter = output.reporter(merger.request().failOn(), console, outputs)) {
                        reporter.outlastOutput();
                        CompletedRun run = merger.merge(label, reports, reporter::write);
                        int exitCode = ExitCode.of(reporter.finish(0, 0));
                        announce(run, console);
                        return exitCode;
                    }
                });
    }
}
