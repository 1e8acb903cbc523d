package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.ExportOptions;
import dev.levelproof.cli.options.InputOptions;
import dev.levelproof.cli.options.SearchOptions;
import dev.levelproof.config.Settings;
import dev.levelproof.workflow.export.Export;
import dev.levelproof.workflow.export.ExportFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = {
            "Write packs again: filtered, sorted and with solutions.",
            "Levels that would fail a run are left out. Standard error tells how many were, and why."
        },
        footer = {
            "",
            "Examples:",
            "  levelproof export generated --review --limit 20 --sample varied -o a.sok",
            "  levelproof export generated --review --limit 500 --sample band -o a.jsonl",
            "  levelproof export old.xsb --no-solutions -o new.slc"
        })
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "PATH", description = InputOptions.PATHS_HELP)
    List<String> paths = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 0,
            description = "Default: standard output.")
    @Nullable
    Path output;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 1,
            description = "sok, xsb, slc or jsonl. Default: by the file's ending, or sok.")
    @Nullable
    ExportFormat format;

    @Mixin
    final ExportOptions options = new ExportOptions();

    @Mixin
    final SearchOptions search = new SearchOptions();

    @Mixin
    final InputOptions input = new InputOptions();

    @Override
    int run(Console console) throws IOException {
        Settings settings = options.settings(paths, input, search);
        return ExitCode.of(new Export(settings, options.selection(chosenFormat()), console).run(output));
    }

    private ExportFormat chosenFormat() {
        if (format != null) {
            return format;
        }
        return output == null ? ExportFormat.SOK : ExportFormat.byEnding(output);
    }
}
