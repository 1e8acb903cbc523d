package dev.levelproof.workflow.export;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.edit.TextOutsideLevels;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackFile;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.Conclusion;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.Input;
import dev.levelproof.workflow.output.DraftFile;
import dev.levelproof.workflow.output.OutputFiles;
import dev.levelproof.workflow.solve.Solve;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.OptionalInt;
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
            TextOutsideLevels.in(path, settings.read())
                    .ifPresent(loose -> frontend.message("warning: " + path + " will lose "
                            + Text.count(loose.lines(), "line") + " of text outside its levels, from line "
                            + loose.first() + " on; 'levelproof fix' changes solutions and pars and keeps the rest"));
        } catch (IOException unreadable) {
            // It is no input, then, and may be replaced like any other output.
        }
    }

    private ExportSink exportToFile(LevelStream levels, Path path) {
        OutputFiles outputs = new OutputFiles(settings.paths(), settings.read());
        OutputFiles.Claim claim = outputs.claim(path, selection.format().form());
        warnOfLooseText(path);
        try (DraftFile file = claim.open()) {
            try {
                // The levels are read from here on, so a later save of an input might be lost.
                FileTime saved = Files.isRegularFile(path) ? Files.getLastModifiedTime(path) : null;
                ExportSink export = export(levels, file.writer());
                if (saved != null && outputs.isInput(path)) {
                    refuseToLoseLevels(export, path, saved);
                }
                file.commit();
                return export;
            } catch (IOException e) {
                throw file.failure(e);
            } catch (UncheckedIOException e) {
                throw file.failure(Objects.requireNonNull(e.getCause()));
            }
        }
    }

    /** Writing a pack over itself is fine, unless a level or a save would be gone for good. */
    private void refuseToLoseLevels(ExportSink export, Path output, FileTime saved) throws IOException {
        if (export.conclusion() != Conclusion.PASSED) {
            throw new UsageException(output + " is left as it was, because it is part of the input and not every"
                    + " level could be written; export to another file");
        }
        OptionalInt undecoded = PackFile.undecodedLine(output, settings.read());
        if (undecoded.isPresent()) {
            throw new UsageException(output + " is left as it was, because line " + undecoded.getAsInt()
                    + " has bytes that do not fit its encoding and would be lost; give --encoding, or export to"
                    + " another file");
        }
        if (!Files.getLastModifiedTime(output).equals(saved)) {
            throw new UsageException(
                    output + " is left as it is, because it was saved in the meantime; run the" + " command again");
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
