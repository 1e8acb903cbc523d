package dev.levelproof.report;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Tries;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** One JSON object a level, and nothing else. Scripts depend on the fields: add to them, but never rename one. */
public final class JsonlWriter implements ResultWriter {
    private final JsonGenerator json;

    public JsonlWriter(Writer out) {
        this.json = Json.generator(out);
    }

    @Override
    public void write(Result result) {
        Level level = result.level();
        Outcome outcome = result.outcome();
        json.writeStartObject();
        json.writeStringProperty("pack", level.source().pack());
        json.writeNumberProperty("index", level.source().index());
        json.writeStringProperty("title", level.title());
        json.writeNumberProperty("line", level.source().line());
        json.writeStringProperty("game", level.game().id());
        json.writeStringProperty("verdict", result.verdict().name());
        json.writeArrayPropertyStart("findings");
        for (Finding finding : result.findings()) {
            Json.finding(json, finding, Text.lineOf(level.source(), finding));
        }
        json.writeEndArray();
        Engines.of(level.game()).writeSolution(outcome, new JsonFields(json));
        Difficulty difficulty = outcome.difficulty();
        Json.number(json, "difficulty", difficulty == null ? null : difficulty.score());
        json.writeStringProperty(
                "band", difficulty == null ? null : difficulty.band().id());
        json.writeStringProperty("difficultyCaveat", difficulty == null ? null : difficulty.caveat());
        writeExplanation(outcome.explanation());
        json.writeArrayPropertyStart("advice");
        Diagnostics.explanation(result).forEach(json::writeString);
        json.writeEndArray();
        json.writeStringProperty("id", level.id());
        json.writeStringProperty("world", level.source().world());
        json.writeArrayPropertyStart("board");
        level.rows().forEach(json::writeString);
        json.writeEndArray();
        writeRules(Engines.of(level.game()).assumedRules(level));
        json.writeStringProperty("certificate", result.certificate());
        json.writeStringProperty("fingerprint", Fingerprint.of(level));
        Engines.of(level.game()).rulesHash(level).ifPresent(hash -> json.writeStringProperty("rulesHash", hash));
        writeSearch(outcome.progress(), result.tries());
        json.writeBooleanProperty("cached", result.cached());
        Json.number(json, "seconds", toTheMicrosecond(result.seconds()));
        json.writeEndObject();
        Json.endLine(json);
    }

    private void writeRules(List<Note> rules) {
        if (rules.isEmpty()) {
            json.writeNullProperty("rules");
            return;
        }
        json.writeObjectPropertyStart("rules");
        rules.forEach(rule -> json.writeStringProperty(rule.key(), rule.value()));
        json.writeEndObject();
    }

    private void writeSearch(@Nullable SearchProgress progress, @Nullable Tries tries) {
        if (progress == null || !progress.isMeasured()) {
            json.writeNullProperty("nearest");
        } else {
            json.writeObjectPropertyStart("nearest");
            json.writeNumberProperty("reached", progress.reached());
            json.writeNumberProperty("needed", progress.needed());
            json.writeStringProperty("measure", progress.measure());
            json.writeEndObject();
        }
        Json.number(json, "tries", tries == null ? null : tries.count());
        Json.number(json, "totalSeconds", tries == null ? null : toTheMicrosecond(tries.seconds()));
    }

    private static BigDecimal toTheMicrosecond(double seconds) {
        return BigDecimal.valueOf(Math.round(seconds * 1e6), 6);
    }

    private void writeExplanation(@Nullable Explanation explanation) {
        if (explanation == null) {
            json.writeNullProperty("explanation");
            return;
        }
        json.writeObjectPropertyStart("explanation");
        Json.cells(json, "lostBoxes", explanation.lostBoxes());
        json.writeBooleanProperty("minimal", explanation.minimal());
        Json.cells(json, "lostGoals", explanation.lostGoals());
        Json.cells(json, "lostRoom", explanation.lostRoom());
        Explanation.Repair repair = explanation.repair();
        if (repair == null) {
            json.writeNullProperty("repair");
        } else {
            json.writeObjectPropertyStart("repair");
            json.writeStringProperty("edit", Json.id(repair.edit()));
            Json.cell(json.writeName("cell"), repair.cell());
            Json.cell(json.writeName("to"), repair.to());
            json.writeStringProperty("message", repair.describe());
            json.writeStringProperty("solution", repair.solution());
            json.writeBooleanProperty("undo", repair.undo());
            json.writeEndObject();
        }
        json.writeEndObject();
    }
}
