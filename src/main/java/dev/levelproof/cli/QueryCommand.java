package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.report.TableWriter;
import dev.levelproof.store.query.ReadOnlyQuery;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "query",
        description = "Run read-only SQL over the stored runs.",
        footer = {
            "",
            "The views results, findings, notes, factors, playtests and packs hold the latest",
            "completed run; runs, all_results and the like hold them all. For example:",
            "  levelproof query \"select title, pushes from results order by difficulty\""
        })
final class QueryCommand extends StoreCommand {
    @Parameters(paramLabel = "SQL", description = "One SELECT statement.")
    String sql = "";

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            order = 100,
            description = "Wall-clock limit of the query. Default: 30s.")
    Duration timeLimit = Duration.ofSeconds(30);

    @Option(names = "--format", paramLabel = "FORMAT", order = 400, description = "text (default), jsonl or csv.")
    TableWriter.Format format = TableWriter.Format.TEXT;

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) {
        TableWriter table = TableWriter.of(format, console.out());
        ReadOnlyQuery.run(database.location(), sql, timeLimit, table::columns, table::row);
        table.finish();
        return ExitCode.PASSED;
    }
}
