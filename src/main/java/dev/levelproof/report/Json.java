package dev.levelproof.report;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Source;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;

/** What the JSON formats share. */
public final class Json {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .rootValueSeparator("")
            .characterEscapes(new TerminalSafeEscapes())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
            .build();

    private Json() {}

    public static JsonGenerator generator(Writer out) {
        return FACTORY.createGenerator(ObjectWriteContext.empty(), out);
    }

    public static JsonParser parser(String text) {
        return FACTORY.createParser(ObjectReadContext.empty(), text);
    }

    /** Ends a line of JSONL, and hands it to the writer. */
    public static void endLine(JsonGenerator json) {
        json.writeRaw('\n');
        json.flush();
    }

    static void number(JsonGenerator json, String name, @Nullable Number value) {
        json.writeName(name);
        if (value == null) {
            json.writeNull();
        } else {
            json.writeNumber(value.toString());
        }
    }

    public static void cell(JsonGenerator json, @Nullable Cell cell) {
        if (cell == null) {
            json.writeNull();
        } else {
            json.writeArray(new int[] {cell.row(), cell.col()}, 0, 2);
        }
    }

    public static void cells(JsonGenerator json, String name, List<Cell> cells) {
        json.writeArrayPropertyStart(name);
        for (Cell cell : cells) {
            cell(json, cell);
        }
        json.writeEndArray();
    }

    static void source(JsonGenerator json, Source source) {
        json.writeStringProperty("pack", source.pack());
        json.writeNumberProperty("index", source.index());
        json.writeNumberProperty("line", source.line());
    }

    static void finding(JsonGenerator json, Finding finding, int line) {
        json.writeStartObject();
        json.writeStringProperty("rule", finding.rule());
        json.writeStringProperty("severity", finding.severity().id());
        json.writeStringProperty("message", finding.message());
        cells(json, "cells", finding.cells());
        json.writeNumberProperty("line", line);
        json.writeStringProperty("excuse", finding.excuse() == Finding.Excuse.NONE ? null : id(finding.excuse()));
        json.writeStringProperty("solution", finding.solution());
        json.writeEndObject();
    }

    static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** JSON lets through characters that a terminal obeys or that split a line. Escaped, they read back the same. */
    private static final class TerminalSafeEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1;
        private static final int DELETE = 0x7F;

        private final int[] ascii = standardAsciiEscapesForJSON();

        TerminalSafeEscapes() {
            ascii[DELETE] = ESCAPE_STANDARD;
        }

        @Override
        public int[] getEscapeCodesForAscii() {
            return ascii;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int symbol) {
            return Text.isUnprintable(symbol)
                    ? new SerializedString(String.format(Locale.ROOT, "\\u%04X", symbol))
                    : null;
        }
    }
}
