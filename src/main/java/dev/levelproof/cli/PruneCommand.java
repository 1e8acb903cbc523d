package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.config.UsageException;
import dev.levelproof.job.PrunePlan;
import dev.levelproof.report.Text;
import dev.levelproof.store.Retention;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "prune",
        description = {
            "Delete old runs, and from the cache the quick outcomes that only they needed.",
            "An old run stays if a label names it, or if --deny-regression needs it."
        })
final class PruneCommand extends StoreCommand {
    @Option(
            names = "--keep",
            paramLabel = "N",
            required = true,
            order = 100,
            description = "How many of the newest completed runs stay. Required.")
    int keep;

    @Option(
            names = "--hard-won",
            paramLabel = "TIME",
            order = 102,
            description =
                    "Outcomes that took this long stay in the cache, even if no run has their level. Default: 1s.")
    Duration hardWon = Duration.ofSeconds(1);

    @Option(names = "--dry-run", order = 101, description = "Say what would be deleted, and delete nothing.")
    boolean dryRun;

    @Option(
            names = "--force",
            order = 103,
            description = "Also delete the old runs that have a label or show a regression.")
    boolean force;

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) {
        if (keep < 1) {
            throw new UsageException("--keep must be 1 or more; to start afresh, use a new database");
        }
        Database.Access access = dryRun ? Database.Access.READ : Database.Access.DELETE;
        console.message(Database.use(database.location(), access, opened -> {
            PrunePlan plan = PrunePlan.keeping(keep, force, hardWon, opened);
            int abandoned = plan.abandonedRuns().size();
            String runs = Text.count(plan.oldRuns().size(), "run")
                    + (abandoned == 0 ? "" : ", " + Text.count(abandoned, "interrupted run"));
            Retention.Loss loss = dryRun ? plan.foresee(opened) : plan.carryOut(opened);
            return (dryRun ? "Would delete " : "Deleted ") + runs + " and "
                    + Text.count(loss.entries(), "cached outcome") + (dryRun ? ", and keep " : "; kept ")
                    + Text.count(plan.kept(), "run") + "." + forgotten(loss)
                    + spared(plan.labelled(), "for a label")
                    + spared(plan.regressions(), "to show that a level is no longer solved");
        }));
        return ExitCode.PASSED;
    }

    private static String spared(List<Long> runs, String reason) {
        String ids = runs.stream().map(String::valueOf).collect(Collectors.joining(", "));
        return runs.isEmpty()
                ? ""
                : (runs.size() == 1 ? " Run " + ids + " stays " : " Runs " + ids + " stay ") + reason + ".";
    }

    private String forgotten(Retention.Loss loss) {
        return loss.levels() == 0
                ? ""
                : " That " + (dryRun ? "would lose " : "loses ") + Text.duration(loss.seconds()) + " of search, on "
                        + Text.count(loss.levels(), "level") + " that no run has any more.";
    }
}
