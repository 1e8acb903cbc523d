package dev.levelproof.remote;

import dev.levelproof.report.Text;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells a waiting manager's user of the workers that come and go, and when there is none. */
final class WorkerMonitor {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final Database database;
    private final String version;
    private final Consumer<String> messages;
    private @Nullable List<Roster.Member> known;
    private long due = System.nanoTime();

    WorkerMonitor(Database database, String version, Consumer<String> messages) {
        this.database = database;
        this.version = version;
        this.messages = messages;
    }

    /** May be called at any rate. */
    void check() {
        if (System.nanoTime() - due < 0) {
            return;
        }
        due = System.nanoTime() + INTERVAL.toNanos();
        // Or it would wait for replies that go to the manager after it.
        database.checkStillHeld();
        List<Roster.Member> present = new Roster(database).workersOf(version);
        if (present.equals(known)) {
            return;
        }
        List<Roster.Member> before = Objects.requireNonNullElse(known, List.of());
        known = present;
        before.stream()
                .filter(worker -> !present.contains(worker))
                .forEach(worker -> messages.accept("Worker " + worker.name() + " has left."));
        present.stream()
                .filter(worker -> !before.contains(worker))
                .forEach(worker -> messages.accept("Worker " + worker.name() + " takes part with "
                        + Text.count(worker.threads(), "thread") + "."));
        if (present.isEmpty()) {
            messages.accept("Waiting, as no worker is there. Start one with: levelproof worker --db '"
                    + database.location() + "'");
        }
    }
}
