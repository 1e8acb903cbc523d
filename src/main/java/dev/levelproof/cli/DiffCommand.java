package dev.levelproof.cli;

import dev.levelproof.judge.Shard;
import dev.levelproof.level.FailOn;
import dev.levelproof.report.diff.Change;
import dev.levelproof.report.diff.DiffFormat;
import dev.levelproof.report.diff.Pairing;
import dev.levelproof.report.diff.Snapshot;
import dev.levelproof.report.diff.Unmatched;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "diff",
        description = {
            "Tell what changed between two packs, folders or runs.",
            "Levels match by content, then by title, never by position. Between packs, only the levels that differ are"
                    + " solved. The command fails if a new finding reaches --fail-on."
        },
        footer = {
            "",
            "Examples:",
            "  levelproof diff released/levels levels --format markdown",
            "  levelproof diff run:41 run:42"
        })
@SuppressWarnings("NullAway.Init")
final class DiffCommand implements Callable<Integer> {
    private static final String RUN = "run:";

    @ParentCommand
    Main main;

    @Parameters(
            index = "0",
            paramLabel = "OLD",
            description = "A pack, a folder, run:ID for a stored run, or a file of --format jsonl.")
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
    public Integer call() throws IOException {
        if (older.equals("-") && newer.equals("-")) {
            throw new UsageException("standard input can be only one side of a diff");
        }
        Config config = input.config();
        List<Change> changes = compare(side(older, config), side(newer, config));
        FailOn failOn = policy.failOn(config);
        Console console = main.console();
        console.progress().close();
        format.write(changes, failOn, console.out(), console.style());
        return changes.stream().anyMatch(change -> change.fails(failOn)) ? ExitCode.FAILED : ExitCode.PASSED;
    }

    private static List<Change> compare(DiffSide before, DiffSide after) {
        if (before instanceof PackSide oldPacks && after instanceof PackSide newPacks) {
            long[] olds = oldPacks.identities();
            long[] news = newPacks.identities();
            requireLevels(olds.length + news.length);
            Unmatched unmatched = Unmatched.among(olds, news);
            return Pairing.changes(oldPacks.judge(unmatched.before()::get), newPacks.judge(unmatched.after()::get));
        }
        List<Snapshot> olds = before.all();
        List<Snapshot> news = after.all();
        requireLevels(olds.size() + news.size());
        return Pairing.changes(olds, news);
    }

    private static void requireLevels(int count) {
        if (count == 0) {
            throw Reporter.noLevelFound(0);
        }
    }

    private DiffSide side(String argument, Config config) {
        if (argument.startsWith(RUN)) {
            return storedRun(argument.substring(RUN.length()));
        }
        Reread source = new Reread(argument, main.console());
        if (ResultsSide.isFor(source)) {
            return new ResultsSide(source);
        }
        Settings settings = Settings.of(
                List.of(argument), config, input, search, policy.failOn(config), policy.policy(config), Shard.WHOLE);
        return new PackSide(source, settings, main.console());
    }

    private DiffSide storedRun(String id) {
        if (!id.matches("[0-9]{1,18}")) {
            throw new UsageException(
                    "'" + RUN + id + "' names no run; 'levelproof stats --by run' lists their numbers");
        }
        return () -> {
            List<Snapshot> results = new ArrayList<>();
            database.forEachResult(Long.parseLong(id), result -> results.add(Snapshot.of(result)));
            return results;
        };
    }
}
