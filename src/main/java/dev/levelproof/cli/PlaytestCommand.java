package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.store.RunName;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.workflow.playtest.PlaytestImport;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "playtest",
        description = {
            "Store players' results, to be shown beside the difficulty.",
            "They replace what was stored for the same levels. A row that matches no level is named and left out."
        },
        footer = {"", "Example of a file:", "  id,plays,wins", "  w1-01,420,398"})
final class PlaytestCommand extends StoreCommand {
    @Parameters(
            paramLabel = "FILE",
            description = "CSV with the columns id or title, plays and wins; - is standard input.")
    String file = "";

    @Option(
            names = "--run",
            paramLabel = "RUN",
            order = 100,
            description = "The id or label of the run whose levels were played. Default: latest.")
    RunName runName = RunName.LATEST;

    @Option(names = "--replace", order = 101, description = "Forget the results of all other levels too.")
    boolean replace;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            order = 102,
            description = "The file's encoding. Default: detected.")
    @Nullable
    Charset encoding;

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) {
        PlaytestImport results = new PlaytestImport(file, encoding, console);
        return Database.use(database.location(), Database.Access.DELETE, opened -> {
            results.store(opened, new Runs(opened).get(runName), replace);
            return ExitCode.PASSED;
        });
    }
}
