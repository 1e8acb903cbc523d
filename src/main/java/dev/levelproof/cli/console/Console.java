package dev.levelproof.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.judge.engine.Failures;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.report.Style;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.Frontend;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** The standard streams: results go to {@link #out}; progress and messages to standard error. All are UTF-8. */
public final class Console implements Frontend {
    private static final int BUFFER = 1 << 16;

    public enum Color {
        AUTO,
        ALWAYS,
        NEVER
    }

    private final InputStream in;
    private final Writer out;
    private final PrintStream err;
    private final Terminal terminal;
    private final Progress progress;
    private Color color = Color.AUTO;
    private boolean verbose;
    private boolean faultAdviceGiven;
    private @Nullable IOException outputFailure;

    public Console(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, Terminal.NONE);
    }

    public Console(InputStream in, OutputStream out, OutputStream err, Terminal terminal) {
        this.in = in;
        this.err = new PrintStream(err, true, UTF_8);
        this.terminal = terminal;
        this.progress = new Progress(this.err, terminal.showsErr());
        this.out = new BufferedWriter(new OutputStreamWriter(new StandardOutput(out), UTF_8), BUFFER);
    }

    /** {@code System.out} is passed by, because it hides a full disk and a closed pipe. */
    public static Console ofSystem() {
        return new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Terminal.detect());
    }

    @Override
    public InputStream in() {
        return in;
    }

    /** Standard output, buffered. It is flushed when the command ends. */
    @Override
    public Writer out() {
        return out;
    }

    @Override
    public Progress progress() {
        return progress;
    }

    /** The style for standard output. */
    public Style style() {
        return styleWhere(terminal.showsOut());
    }

    /** Whether standard output is a terminal. */
    public boolean isTerminal() {
        return terminal.showsOut();
    }

    public boolean isColoured() {
        return style() == Style.COLOURED;
    }

    public boolean verbose() {
        return verbose;
    }

    public void setVerbose(boolean wanted) {
        verbose = wanted;
    }

    public void setColor(Color wanted) {
        color = wanted;
    }

    /** Whether something has failed because standard output has. After that, every flush of it fails. */
    public boolean isOutputFailure(Throwable failure) {
        return Failures.involves(failure, cause -> cause.equals(outputFailure));
    }

    /** One line for the user on standard error. Any thread may call this. */
    @Override
    public void message(String line) {
        print(Text.printable(line));
    }

    @Override
    public void fault(LevelFault fault) {
        fault(String.valueOf(fault.getMessage()), fault);
    }

    @Override
    public void endProgress() {
        progress.close();
    }

    public void error(String line) {
        print(styleWhere(terminal.showsErr()).red("error:") + " " + Text.printable(line));
    }

    /** Reports a fault of Levelproof's own. */
    public void fault(String line, Throwable cause) {
        error(line);
        if (verbose) {
            cause.printStackTrace(err);
        } else if (!faultAdviceGiven && !Failures.isOutOfMemory(cause)) {
            message("This is a fault in Levelproof. Please report it, with what --verbose shows.");
            faultAdviceGiven = true;
        }
    }

    private void print(String line) {
        synchronized (progress) {
            progress.erase(true);
            err.print(line + "\n");
        }
    }

    private Style styleWhere(boolean onTerminal) {
        boolean coloured = color == Color.ALWAYS || (color == Color.AUTO && onTerminal && terminal.wantsColour());
        return coloured ? Style.COLOURED : Style.PLAIN;
    }

    /** Keeps results and the progress bar off each other's lines, and remembers a failure that a writer may hide. */
    private final class StandardOutput extends OutputStream {
        private final OutputStream target;

        StandardOutput(OutputStream target) {
            this.target = target;
        }

        @Override
        public void write(int symbol) throws IOException {
            write(new byte[] {(byte) symbol}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (outputFailure != null) {
                throw outputFailure;
            }
            synchronized (progress) {
                if (terminal.showsOut() && length > 0) {
                    progress.erase(bytes[offset + length - 1] == '\n');
                }
                try {
                    target.write(bytes, offset, length);
                } catch (IOException e) {
                    outputFailure = e;
                    throw e;
                }
            }
        }

        @Override
        public void flush() throws IOException {
            if (outputFailure != null) {
                throw outputFailure;
            }
            target.flush();
        }
    }
}
