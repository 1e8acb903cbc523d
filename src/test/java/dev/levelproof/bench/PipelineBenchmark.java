package dev.levelproof.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * Times {@code ./levelproof validate} at default settings, as whole processes with a 1 GB heap. Run it from the
 * project's root.
 *
 * <pre>
 * PipelineBenchmark FOLDER   a first run and an unchanged one over a folder of packs, such as Boxoban's
 * PipelineBenchmark COUNT    the same over so many generated levels
 * PipelineBenchmark change   a pack of 200 generated levels, of which one has changed since the run before
 * </pre>
 */
public final class PipelineBenchmark {
    private static final long SEED = 1;
    private static final int PACK_SIZE = 200;
    private static final int CHANGES = 5;

    private final Path scratch;
    private final Path out;

    private PipelineBenchmark(Path scratch) {
        this.scratch = scratch;
        this.out = scratch.resolve("out");
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> workloads = arguments.length == 0 ? List.of("50000", "change") : List.of(arguments);
        for (String workload : workloads) {
            Path scratch = Files.createTempDirectory("levelproof-bench");
            try {
                new PipelineBenchmark(scratch).run(workload);
            } finally {
                FileSystemUtils.deleteRecursively(scratch);
            }
        }
    }

    private void run(String workload) throws IOException, InterruptedException {
        // Any build happens here, outside the timing.
        launch("--version");
        if (workload.equals("change")) {
            changeOneLevel();
        } else if (workload.matches("[0-9]+")) {
            Path packs = scratch.resolve("packs");
            new LevelGenerator(SEED).writePacks(packs, Integer.parseInt(workload));
            runTwice("generated", packs);
        } else {
            runTwice(workload, Path.of(workload));
        }
    }

    private void runTwice(String name, Path packs) throws IOException, InterruptedException {
        double first = validate(packs);
        long firstBytes = Files.size(out.resolve("levelproof.mv.db"));
        double again = validate(packs);
        long againBytes = Files.size(out.resolve("levelproof.mv.db"));
        long levels = count("true");
        print("%s: %,d levels, %,d solved", name, levels, count("verdict = 'SOLVED'"));
        print(
                "  first run  %6.1f s  %,7.0f levels/s  %,d bytes of database a level",
                first, levels / first, firstBytes / levels);
        print(
                "  unchanged  %6.1f s  %,7.0f levels/s  %,d bytes of database a level",
                again, levels / again, againBytes / levels);
        print("  %.1f times faster, with %,d levels from the cache", first / again, count("cached"));
    }

    private void changeOneLevel() throws IOException, InterruptedException {
        LevelGenerator generator = new LevelGenerator(SEED);
        List<String> boards = new ArrayList<>(
                Stream.generate(generator::next).limit(PACK_SIZE).toList());
        Path pack = scratch.resolve("pack.xsb");
        validate(Files.writeString(pack, String.join("\n", boards)));
        double[] seconds = new double[CHANGES];
        for (int change = 0; change < CHANGES; change++) {
            boards.set(PACK_SIZE / 2 + change, generator.next());
            seconds[change] = validate(Files.writeString(pack, String.join("\n", boards)));
        }
        Arrays.sort(seconds);
        print(
                "one change in %d levels: %.2f s (median of %d), %d from the cache",
                PACK_SIZE, seconds[CHANGES / 2], CHANGES, count("cached"));
    }

    private double validate(Path input) throws IOException, InterruptedException {
        long start = System.nanoTime();
        launch("validate", input.toString(), "--out", out.toString(), "--fail-on", "never");
        return (System.nanoTime() - start) / 1e9;
    }

    private long count(String condition) throws IOException, InterruptedException {
        Path csv = launch(
                "query", "select count(*) from results where " + condition, "--db", out.toString(), "--format", "csv");
        return Long.parseLong(Files.readAllLines(csv).get(1));
    }

    private Path launch(String... arguments) throws IOException, InterruptedException {
        return Launch.start(scratch, arguments).finish();
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
