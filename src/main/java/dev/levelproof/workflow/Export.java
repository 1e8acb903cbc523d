package dev.levelproof.workflow;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.edit.LooseText;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes packs again: filtered, sorted and with solutions. */
public final class Export {
    private final Settings settings;
    private final ExportSelection selection;

    private final Frontend frontend;

    public Export(Settings settings, ExportSelection selection, Frontend frontend) {
        this.settings = settings;
        this.selection = selection;

        this.frontend = frontend;
    }

    /** Writes to a file, or for null to the frontend's output, and tells what was left out. */
    public Conclusion run(@Nullable Path output) throws IOException {
        ExportSink export;
        try (LevelStream levels = new Input(settings.paths(), settings.read()).open(frontend)) {
            export = output == null ? export(levels, frontend.out()) : exportToFile(levels, output);
        }
        frontend.out().flush();
        frontend.message(export.summary() + (output == null ? "" : " to " + output) + export.leftOut());
        return export.conclusion();
    }

    /** Before any level is solved, so that there is time to stop. */
    private void warnOfLooseText(Path path) {
        try {
            LooseText.in(path, settings.read())
                    .ifPresent(loose -> frontend.message("warning: " + path + " will lose "
                            + Text.count(loose.lines(), "line") + " of text outside its levels, from line "
                            + loose.first() + " on; 'levelproof fix' changes solutions and pars and keeps the rest"));
        } catch (IOException unreadable) {
            // It is no input, then, and may be replaced like any other output.
        }
    }

    private ExportSink exportToFile(LevelStream levels, Path path) {
        warnOfLooseText(path);
        try (DraftFile file = new DraftFile(path)) {
            try {
                ExportSink export = export(levels, file.writer());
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
    private static void refuseToLoseLevels(ExportSink export, List<String> inputs, Path output) throws IOException {
        if (export.conclusion() == Conclusion.PASSED || !Files.exists(output)) {
            return;
        }
        for (String input : inputs) {
            if (Input.canBeReadTwice(input)
                    && output.toRealPath().startsWith(Path.of(input).toRealPath())) {
                throw new UsageException(output + " is left as it was, because it is part of the input and not every"
                        + " level could be written; export to another file");
            }
        }
    }

    private ExportSink export(LevelStream levels, Writer out) throws IOException {
        ExportFormat.Output output = selection.format().open(out, selection.addsSolutions());
        ExportSink export = new ExportSink(selection, output, frontend);
        try {
            feed(levels, export);
        } catch (ExportSink.LimitReached expected) {
            // All that is wanted has been written.
        }
        frontend.endProgress();
        if (export.isInputEmpty()) {
            throw Input.noLevelFound(levels.filesPassedOver());
        }
        export.finish();
        output.close();
        return export;
    }

    private void feed(LevelStream levels, ExportSink export) {
        if (selection.needsResults()) {
            Solve.judge(levels, settings, export::admits, selection.needsDifficulty(), export, frontend.progress());
            return;
        }
        for (Level level = levels.next(); level != null; level = levels.next()) {
            if (export.admits(level)) {
                export.put(level);
            }
        }
    }
}
