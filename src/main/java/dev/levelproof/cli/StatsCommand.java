package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.level.Difficulty.Band;
import dev.levelproof.report.TableWriter;
import dev.levelproof.report.Text;
import dev.levelproof.store.Run;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.query.Statistics;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "stats", description = "Show the verdicts and difficulty figures of a stored run.")
final class StatsCommand extends StoreCommand {
    private static final int LONGEST_BAR = 40;

    @Option(names = "--by", paramLabel = "GROUP", order = 100, description = "pack (default), verdict, band or run.")
    Statistics.By by = Statistics.By.PACK;

    @Option(
            names = "--run",
            paramLabel = "ID",
            order = 101,
            description = "The run. Default: the latest, or with --by run all of them.")
    @Nullable
    Long runId;

    @Option(names = "--format", paramLabel = "FORMAT", order = 400, description = "text (default), jsonl or csv.")
    TableWriter.Format format = TableWriter.Format.TEXT;

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) {
        return Database.use(database.location(), Database.Access.READ, opened -> {
            Runs runs = new Runs(opened);
            Run run = runs.get(runId);
            Statistics statistics = new Statistics(
                    opened, by == Statistics.By.RUN && runId == null ? runs.completed() : List.of(run), by);
            TableWriter table = TableWriter.of(format, console.out());
            table.columns(statistics.columns());
            statistics.forEachRow(table::row);
            table.finish();
            if (format == TableWriter.Format.TEXT) {
                drawHistogram(run, statistics.histogram(), new PrintWriter(console.out()));
            }
            return ExitCode.PASSED;
        });
    }

    private static void drawHistogram(Run run, long[] bins, PrintWriter out) {
        long rated = Arrays.stream(bins).sum();
        if (rated == 0) {
            return;
        }
        long tallest = Arrays.stream(bins).max().orElseThrow();
        int span = 100 / bins.length;
        out.print("\nDifficulty of the " + Text.count(rated, "rated level") + " of run " + run.id() + "\n");
        for (int bin = 0; bin < bins.length; bin++) {
            // Rounded up, so that a bin with any level in it shows.
            String bar = "#".repeat((int) ((bins[bin] * LONGEST_BAR + tallest - 1) / tallest));
            String range = String.format(
                    Locale.ROOT,
                    "%3d-%-3d %-7s ",
                    bin * span,
                    (bin + 1) * span,
                    Band.of(bin * span).id());
            out.print(range + (bar + " " + Text.grouped(bins[bin])).strip() + "\n");
        }
    }
}
