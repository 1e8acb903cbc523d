package dev.levelproof.cli.options;

import dev.levelproof.cli.console.Console;
import dev.levelproof.level.FailOn;
import dev.levelproof.report.Baseline;
import dev.levelproof.report.ResultWriter;
import dev.levelproof.report.Style;
import dev.levelproof.report.TextWriter;
import dev.levelproof.workflow.output.FileForm;
import dev.levelproof.workflow.output.OutputFiles;
import dev.levelproof.workflow.output.OutputFormat;
import dev.levelproof.workflow.output.Reporter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say where a run's results go. */
public final class OutputOptions {
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 400,
            description = "text (default), jsonl, junit, sarif or github.")
    OutputFormat format = OutputFormat.TEXT;

    @Option(
            names = "--write",
            paramLabel = "FORMAT=FILE",
            order = 401,
            description = "Also write a format to a file. May be repeated.")
    List<OutputFile> files = new ArrayList<>();

    @Option(
            names = "--show",
            paramLabel = "WHAT",
            order = 402,
            description =
                    "Which levels the text lists: findings, auto (default: the first 1,000 and any with findings),"
                            + " all, or solutions (all, with their solutions).")
    TextWriter.Show show = TextWriter.Show.AUTO;

    public Reporter reporter(FailOn failOn, Console console, OutputFiles outputs) {
        return reporter(failOn, console, outputs, null);
    }

    Reporter reporter(FailOn failOn, Console console, OutputFiles outputs, @Nullable Path newBaseline) {
        // Opening a file makes its folder, so all are claimed before the first is opened.
        Map<OutputFiles.Claim, Function<Writer, ResultWriter>> writers = new LinkedHashMap<>();
        for (OutputFile file : files) {
            writers.put(
                    outputs.claim(file.path(), file.format().form()),
                    out -> file.format().open(out, Style.PLAIN, show, failOn));
        }
        if (newBaseline != null) {
            writers.put(outputs.claim(newBaseline, FileForm.BASELINE), out -> Baseline.writer(out, newBaseline));
        }
        Reporter reporter = new Reporter(failOn, console, format.open(console.out(), console.style(), show, failOn));
        try {
            writers.forEach(reporter::alsoWrite);
            return reporter;
        } catch (RuntimeException e) {
            reporter.close();
            throw e;
        }
    }
}
