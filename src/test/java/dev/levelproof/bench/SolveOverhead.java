package dev.levelproof.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;

/**
 * What {@code solve} costs apart from searching: its start, and its rate on levels that need next to no search. Run it
 * from the project's root, under {@code taskset -c 0} for one core.
 *
 * <p>Argument: the number of levels, 200,000 unless given.
 */
public final class SolveOverhead {
    private static final int STARTS = 9;

    private SolveOverhead() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 200_000;
        Path pack = Files.createTempFile("levelproof-tiny", ".sok");
        try {
            writeTinyLevels(pack, 1);
            // The first start may build the jar, which the median leaves out.
            double[] starts = new double[STARTS];
            for (int i = 0; i < STARTS; i++) {
                starts[i] = secondsFor("./levelproof", "solve", pack.toString());
            }
            Arrays.sort(starts);
            System.out.printf("one level: %.2f s, the median of %d starts%n", starts[STARTS / 2], STARTS);

            writeTinyLevels(pack, count);
            double seconds = secondsFor(
                    "./levelproof", "solve", pack.toString(), "--optimize=none", "--threads=1", "--format=jsonl");
            System.out.printf("%,d tiny levels: %.1f s, %,.0f a second%n", count, seconds, count / seconds);
        } finally {
            Files.delete(pack);
        }
    }

    /** One box to push along the top row of a room whose lower part is random, so that few levels repeat. */
    private static void writeTinyLevels(Path pack, int count) throws IOException {
        Random random = new Random(1);
        try (Writer out = Files.newBufferedWriter(pack)) {
            for (int level = 1; level <= count; level++) {
                out.write("; " + level + "\n########\n#@$   .#\n");
                for (int row = 0; row < 4; row++) {
                    out.write('#');
                    for (int col = 0; col < 6; col++) {
                        out.write(random.nextInt(4) == 0 ? '#' : ' ');
                    }
                    out.write("#\n");
                }
                out.write("########\n\n");
            }
        }
    }

    private static double secondsFor(String... command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int exitCode = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (exitCode != 0) {
            throw new IllegalStateException("solve exited with " + exitCode);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
