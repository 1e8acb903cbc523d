package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.config.UsageException;
import dev.levelproof.job.PrunePlan;
import dev.levelproof.report.Text;
import dev.levelproof.store.database.Database;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "prune", description = "Delete old runs, and from the cache the levels that only they had.")
final class PruneCommand extends StoreCommand {
    @Option(
            names = "--keep",
            paramLabel = "N",
            required = true,
            order = 100,
            description = "How many of the newest completed runs stay. Required.")
    int keep;

    @Option(names = "--dry-run", order = 101, description = "Say what would be deleted, and delete nothing.")
    boolean dryRun;

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) {
        if (keep < 1) {
            throw new UsageException("--keep must be 1 or more; to start afresh, use a new database");
        }
        Database.Access access = dryRun ? Database.Access.READ : Database.Access.DELETE;
        console.message(Database.use(database.location(), access, opened -> {
            PrunePlan plan = PrunePlan.keeping(keep, opened);
            int abandoned = plan.abandonedRuns().size();
            String runs = Text.count(plan.oldRuns().size(), "run")
                    + (abandoned == 0 ? "" : ", " + Text.count(abandoned, "interrupted run"));
            String kept = Text.count(plan.kept(), "run");
            return dryRun
                    ? "Would delete " + runs + " and keep " + kept + "."
                    : "Deleted " + runs + " and " + Text.count(plan.carryOut(opened), "cached outcome") + "; kept "
                            + kept + ".";
        }));
        return ExitCode.PASSED;
    }
}
