package dev.levelproof.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.report.html.ChromiumCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.springframework.util.FileSystemUtils;

/** Times Chromium as it opens a report, whose index.html is the argument. */
public final class ReportBenchmark {
    private static final int RUNS = 5;
    private static final String DRAWN = "id=\"levels\" aria-busy=\"false\"";

    private ReportBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        String page = Path.of(args[0]).toAbsolutePath().toUri().toString();
        Path profile = Files.createTempDirectory("levelproof-bench");
        try {
            time("an empty page", "about:blank", "<html", profile);
            time("the report", page, DRAWN, profile);
            time("the report, sorted by difficulty", page + "#levels?sort=-difficulty", DRAWN, profile);
        } finally {
            FileSystemUtils.deleteRecursively(profile);
        }
    }

    /** The time includes the browser's own start and exit, which the empty page shows. */
    private static void time(String name, String url, String proof, Path profile)
            throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(ChromiumCommand.browser().orElseThrow().toString()));
        command.addAll(ChromiumCommand.flags());
        // Virtual time stands still while the page loads or works, and then runs out at once.
        command.addAll(List.of("--user-data-dir=" + profile, "--virtual-time-budget=60000", "--dump-dom", url));
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            Process browser = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String shown = new String(browser.getInputStream().readAllBytes(), UTF_8);
            browser.waitFor();
            seconds[run] = (System.nanoTime() - start) / 1e9;
            if (!shown.contains(proof)) {
                throw new IllegalStateException(name + " was not drawn");
            }
        }
        Arrays.sort(seconds);
        System.out.printf(Locale.ROOT, "%s: %.2f s, the median of %d%n", name, seconds[RUNS / 2], RUNS);
    }
}
