package dev.levelproof.workflow.export;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.pack.PackFormat;
import dev.levelproof.pack.PackWriter;
import dev.levelproof.report.RatedLevelWriter;
import dev.levelproof.workflow.output.FileForm;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code export} can write. All of it reads back as a pack. */
public enum ExportFormat {
    SOK,
    XSB,
    SLC,
    /** A line a level, with what was found out about it. */
    JSONL;

    /** Takes the levels of one export. */
    interface Output extends Closeable {
        /** The outcome and the record's other fields are written only if the format {@link #holdsOutcomes}. */
        void write(Level level, @Nullable Outcome outcome, Map<String, @Nullable Object> others) throws IOException;
    }

    FileForm form() {
        return switch (this) {
            case SOK, XSB -> FileForm.TEXT_PACK;
            case SLC -> FileForm.SLC_PACK;
            case JSONL -> FileForm.EXPORTED_LINES;
        };
    }

    /** Null for JSON Lines. */
    @Nullable
    PackFormat asPack() {
        return this == JSONL ? null : PackFormat.valueOf(name());
    }

    boolean holdsOutcomes() {
        return this == JSONL;
    }

    Output open(Writer out, boolean withSolutions) {
        if (this == JSONL) {
            RatedLevelWriter lines = new RatedLevelWriter(out, withSolutions);
            return new Output() {
                @Override
                public void write(Level level, @Nullable Outcome outcome, Map<String, @Nullable Object> others) {
                    lines.write(level, Objects.requireNonNull(outcome), others);
                }

                @Override
                public void close() throws IOException {
                    out.flush();
                }
            };
        }
        PackWriter pack = PackFormat.valueOf(name()).open(out, Engines.notations());
        return new Output() {
            @Override
            public void write(Level level, @Nullable Outcome outcome, Map<String, @Nullable Object> others)
                    throws IOException {
                pack.write(level);
            }

            @Override
            public void close() throws IOException {
                pack.close();
            }
        };
    }
}
