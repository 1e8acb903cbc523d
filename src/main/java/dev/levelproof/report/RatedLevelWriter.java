package dev.levelproof.report;

import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.ExportedFields;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * The JSON Lines of {@code export}: a whole level a line, with its difficulty, optimum and source. {@code
 * ExportedLinesFormat} reads it back. Scripts depend on the fields: add to them, but never rename one.
 */
public final class RatedLevelWriter {
    private static final String ORIGINAL = "original";

    private final JsonGenerator json;
    private final boolean withSolutions;

    public RatedLevelWriter(Writer out, boolean withSolutions) {
        this.json = Json.generator(out);
        this.withSolutions = withSolutions;
    }

    /** {@code others} are the record's own fields, as maps, lists, strings, decimals, flags and nulls. */
    public void write(Level level, Outcome outcome, Map<String, @Nullable Object> others) {
        json.writeStartObject().writeObjectPropertyStart("source");
        Json.source(json, level.source());
        json.writeEndObject();
        json.writeStringProperty("title", level.title());
        json.writeStringProperty("id", level.id());
        json.writeStringProperty("game", level.game().id());
        json.writeName("board")
                .writeArray(level.rows().toArray(String[]::new), 0, level.rows().size());
        json.writeStringProperty("fingerprint", Fingerprint.of(level));
        json.writeStringProperty("verdict", outcome.verdict().name());
        Difficulty difficulty = outcome.difficulty();
        Json.number(json, "difficulty", difficulty == null ? null : difficulty.score());
        json.writeStringProperty(
                "band", difficulty == null ? null : difficulty.band().id());
        writeSolution(outcome.solution());
        writeNotes(level.notes());
        json.writeArrayPropertyStart("storedSolutions");
        for (StoredSolution stored : level.solutions()) {
            json.writeStartObject()
                    .writeStringProperty("title", stored.title())
                    .writeStringProperty("moves", stored.moves());
            writeNotes(stored.notes());
            json.writeEndObject();
        }
        json.writeEndArray();
        writeOthers(others);
        json.writeEndObject();
        Json.endLine(json);
    }

    /** Those whose names are taken go into an object of their own. */
    private void writeOthers(Map<String, @Nullable Object> others) {
        Map<String, @Nullable Object> free = new LinkedHashMap<>(others);
        Map<String, @Nullable Object> taken = new LinkedHashMap<>(others);
        taken.keySet().retainAll(ExportedFields.OWN);
        if (!taken.isEmpty()) {
            free.keySet().removeAll(ExportedFields.OWN);
            if (free.containsKey(ORIGINAL)) {
                taken.put(ORIGINAL, free.get(ORIGINAL));
            }
            free.put(ORIGINAL, taken);
        }
        writeFields(free);
    }

    private void writeFields(Map<?, ? extends @Nullable Object> fields) {
        fields.forEach((key, value) -> {
            json.writeName(String.valueOf(key));
            writeValue(value);
        });
    }

    private void writeValue(@Nullable Object value) {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            writeFields(map);
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            list.forEach(this::writeValue);
            json.writeEndArray();
        } else if (value instanceof String text) {
            json.writeString(text);
        } else {
            json.writeRawValue(String.valueOf(value));
        }
    }

    private void writeSolution(@Nullable Solution solution) {
        json.writeStringProperty("solution", withSolutions && solution != null ? solution.text() : null);
        for (Unit unit : Unit.values()) {
            Json.number(
                    json,
                    unit.id(),
                    solution != null && solution.units().contains(unit) ? solution.length(unit) : null);
        }
        Unit optimal = solution == null ? null : solution.optimal();
        json.writeStringProperty("optimal", optimal == null ? null : optimal.id());
    }

    /** A list, since a key may come twice. */
    private void writeNotes(List<Note> notes) {
        json.writeArrayPropertyStart("notes");
        for (Note note : notes) {
            json.writeStartObject()
                    .writeStringProperty("key", note.key())
                    .writeStringProperty("value", note.value())
                    .writeEndObject();
        }
        json.writeEndArray();
    }
}
