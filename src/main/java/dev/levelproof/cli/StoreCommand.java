package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.config.UsageException;
import dev.levelproof.job.CompletedRun;
import dev.levelproof.job.ReportException;
import dev.levelproof.store.database.StoreException;
import java.io.IOException;
import java.util.Locale;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;

/** What the commands that use the database share: its errors, and the logs of the frameworks behind it. */
abstract class StoreCommand extends Subcommand {
    @Override
    public final Integer call() throws IOException {
        Console console = console();
        routeLogs(console);
        try {
            return run(console);
        } catch (StoreException e) {
            throw new UsageException(e);
        } catch (ReportException e) {
            throw new UsageException(String.valueOf(e.getMessage()), e.getCause());
        }
    }

    static void announce(CompletedRun run, Console console) {
        console.message("Run " + run.id() + ", report: " + run.report());
    }

    /** Spring, Flyway and the drivers all log through the JDK. */
    private static void routeLogs(Console console) {
        LogManager.getLogManager().reset();
        Logger root = Logger.getLogger("");
        root.setLevel(console.verbose() ? Level.INFO : Level.OFF);
        if (console.verbose()) {
            root.addHandler(new ToConsole(console));
        }
    }

    private static final class ToConsole extends Handler {
        private final Console console;

        ToConsole(Console console) {
            this.console = console;
        }

        @Override
        public void publish(LogRecord entry) {
            String cause = entry.getThrown() == null ? "" : ": " + entry.getThrown();
            console.message(entry.getLevel().getName().toLowerCase(Locale.ROOT) + ": "
                    + new SimpleFormatter().formatMessage(entry) + cause);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
