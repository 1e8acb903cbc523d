package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.cli.options.InputOptions;
import dev.levelproof.cli.options.PolicyOptions;
import dev.levelproof.cli.options.SearchOptions;
import dev.levelproof.config.Config;
import dev.levelproof.config.Settings;
import dev.levelproof.judge.Shard;
import dev.levelproof.level.FailOn;
import dev.levelproof.report.diff.Change;
import dev.levelproof.report.diff.DiffFormat;
import dev.levelproof.workflow.diff.CacheAccess;
import dev.levelproof.workflow.diff.Diff;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "diff",
        description = {
            "Tell what changed between two packs, folders or runs.",
            "Levels match by their Id note, content, title and nearest board, never by position. Between packs, only"
                    + " the levels that differ are solved, and none that the database of --db has decided. The"
                    + " command fails if a new finding reaches --fail-on."
        },
        footer = {
            "",
            "Examples:",
            "  levelproof diff released/levels levels --format markdown",
            "  levelproof diff run:v1.2 run:latest"
        })
@SuppressWarnings("NullAway.Init")
final class DiffCommand extends Subcommand {

    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description =
                    "A pack, a folder, a stored run (run:ID, run:LABEL or run:latest), or a file of --format jsonl.")
    String older;

    @Parameters(index = "1", paramLabel = "NEW", description = "The same.")
    String newer;

    @Option(names = "--format", paramLabel = "FORMAT", order = 400, description = "text (default), jsonl or markdown.")
    DiffFormat format = DiffFormat.TEXT;

    @Mixin
    final SearchOptions search = new SearchOptions();

    @Mixin
    final PolicyOptions.ForSolving policy = new PolicyOptions.ForSolving();

    @Mixin
    final InputOptions input = new InputOptions();

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) throws IOException {
        Config config = input.config();
        FailOn failOn = policy.failOn(config);
        Supplier<Settings> settings = () -> Settings.of(
                List.of(),
                config,
                input.readOptions(config),
                search.settings(),
                failOn,
                policy.policy(config),
                Shard.WHOLE);
        CacheAccess caches =
                database.isGiven() ? new ReadOnlyCacheAccess(database.location(), console::message) : CacheAccess.NONE;
        List<Change> changes = new Diff(settings, failOn, database::location, caches, console)
                .between(older, newer, policy.deniesRegression(config));
        format.write(changes, failOn, console.out(), console.style());
        return changes.stream().anyMatch(change -> change.fails(failOn)) ? ExitCode.FAILED : ExitCode.PASSED;
    }
}
