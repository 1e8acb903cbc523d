package dev.levelproof.report.html;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/**
 * A JSON list of any length, of which only one chunk is in memory, here or in the browser.
 *
 * <p>The first chunk goes into the page, so a small report is a single file. The others are scripts, because a page
 * opened from {@code file://} may run scripts but not fetch files. {@code data.js} is the reader.
 */
final class ChunkedList {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    /** A chunk ends after the item that takes it past this. */
    private static final int MOST_BYTES = 2 << 20;

    private final String name;
    private final int mostItems;
    private final ReportFolder folder;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    /** The place in the list of each chunk's first item. */
    private final List<Integer> starts = new ArrayList<>();

    private @Nullable JsonGenerator chunk;
    private String firstChunk = "[]";
    private int size;

    ChunkedList(String name, int mostItems, ReportFolder folder) {
        this.name = name;
        this.mostItems = mostItems;
        this.folder = folder;
    }

    /** The text of a JSON value that is written at once. */
    static String text(Consumer<JsonGenerator> value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), bytes)) {
            value.accept(json);
        }
        return bytes.toString(US_ASCII);
    }

    /** Appends the one value that {@code item} writes. */
    void add(Consumer<JsonGenerator> item) {
        if (chunk == null) {
            starts.add(size);
            chunk = JSON.createGenerator(ObjectWriteContext.empty(), buffer).writeStartArray();
        }
        item.accept(chunk);
        size++;
        if (size - starts.get(starts.size() - 1) == mostItems || buffer.size() >= MOST_BYTES) {
            endChunk();
        }
    }

    /** Ends the list, and writes the property by which the page finds it. */
    void finish(JsonGenerator page) {
        endChunk();
        page.writeObjectPropertyStart(name)
                .writeNumberProperty("size", size)
                .writeName("starts")
                .writeArray(starts.stream().mapToInt(Integer::intValue).toArray(), 0, starts.size())
                .writeName("firstChunk")
                .writeRawValue(firstChunk)
                .writeEndObject();
    }

    private void endChunk() {
        if (chunk == null) {
            return;
        }
        chunk.writeEndArray().close();
        chunk = null;
        int number = starts.size() - 1;
        if (number == 0) {
            firstChunk = buffer.toString(US_ASCII);
        } else {
            save(name + "-" + number);
        }
        buffer.reset();
    }

    private void save(String file) {
        try (OutputStream out = Files.newOutputStream(folder.newDataFile(file))) {
            out.write(("receiveChunk(\"" + file + "\",").getBytes(US_ASCII));
            buffer.writeTo(out);
            out.write(");\n".getBytes(US_ASCII));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
