package dev.levelproof.cli;

import dev.levelproof.judge.LevelFault;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Result;
import dev.levelproof.report.ResultWriter;
import dev.levelproof.report.Summary;
import dev.levelproof.report.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import tools.jackson.core.exc.JacksonIOException;

/** Takes a run's results in input order, gives them to every output, and works out the exit code. */
final class Reporter implements OrderedRun.Sink, AutoCloseable {
    private record FileOutput(DraftFile file, ResultWriter writer) {}

    private interface Step {
        void applyTo(ResultWriter writer) throws IOException;
    }

    private final Console console;
    private final ResultWriter standardOutput;
    private final List<FileOutput> files = new ArrayList<>();
    private final Summary summary;
    private boolean skipped;

    Reporter(FailOn failOn, Console console, ResultWriter standardOutput) {
        this.console = console;
        this.standardOutput = standardOutput;
        this.summary = new Summary(failOn);
    }

    void alsoWrite(Path path, Function<Writer, ResultWriter> format) {
        if (files.stream().anyMatch(output -> output.file().hasSameTargetAs(path))) {
            throw new UsageException(path + " is named for two outputs; give each a file of its own");
        }
        DraftFile file = new DraftFile(path);
        files.add(new FileOutput(file, format.apply(file.writer())));
    }

    @Override
    public void write(Result result) {
        summary.add(result);
        everywhere(writer -> writer.write(result));
    }

    /** Reports a level that gets no verdict. The run goes on, and ends with {@link ExitCode#FAULT}. */
    @Override
    public void fault(LevelFault fault) {
        String message = String.valueOf(fault.getMessage());
        summary.addFault(message);
        flush();
        console.fault(message, fault);
    }

    /** Notes a level that belongs to another shard, so that an empty shard is not taken for an empty input. */
    @Override
    public void skip() {
        skipped = true;
    }

    /** Shows what has been written so far. */
    @Override
    public void flush() {
        try {
            console.out().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Ends every output, and returns the exit code. */
    int finish(int filesRead, int filesPassedOver) {
        console.progress().close();
        if (summary.levels() == 0 && summary.faults().isEmpty() && !skipped) {
            throw noLevelFound(filesPassedOver);
        }
        summary.setFiles(filesRead, filesPassedOver);
        everywhere(writer -> writer.finish(summary));
        flush();
        files.forEach(output -> output.file().commit());
        if (!summary.faults().isEmpty()) {
            return ExitCode.FAULT;
        }
        return summary.failing() > 0 ? ExitCode.FAILED : ExitCode.PASSED;
    }

    static UsageException noLevelFound(int filesPassedOver) {
        return new UsageException("no level found"
                + (filesPassedOver == 0
                        ? ""
                        : " (" + Text.count(filesPassedOver, "file") + " passed over); if the boards use other symbols"
                                + " than #@+$*. say what they mean with --legend"));
    }

    @Override
    public void close() {
        files.forEach(output -> output.file().close());
    }

    private void everywhere(Step step) {
        try {
            step.applyTo(standardOutput);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
