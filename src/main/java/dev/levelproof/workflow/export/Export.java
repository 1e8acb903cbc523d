package dev.levelproof.workflow.export;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.edit.UnreadText;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.PackFormat;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.Conclusion;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.Input;
import dev.levelproof.workflow.output.DraftFile;
import dev.levelproof.workflow.output.FileForm;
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
        this.settings = new Settings(
                settings.paths(),
                settings.read(),
                settings.budget(),
                settings.optimize(),
                settings.threads(),
                settings.failOn(),
                selection.filter().over(settings.policy()),
                settings.shard(),
                settings.certificates());
        this.selection = selection;
        this.frontend = frontend;
    }

    /** Writes to a file, or for null to the frontend's output, and tells what was left out. */
    public Conclusion run(@Nullable Path output) throws IOException {
        ExportSink export;
        try (LevelStream levels = new Input(settings.paths(), settings.read()).open(frontend)) {
            export = output == null ? export(levels, frontend.out(), "", false, null) : exportToFile(levels, output);
        }
        frontend.out().flush();
        if (output != null && export.isOutputEmpty()) {
            frontend.message(export.summary() + export.leftOut());
            String refusal = output + " is not written, because no level is left to export";
            if (export.conclusion() == Conclusion.PASSED) {
                throw new UsageException(refusal + "; give more levels, or fewer filters");
            }
            frontend.message(refusal);
            return export.conclusion();
        }
        frontend.message(export.summary() + (output == null ? "" : " to " + output) + export.leftOut());
        export.losses().forEach(frontend::message);
        export.repeatedId().ifPresent(frontend::message);
        export.shortfall().ifPresent(frontend::message);
        return export.conclusion();
    }

    /**
     * Refuses to lose the text of an input, and warns of that of another file, before any level is solved.
     *
     * @return whether it has warned
     */
    private boolean guardUnreadText(Path path, boolean isInput) throws IOException {
        OptionalInt undecoded = isInput ? PackFile.undecodedLine(path, settings.read()) : OptionalInt.empty();
        if (undecoded.isPresent()) {
            throw new UsageException(path + " is left as it was, because line " + undecoded.getAsInt()
                    + " has bytes that do not fit its encoding and would be lost; give --encoding, or export to"
                    + " another file");
        }
        PackFormat format = selection.format().asPack();
        if (isInput && format != null && !UnreadText.canBeFoundIn(path)) {
            throw new UsageException(path + " is left as it is, because it is too large to check that no text would be"
                    + " lost; export to another file, or raise -Xmx in JAVA_OPTS");
        }
        UnreadText unread = UnreadText.in(path, format, settings.read()).orElse(null);
        if (unread == null) {
            return false;
        }
        String loss = " lose " + Text.count(unread.lines(), "line") + " of text outside its levels, from line "
                + unread.first() + " on; ";
        String fix = "'levelproof fix' changes solutions and pars and keeps the rest";
        if (isInput) {
            throw new UsageException(path + " is left as it is, because it is part of the input and would" + loss
                    + "export to another file" + (selection.format().form() == FileForm.TEXT_PACK ? ". " + fix : ""));
        }
        frontend.message("warning: " + path + " will" + loss + fix);
        return true;
    }

    private ExportSink exportToFile(LevelStream levels, Path path) {
        OutputFiles outputs = new OutputFiles(settings.paths(), settings.read());
        OutputFiles.Claim claim = outputs.claim(path, selection.format().form());
        try (DraftFile file = claim.open()) {
            try {
                // The levels are read from here on, so a later save of an input might be lost.
                FileTime saved = Files.isRegularFile(path) ? Files.getLastModifiedTime(path) : null;
                boolean isInput = saved != null && outputs.isInput(path);
                boolean hasUnreadText = guardUnreadText(path, isInput);
                PipedOutput piped = new PipedOutput(path, new Input(settings.paths(), settings.read()));
                ExportSink export = export(levels, file.writer(), path.toString(), isInput, piped);
                piped.refuseLosses(hasUnreadText);
                if (saved != null && isInput) {
                    refuseToLoseLevels(export, path, saved);
                }
                if (!export.isOutputEmpty()) {
                    file.commit();
                }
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
        if (!Files.getLastModifiedTime(output).equals(saved)) {
            throw new UsageException(
                    output + " is left as it is, because it was saved in the meantime; run the" + " command again");
        }
    }

    /** Unless the user has asked, no level is dropped from its own file, and a mere conversion judges none. */
    private FailOn failOn(boolean overInput) {
        FailOn given = selection.filter().failOn();
        return given != null ? given : overInput || !selection.needsResults() ? FailOn.NEVER : settings.failOn();
    }

    private ExportSink export(
            LevelStream levels, Writer out, String fileName, boolean overInput, @Nullable PipedOutput piped)
            throws IOException {
        ExportFormat.Output output = selection.format().open(out, selection.addsSolutions());
        ExportSink export = new ExportSink(selection, failOn(overInput), output, fileName, frontend);
        if (piped != null) {
            export.onRead(piped::see);
            export.onDropped(piped::drop);
        }
        levels.onOtherFields(export.otherFields()::put);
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
            boolean rate = selection.needsDifficulty()
                    || settings.policy().scopes().stream().anyMatch(scope -> scope.range() != null);
            Solve.judge(levels, settings, export::admits, rate, export, frontend.progress());
            return;
        }
        for (Level level = levels.next(); level != null; level = levels.next()) {
            if (export.admits(level)) {
                export.put(level);
            }
        }
    }
}
