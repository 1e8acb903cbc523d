package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.compare.PlayerAgreement;
import dev.levelproof.level.Difficulty.Band;
import dev.levelproof.report.TableWriter;
import dev.levelproof.report.Text;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunName;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.query.Statistics;
import dev.levelproof.workflow.stats.DifficultyChanges;
import dev.levelproof.workflow.stats.EarlierRun;
import dev.levelproof.workflow.stats.PlayersTable;
import dev.levelproof.workflow.stats.SuggestedOrder;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "stats",
        description = "Show the verdicts and difficulty figures of a stored run.",
        footer = {
            "",
            "Examples:",
            "  levelproof stats --by band",
            "  levelproof stats --since 7d",
            "  levelproof stats --players",
            "  levelproof stats --players --by world --format csv"
        })
final class StatsCommand extends StoreCommand {
    private static final int LONGEST_BAR = 40;

    @Option(
            names = "--by",
            paramLabel = "GROUP",
            order = 100,
            description = "pack (default), world, verdict, band or run.")
    Statistics.@Nullable By by;

    @Option(
            names = "--run",
            paramLabel = "RUN",
            order = 101,
            description = "The run's id or label. Default: latest, or with --by run all of them.")
    @Nullable
    RunName runName;

    @Option(
            names = "--since",
            paramLabel = "WHEN",
            order = 102,
            description = "List the levels that got harder or easier since a run, an age (7d) or a date (2026-03-31).")
    @Nullable
    String since;

    @Option(
            names = "--players",
            order = 103,
            description = "List players' results beside the difficulty, and suggest an order for each world."
                    + " With --by world, list only that order.")
    boolean players;

    @Option(names = "--format", paramLabel = "FORMAT", order = 400, description = "text (default), jsonl or csv.")
    TableWriter.Format format = TableWriter.Format.TEXT;

    @Mixin
    final DatabaseOptions database = new DatabaseOptions();

    @Override
    int run(Console console) {
        boolean grouped = by != null && !(players && by == Statistics.By.WORLD);
        if (Stream.of(grouped, since != null, players).filter(given -> given).count() > 1) {
            throw new UsageException("--by, --since and --players each ask for a table of their own;"
                    + " give one of them, or --players --by world");
        }
        return Database.use(database.location(), Database.Access.READ, opened -> {
            Runs runs = new Runs(opened);
            Run run = runs.get(Objects.requireNonNullElse(runName, RunName.LATEST));
            if (since != null) {
                DifficultyChanges changes =
                        new DifficultyChanges(opened, EarlierRun.since(since, run, runs, Instant.now()), run);
                changes.write(TableWriter.of(format, console.out()));
                console.message(changes.summary());
            } else if (players) {
                listPlayers(opened, run, console);
            } else {
                listGroups(opened, run, console);
            }
            return ExitCode.PASSED;
        });
    }

    private void listPlayers(Database opened, Run run, Console console) {
        PlayerAgreement agreement = new Statistics(opened, List.of(run), Statistics.By.RUN).agreement();
        if (agreement == null) {
            throw new UsageException(
                    "the database holds no players' results; load them with 'levelproof playtest FILE'");
        }
        SuggestedOrder order = new SuggestedOrder(opened, run);
        TableWriter table = TableWriter.of(format, console.out());
        if (by == Statistics.By.WORLD) {
            order.write(table);
        } else {
            PlayersTable.write(agreement, order, table);
            if (format == TableWriter.Format.TEXT) {
                new PrintWriter(console.out())
                        .print("\nSuggested order of each world that was played, easiest first:\n");
                order.writePlayedWorlds(TableWriter.of(format, console.out()));
            }
        }
        console.message(PlayersTable.headline(agreement, run));
        order.remarks().forEach(console::message);
    }

    private void listGroups(Database opened, Run run, Console console) {
        List<Run> runs = by == Statistics.By.RUN && runName == null ? new Runs(opened).completed() : List.of(run);
        Statistics statistics = new Statistics(opened, runs, Objects.requireNonNullElse(by, Statistics.By.PACK));
        TableWriter table = TableWriter.of(format, console.out());
        table.columns(statistics.columns());
        statistics.forEachRow(table::row);
        table.finish();
        if (format == TableWriter.Format.TEXT) {
            PrintWriter out = new PrintWriter(console.out());
            drawHistogram(run, statistics.histogram(), out);
            PlayerAgreement agreement = statistics.agreement();
            if (agreement != null) {
                PlayersTable.writeBrief(agreement, run, out);
            }
        }
        if (statistics.unfitted() > 0) {
            console.message("The difficulty of " + Text.count(statistics.unfitted(), "level")
                    + " is an estimate, not fitted to the rules of the game");
        }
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
