package dev.levelproof.report;

import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * The JSON Lines of {@code export}: a whole level a line, with its difficulty, optimum and source. {@code
 * ExportedLinesFormat} reads it back. Scripts depend on the fields: add to them, but never rename one.
 */
public final class RatedLevelWriter {
    private final JsonGenerator json;
    private final boolean withSolutions;

    public RatedLevelWriter(Writer out, boolean withSolutions) {
        this.json = Json.generator(out);
        this.withSolutions = withSolutions;
    }

    public void write(Level level, Outcome outcome) {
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
        json.writeEndArray().writeEndObject();
        Json.endLine(json);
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
