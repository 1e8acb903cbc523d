package dev.levelproof.cli;

import dev.levelproof.judge.Policy;
import dev.levelproof.judge.Shard;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackFormat;
import dev.levelproof.pack.PackWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "export",
        description = {
            "Write packs again: filtered, sorted and with solutions.",
            "Titles, notes and stored solutions are kept. Standard error tells how many levels were left out, and why."
        },
        footer = {
            "",
            "Examples:",
            "  levelproof export generated --verdict solved --unique --sort easiest -o a.sok",
            "  levelproof export old.xsb --no-solutions -o new.slc"
        })
@SuppressWarnings("NullAway.Init")
final class ExportCommand implements Callable<Integer> {
    @ParentCommand
    Main main;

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
            description = "sok, xsb or slc. Default: by the file's ending, or sok.")
    @Nullable
    PackFormat format;

    @Mixin
    final ExportOptions selection = new ExportOptions();

    @Mixin
    final SearchOptions search = new SearchOptions();

    @Mixin
    final InputOptions input = new InputOptions();

    @Override
    public Integer call() throws IOException {
        Console console = main.console();
        Settings settings =
                Settings.of(paths, input.config(), input, search, FailOn.NEVER, Policy.DEFAULT, Shard.WHOLE);
        InputOptions.require(settings.paths());
        Export export;
        try (LevelStream levels = settings.open(settings.paths(), console)) {
            export = output == null ? export(levels, settings, console.out()) : exportToFile(levels, settings, output);
        }
        console.out().flush();
        console.message(export.summary() + (output == null ? "" : " to " + output) + export.leftOut());
        return export.exitCode();
    }

    private Export exportToFile(LevelStream levels, Settings settings, Path path) {
        try (DraftFile file = new DraftFile(path)) {
            try {
                Export export = export(levels, settings, file.writer());
                refuseToLoseLevels(export, settings.paths(), path);
                file.commit();
                return export;
            } catch (IOException e) {
                throw file.failure(e);
            } catch (UncheckedIOException e) {
                throw file.failure(Objects.requireNonNull(e.getCause()));
            }
        }
    }

    /** Writing a pack over itself is fine, unless a level that could not be written would be gone for good. */
    private static void refuseToLoseLevels(Export export, List<String> inputs, Path output) throws IOException {
        if (export.exitCode() == ExitCode.PASSED || !Files.exists(output)) {
            return;
        }
        for (String input : inputs) {
            if (InputOptions.canBeReadTwice(input)
                    && output.toRealPath().startsWith(Path.of(input).toRealPath())) {
                throw new UsageException(output + " is left as it was, because it is part of the input and not every"
                        + " level could be written; export to another file");
            }
        }
    }

    private Export export(LevelStream levels, Settings settings, Writer out) throws IOException {
        Console console = main.console();
        PackWriter writer = chosenFormat().open(out);
        Export export = new Export(selection, writer, console);
        if (selection.needsResults()) {
            new OrderedRun(settings, console.progress(), export)
                    .judge(levels, export::admits, selection.needsDifficulty());
        } else {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                if (export.admits(level)) {
                    export.put(level);
                }
            }
        }
        console.progress().close();
        if (export.isInputEmpty()) {
            throw Reporter.noLevelFound(levels.filesPassedOver());
        }
        export.finish();
        writer.close();
        return export;
    }

    private PackFormat chosenFormat() {
        if (format != null) {
            return format;
        }
        String name = String.valueOf(output).toUpperCase(Locale.ROOT);
        for (PackFormat candidate : PackFormat.values()) {
            if (name.endsWith("." + candidate.name())) {
                return candidate;
            }
        }
        return PackFormat.SOK;
    }
}
