package dev.levelproof.report;

import dev.levelproof.level.Cell;
import dev.levelproof.level.engine.Fields;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** Writes a game's fields into the JSON object that is open. */
public final class JsonFields implements Fields {
    private final JsonGenerator json;

    public JsonFields(JsonGenerator json) {
        this.json = json;
    }

    @Override
    public Fields text(String name, @Nullable String value) {
        json.writeStringProperty(name, value);
        return this;
    }

    @Override
    public Fields texts(String name, List<String> values) {
        return list(name, values, json::writeString);
    }

    @Override
    public Fields number(String name, @Nullable Integer value) {
        Json.number(json, name, value);
        return this;
    }

    @Override
    public <T> Fields tuples(String name, List<T> values, Function<T, int[]> numbers) {
        return list(name, values, value -> {
            int[] tuple = numbers.apply(value);
            json.writeArray(tuple, 0, tuple.length);
        });
    }

    @Override
    public Fields cell(String name, Cell cell) {
        Json.cell(json.writeName(name), cell);
        return this;
    }

    @Override
    public Fields cells(String name, List<Cell> cells) {
        Json.cells(json, name, cells);
        return this;
    }

    /** Row by row and lowest bit first, in Base64. The report's {@code board.js} unpacks it. */
    @Override
    public Fields area(String name, Collection<Cell> cells, List<String> rows) {
        int width = rows.stream().mapToInt(String::length).max().orElse(0);
        BitSet bits = new BitSet(width * rows.size());
        cells.forEach(cell -> bits.set(cell.row() * width + cell.col()));
        return text(name, Base64.getEncoder().encodeToString(bits.toByteArray()));
    }

    @Override
    public Fields object(String name, Runnable content) {
        json.writeObjectPropertyStart(name);
        content.run();
        json.writeEndObject();
        return this;
    }

    @Override
    public <T> Fields objects(String name, List<T> values, Consumer<T> content) {
        return list(name, values, value -> {
            json.writeStartObject();
            content.accept(value);
            json.writeEndObject();
        });
    }

    @Override
    public Fields nulls(String... names) {
        List.of(names).forEach(json::writeNullProperty);
        return this;
    }

    private <T> Fields list(String name, List<T> values, Consumer<T> write) {
        json.writeArrayPropertyStart(name);
        values.forEach(write);
        json.writeEndArray();
        return this;
    }
}
