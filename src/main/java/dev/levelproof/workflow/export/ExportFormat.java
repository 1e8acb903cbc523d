package dev.levelproof.workflow.export;

import dev.levelproof.config.UsageException;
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
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code export} can write. All of it reads back as a pack. */
public enum ExportFormat {
    SOK,
    XSB,
    SLC,
    /** A line a level, with what was found out about it. */
    JSONL;

    /** Endings that promise another format. Games give text packs all sorts of endings, so the rest mean SOK. */
    private static final Set<String> OTHER_ENDINGS = Set.of(
            "csv", "tsv", "json", "json5", "jsonc", "yaml", "yml", "toml", "xml", "html", "tmx", "tmj", "ldtk", "ldtkl",
            "zip", "tar", "tgz", "gz", "bz2", "xz", "js", "mjs", "cjs", "jsx", "ts", "tsx", "py", "lua", "gd", "rb",
            "php", "c", "h", "cc", "cpp", "hpp", "cs", "java", "kt", "scala", "swift", "go", "rs", "dart", "hs", "elm");

    /**
     * The format that a file's name asks for.
     *
     * @throws UsageException if that is one which cannot be written
     */
    public static ExportFormat byEnding(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        String ending = name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
        if (OTHER_ENDINGS.contains(ending)) {
            throw new UsageException(file + " is not written, because export cannot write ." + ending
                    + " files; end the name in .sok, .xsb, .slc or .jsonl, or give --format");
        }
        return switch (ending) {
            case "xsb" -> XSB;
            case "slc" -> SLC;
            case "jsonl", "ndjson" -> JSONL;
            default -> SOK;
        };
    }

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
