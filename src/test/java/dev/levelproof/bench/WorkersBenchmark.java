package dev.levelproof.bench;

import dev.levelproof.store.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.springframework.util.FileSystemUtils;

/**
 * Times {@code validate --remote} as whole processes, each time on a new database. A worker has one thread, and a core
 * of its own. Run it from the project's root, under {@code .ci/with-postgres}.
 *
 * <pre>
 * WorkersBenchmark time       one worker against two, on levels that take their limit of a second
 * WorkersBenchmark effort     the same under a fixed effort, beside what two separate processes get from the machine
 * WorkersBenchmark overhead   levels of one push, so that all the time goes to the way there and back
 * </pre>
 */
public final class WorkersBenchmark {
    private static final long SEED = 1;
    private static final int SLOW_LEVELS = 200;
    private static final int QUICK_LEVELS = 50_000;

    private final Path scratch;
    private final Path pack;

    /** In seconds: by the clock, and what the server spent on statements. */
    private record Times(double wall, double server) {}

    private WorkersBenchmark(Path scratch) {
        this.scratch = scratch;
        this.pack = scratch.resolve("pack.xsb");
    }

    public static void main(String[] arguments) throws Exception {
        for (String workload : arguments.length == 0 ? List.of("time", "effort", "overhead") : List.of(arguments)) {
            Path scratch = Files.createTempDirectory("levelproof-bench");
            try {
                new WorkersBenchmark(scratch).run(workload);
            } finally {
                FileSystemUtils.deleteRecursively(scratch);
            }
        }
    }

    private void run(String workload) throws Exception {
        // Any build happens here, outside the timing.
        Launch.start(scratch, "--version").finish();
        switch (workload) {
            case "time" -> compareWorkers("--optimize", "moves", "--time-limit", "1s");
            case "effort" -> {
                String[] budget = {"--optimize", "moves", "--effort", "700000"};
                compareWorkers(budget);
                Files.writeString(pack, Halls.pack(SEED, SLOW_LEVELS / 4));
                print("  two separate processes: %.2f times as fast as one", 2 * solve(1, budget) / solve(2, budget));
            }
            case "overhead" -> overhead();
            default -> throw new IllegalArgumentException("no workload is called " + workload);
        }
    }

    private void compareWorkers(String... budget) throws Exception {
        Files.writeString(pack, Halls.pack(SEED, SLOW_LEVELS));
        double one = validate(1, false, budget).wall();
        double two = validate(2, false, budget).wall();
        print("%s: one worker %.1f s, two %.1f s, %.2f times as fast", String.join(" ", budget), one, two, one / two);
    }

    private void overhead() throws Exception {
        Files.writeString(pack, "#####\n#@$.#\n#####\n\n".repeat(QUICK_LEVELS));
        printOverhead("no workers", validate(0, false));
        printOverhead("one worker", validate(1, false));
        printOverhead("two workers", validate(2, false));
        printOverhead("two workers, beside a slow level", validate(2, true));
    }

    private static void printOverhead(String name, Times times) {
        print(
                "%s: %.1f s, %,.0f levels/s, %.2f ms of the server's time a level",
                name, times.wall(), QUICK_LEVELS / times.wall(), 1000 * times.server() / QUICK_LEVELS);
    }

    /** Each process solves the whole pack. */
    private double solve(int processes, String... budget) throws Exception {
        long start = System.nanoTime();
        List<Launch> running = onCores(processes, join(budget, "solve", pack.toString(), "--threads", "1"));
        for (Launch process : running) {
            process.finish();
        }
        return (System.nanoTime() - start) / 1e9;
    }

    /**
     * Without workers, it is a local run. The start of the workers is part of the time.
     *
     * @param slowLevel whether a transaction stays open throughout, as that of a worker with a slow level does
     */
    private Times validate(int workers, boolean slowLevel, String... budget) throws Exception {
        List<Launch> running = List.of();
        try (Postgres postgres = new Postgres();
                Connection bystander = postgres.jdbc().getDataSource().getConnection()) {
            bystander.setAutoCommit(!slowLevel);
            bystander.createStatement().execute("select pg_current_xact_id()");
            String out = scratch.resolve("out").toString();
            List<String> command = join(budget, "validate", pack.toString(), "--db", postgres.url(), "--out", out);
            if (workers > 0) {
                command.add("--remote");
            }
            long start = System.nanoTime();
            running = onCores(workers, List.of("worker", "--db", postgres.url(), "--threads", "1"));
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

    private List<Launch> onCores(int count, List<String> command) throws IOException {
        List<Launch> running = new ArrayList<>();
        for (int core = 0; core < count; core++) {
            running.add(Launch.onCore(core, scratch, command));
        }
        return running;
    }

    private static List<String> join(String[] last, String... first) {
        List<String> all = new ArrayList<>(List.of(first));
        all.addAll(List.of(last));
        return all;
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
