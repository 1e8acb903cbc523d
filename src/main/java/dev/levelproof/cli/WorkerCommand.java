package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.console.StopSignal;
import dev.levelproof.cli.options.DatabaseOptions;
import dev.levelproof.config.SearchSettings;
import dev.levelproof.config.Version;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.remote.Worker;
import dev.levelproof.store.database.Location;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "worker",
        description = "Take part in runs on several machines.",
        footer = {
            "",
            "It judges levels for 'levelproof validate --remote' with the same --db, and",
            "needs no packs. The password comes from PGPASSWORD or ~/.pgpass. For example:",
            "  levelproof worker --db 'jdbc:postgresql://HOST/DATABASE?user=NAME'"
        })
final class WorkerCommand extends StoreCommand {
    @Option(
            names = "--db",
            paramLabel = "URL",
            required = true,
            order = 100,
            description = "The JDBC URL of the manager's PostgreSQL database. Required.")
    String url = "";

    @Option(names = "--threads", paramLabel = "N", order = 101, description = "Solver threads. Default: all cores.")
    @Nullable
    Integer threads;

    @Option(
            names = "--exit-when-idle",
            paramLabel = "TIME",
            order = 102,
            description = "End after so long without a level, such as 5m. Default: go on until stopped.")
    @Nullable
    Duration longestIdle;

    @Override
    int run(Console console) {
        Location location = DatabaseOptions.shared(Location.parse(url));
        int count = SearchSettings.threadsOrAll(threads);
        try (StopSignal stop = new StopSignal(console, "its levels go to the other workers")) {
            new Worker(Version.label(), count, longestIdle, new Shown(console), stop::isRaised).run(location);
        }
        return ExitCode.PASSED;
    }

    private record Shown(Console console) implements Worker.Log {
        @Override
        public void tell(String news) {
            console.message(news);
        }

        @Override
        public void fault(LevelFault fault) {
            console.fault(fault);
        }
    }
}
