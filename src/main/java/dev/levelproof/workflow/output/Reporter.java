package dev.levelproof.workflow.output;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Result;
import dev.levelproof.report.ResultWriter;
import dev.levelproof.report.Summary;
import dev.levelproof.workflow.Conclusion;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import tools.jackson.core.exc.JacksonIOException;

/** Takes a run's results in input order, gives them to every output, and works out how it came out. */
public final class Reporter implements ResultSink, AutoCloseable {
    private record FileOutput(DraftFile file, ResultWriter writer) {}

    private interface Writing {
        void applyTo(ResultWriter writer) throws IOException;
    }

    private final Frontend frontend;
    private final ResultWriter standardOutput;
    private final List<FileOutput> files = new ArrayList<>();
    private final Summary summary;
    private ResultWriter audit = result -> {};
    private boolean skipped;
    private boolean outlastsOutput;
    private boolean outputFailed;

    public Reporter(FailOn failOn, Frontend frontend, ResultWriter standardOutput) {
        this.frontend = frontend;
        this.standardOutput = standardOutput;
        this.summary = new Summary(failOn);
    }

    /** Goes on if standard output fails, as when {@code head} has seen enough, because the run has more to write. */
    public void outlastOutput() {
        outlastsOutput = true;
    }

    public void alsoWrite(OutputFiles.Claim claim, Function<Writer, ResultWriter> format) {
        DraftFile file = claim.open();
        files.add(new FileOutput(file, format.apply(file.writer())));
        outlastOutput();
    }

    /** Adds a writer whose conclusion needs every level, and so is not drawn where one was skipped or has a fault. */
    public void auditWith(ResultWriter writer) {
        audit = writer;
    }

    @Override
    public void write(Result result) {
        summary.add(result);
        everywhere(writer -> writer.write(result));
        toAudit(writer -> writer.write(result));
    }

    /** Reports a level that gets no verdict. The run goes on, and is incomplete. */
    @Override
    public void fault(LevelFault fault) {
        summary.addFault(String.valueOf(fault.getMessage()));
        flush();
        frontend.fault(fault);
    }

    /** Notes a level that belongs to another shard, so that an empty shard is not taken for an empty input. */
    @Override
    public void skip() {
        skipped = true;
    }

    /** Shows what has been written so far. */
    @Override
    public void flush() {
        toStandardOutput(writer -> frontend.out().flush());
    }

    /** Ends every output. */
    public Conclusion finish(int filesRead, int filesPassedOver) {
        frontend.endProgress();
        if (summary.levels() == 0 && summary.faults().isEmpty() && !skipped) {
            throw Input.noLevelFound(filesPassedOver);
        }
        summary.setFiles(filesRead, filesPassedOver);
        everywhere(writer -> writer.finish(summary));
        flush();
        files.forEach(output -> output.file().commit());
        if (!summary.faults().isEmpty()) {
            return Conclusion.INCOMPLETE;
        }
        if (!skipped) {
            toAudit(writer -> writer.finish(summary));
        }
        return Conclusion.failedIf(summary.failing() > 0);
    }

    @Override
    public void close() {
        files.forEach(output -> output.file().close());
    }

    private void toAudit(Writing step) {
        try {
            step.applyTo(audit);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void toStandardOutput(Writing step) {
        try {
            if (!outputFailed) {
                step.applyTo(standardOutput);
            }
        } catch (IOException e) {
            giveUpOutput(new UncheckedIOException(e));
        } catch (JacksonIOException e) {
            giveUpOutput(e);
        }
    }

    private void giveUpOutput(RuntimeException failure) {
        if (!outlastsOutput) {
            throw failure;
        }
        outputFailed = true;
        frontend.message("Standard output takes no more; the run goes on, to write its other results.");
    }

    private void everywhere(Writing step) {
        toStandardOutput(step);
        for (FileOutput output : files) {
            try {
                step.applyTo(output.writer());
            } catch (IOException e) {
                throw output.file().failure(e);
            } catch (JacksonIOException e) {
                throw output.file().failure(Objects.requireNonNull(e.getCause()));
            }
        }
    }
}
