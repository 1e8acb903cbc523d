package dev.levelproof.cli.options;

import dev.levelproof.cli.console.Console;
import dev.levelproof.level.FailOn;
import dev.levelproof.report.Baseline;
import dev.levelproof.report.Style;
import dev.levelproof.report.TextWriter;
import dev.levelproof.workflow.OutputFormat;
import dev.levelproof.workflow.Reporter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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

    public Reporter reporter(FailOn failOn, Console console) {
        return reporter(failOn, console, null);
    }

    Reporter reporter(FailOn failOn, Console console, @Nullable Path newBaseline) {
        Reporter reporter = new Reporter(failOn, console, format.open(console.out(), console.style(), show, failOn));
        try {
            for (OutputFile file : files) {
                reporter.alsoWrite(file.path(), out -> file.format().open(out, Style.PLAIN, show, failOn));
            }
            if (newBaseline != null) {
                reporter.alsoWrite(newBaseline, out -> Baseline.writer(out, newBaseline));
            }
            return reporter;
        } catch (RuntimeException e) {
            reporter.close();
            throw e;
        }
    }
}
