package dev.levelproof.bench;

import dev.levelproof.store.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.springframework.util.FileSystemUtils;

/**
 * Times {@code validate --remote} as whole processes, each time on a new database. Run it from the project's root,
 * under {@code .ci/with-postgres}.
 *
 * <pre>
 * WorkersBenchmark scaling    one worker of one thread against two, on levels of about a second
 * WorkersBenchmark overhead   levels that cost next to nothing, with workers and without
 * </pre>
 */
public final class WorkersBenchmark {
    private static final long SEED = 1;
    private static final int SLOW_LEVELS = 100;
    private static final int QUICK_LEVELS = 30_000;

    private final Path scratch;
    private final Path packs;

    /** In seconds: by the clock, and what the server spent on statements. */
    private record Times(double wall, double database) {}

    private WorkersBenchmark(Path scratch) {
        this.scratch = scratch;
        this.packs = scratch.resolve("packs");
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        for (String workload : arguments.length == 0 ? List.of("scaling", "overhead") : List.of(arguments)) {
            Path scratch = Files.createTempDirectory("levelproof-bench");
            try {
                // Any build happens here, outside the timing.
                Launch.start(scratch, "--version").finish();
                switch (workload) {
                    case "scaling" -> new WorkersBenchmark(scratch).scaling();
                    case "overhead" -> new WorkersBenchmark(scratch).overhead();
                    default -> throw new IllegalArgumentException("no workload is called " + workload);
                }
            } finally {
                FileSystemUtils.deleteRecursively(scratch);
            }
        }
    }

    private void scaling() throws IOException, InterruptedException {
        Files.writeString(Files.createDirectory(packs).resolve("halls.xsb"), Halls.pack(SEED, SLOW_LEVELS));
        List<String> budget = List.of("--optimize", "moves", "--effort", "1000000");
        double one = validate(1, budget).wall();
        double two = validate(2, budget).wall();
        System.out.printf(
                Locale.ROOT,
                "%d levels: one worker %.1f s, two %.1f s, %.2f times as fast%n",
                SLOW_LEVELS,
                one,
                two,
                one / two);
    }

    /** An effort of 1 leaves the search nothing to do, so all that is timed is the way there and back. */
    private void overhead() throws IOException, InterruptedException {
        new LevelGenerator(SEED).writePacks(packs, QUICK_LEVELS);
        for (int workers = 0; workers <= 2; workers++) {
            Times times = validate(workers, List.of("--effort", "1"));
            System.out.printf(
                    Locale.ROOT,
                    "%,d levels, %d workers: %.1f s, %,.0f levels/s, %.2f ms of the server's time a level%n",
                    QUICK_LEVELS,
                    workers,
                    times.wall(),
                    QUICK_LEVELS / times.wall(),
                    1000 * times.database() / QUICK_LEVELS);
        }
    }

    /** Without workers, it is a local run. The start of the workers is part of the time. */
    private Times validate(int workers, List<String> budget) throws IOException, InterruptedException {
        List<Launch> running = new ArrayList<>();
        try (Postgres postgres = new Postgres()) {
            List<String> command = new ArrayList<>(List.of("validate", packs.toString(), "--db", postgres.url()));
            command.addAll(List.of("--out", scratch.resolve("out").toString(), "--fail-on", "never"));
            command.addAll(budget);
            if (workers > 0) {
                command.add("--remote");
            }
            long start = System.nanoTime();
            for (int i = 0; i < workers; i++) {
                running.add(Launch.start(scratch, "worker", "--db", postgres.url(), "--threads", "1"));
            }
            Launch.start(scratch, command.toArray(String[]::new)).finish();
            double wall = (System.nanoTime() - start) / 1e9;
            for (Launch worker : running) {
                // A session adds its time to the statistics as it ends.
                worker.process().destroy();
                worker.process().waitFor();
            }
            String sql = "select active_time / 1000 from pg_stat_database where datname = current_database()";
            return new Times(wall, postgres.jdbc().queryForObject(sql, Double.class));
        } finally {
            running.forEach(worker -> worker.process().destroyForcibly());
        }
    }
}
