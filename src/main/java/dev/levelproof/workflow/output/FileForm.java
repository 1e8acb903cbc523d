package dev.levelproof.workflow.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.levelproof.edit.PlainPack;
import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.ReadOptions;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The forms of the files that commands write. Each knows a file of its own kind, from any release, by its content. */
public enum FileForm {
    /** The terminal's text, or GitHub's annotations. Both end in the run's summary. */
    TEXT_REPORT("a text report"),
    RESULTS("a list of results in JSON Lines"),
    JUNIT("a JUnit report"),
    SARIF("a SARIF report"),
    BASELINE("a baseline"),
    HTML_REPORT("an HTML report of Levelproof"),
    TEXT_PACK("a plain SOK or XSB pack"),
    SLC_PACK("an SLC pack"),
    EXPORTED_LINES("an export in JSON Lines");

    /** How much of one end of a file is looked at. */
    private static final int SAMPLE_BYTES = 128 << 10;

    private final String words;

    FileForm(String words) {
        this.words = words;
    }

    /** Whether it holds levels, and so may take the place of the pack that they were read from. */
    boolean isPack() {
        return this == TEXT_PACK || this == SLC_PACK || this == EXPORTED_LINES;
    }

    boolean isFormOf(Path file, ReadOptions options) throws IOException {
        return switch (this) {
            case TEXT_REPORT -> has(tail(file), "(?m)^\\d[\\d,]*+ levels?\\b.*\\R(?:Passed|Failed|Incomplete)\\b");
            case RESULTS -> has(head(file), "\\A\\{ ?\"pack\":.*\"verdict\":");
            case JUNIT -> has(head(file), "\\A(?:<\\?xml[^>]*+>)?\\s*+<testsuites?\\b");
            case SARIF -> has(head(file), "\\A\\{\\s*+\"\\$schema\": ?\"[^\"]*sarif");
            case BASELINE ->
                has(head(file), "(?m)^# Levelproof baseline|\\A(?:#.*+\\R|\\R)*+[^\t]++\t[a-z-]++\t\\p{XDigit}{16}\\b");
            case HTML_REPORT -> has(head(file), "(?s)\\A<!.*levelproof-report-\\p{XDigit}{16}");
            case TEXT_PACK -> PlainPack.isInUsualSymbols(file, options);
            case SLC_PACK -> PackFile.of(file, options).kind() == PackFile.Kind.SLC;
            case EXPORTED_LINES -> has(head(file), "\\A\\{ ?\"source\": ?\\{ ?\"pack\":");
        };
    }

    @Override
    public String toString() {
        return words;
    }

    private static boolean has(String text, String pattern) {
        return Pattern.compile(pattern, Pattern.UNIX_LINES).matcher(text).find();
    }

    private static String head(Path file) throws IOException {
        return sample(file, /* last= */ false).replaceFirst("\\A\357\273\277", "");
    }

    private static String tail(Path file) throws IOException {
        return sample(file, /* last= */ true);
    }

    /** The marks are ASCII, so any byte may stand for itself. */
    private static String sample(Path file, boolean last) throws IOException {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            byte[] bytes = new byte[(int) Math.min(in.length(), SAMPLE_BYTES)];
            in.seek(last ? in.length() - bytes.length : 0);
            in.readFully(bytes);
            return new String(bytes, ISO_8859_1);
        }
    }
}
