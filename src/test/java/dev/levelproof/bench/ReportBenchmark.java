package dev.levelproof.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.level.Game;
import dev.levelproof.level.Result;
import dev.levelproof.report.html.Chromium;
import dev.levelproof.report.html.HtmlReport;
import dev.levelproof.report.html.RunInMemory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Times the HTML report alone, with no database behind it: writing it in a cold JVM, and opening it in Chromium.
 * Arguments: the number of levels (50,000) and the folder to write to (target/report-benchmark).
 */
public final class ReportBenchmark {
    private static final int PACK_SIZE = 1000;

    /** The size of a Boxoban level. */
    private static final String BOARD = """
            ##########
            #   ######
            # $ .  ###
            #  #$   ##
            ## .  # ##
            ##  $ .  #
            ###  # $ #
            ### @  . #
            #####    #
            ##########
            """;

    private ReportBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int levels = args.length > 0 ? Integer.parseInt(args[0]) : 50_000;
        Path out = Path.of(args.length > 1 ? args[1] : "target/report-benchmark");
        Result result = RunInMemory.judged(Game.SOKOBAN, BOARD);
        RunInMemory run = RunInMemory.of(
                levels,
                i -> RunInMemory.placed(result, "pack-" + i / PACK_SIZE + ".txt", i % PACK_SIZE + 1, "" + i),
                true);

        long start = System.nanoTime();
        Path page = HtmlReport.write(run, out.resolve("report"));
        System.out.printf(
                Locale.ROOT,
                "%,d levels written in %.2f s, %d bytes a level%n",
                levels,
                secondsSince(start),
                bytesUnder(page.getParent()) / levels);
        if (Chromium.browser().isPresent()) {
            open(page, "", out);
            open(page, "#levels?sort=-difficulty", out);
        }
    }

    /** The time includes the browser's own start and exit, so a reader waits less. */
    private static void open(Path page, String fragment, Path out) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(Chromium.browser().orElseThrow().toString()));
        command.addAll(Chromium.flags());
        command.addAll(List.of("--user-data-dir=" + out.resolve("profile"), "--dump-dom", page.toUri() + fragment));
        long start = System.nanoTime();
        Process browser = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String shown = new String(browser.getInputStream().readAllBytes(), UTF_8);
        browser.waitFor();
        if (!shown.contains("id=\"levels\" aria-busy=\"false\"")) {
            throw new IllegalStateException("the table was not drawn when the page had loaded");
        }
        System.out.printf(
                Locale.ROOT, "Chromium started and drew index.html%s in %.2f s%n", fragment, secondsSince(start));
    }

    private static double secondsSince(long startNanos) {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    private static long bytesUnder(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.mapToLong(file -> file.toFile().length()).sum();
        }
    }
}
