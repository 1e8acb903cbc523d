package dev.levelproof.report.html;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Tries;
import dev.levelproof.report.Json;
import dev.levelproof.report.JsonFields;
import dev.levelproof.report.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** All that a level's page shows beyond the level's row. What does not apply is left out. */
final class LevelJson {
    private final RunView run;

    /** The few names of factors would be half of the data if each level spelt them out, so it gives their numbers. */
    private final Map<String, Integer> factorNumbers = new LinkedHashMap<>();

    LevelJson(RunView run) {
        this.run = run;
    }

    /** Comes after the last level. */
    void writeFactorNames(JsonGenerator page) {
        page.writeArrayPropertyStart("factorNames");
        factorNumbers.keySet().forEach(page::writeString);
        page.writeEndArray();
    }

    void write(JsonGenerator json, Result result) {
        Level level = result.level();
        Outcome outcome = result.outcome();
        json.writeStartObject();
        if (result.cached()) {
            json.writeBooleanProperty("cached", true);
        } else {
            json.writeNumberProperty("ms", Math.round(result.seconds() * 1000));
        }
        json.writeArrayPropertyStart("rows");
        level.rows().forEach(json::writeString);
        json.writeEndArray();
        writeNotes(json, level.notes());
        String rules = Text.assumedRules(level);
        if (!rules.isEmpty()) {
            json.writeStringProperty("playedWith", rules);
        }
        writeFindings(json, result.findings());
        writeSolution(json, outcome.solution());
        writeShortcut(json, result);
        writeFactors(json, outcome.difficulty());
        writeSearch(json, result);
        Playtest playtest = run.playtestOf(level);
        if (playtest != null) {
            json.writeNumberProperty("plays", playtest.plays()).writeNumberProperty("wins", playtest.wins());
        }
        writeExplanation(json, outcome.explanation());
        if (result.certificate() != null) {
            json.writeStringProperty("certificate", result.certificate());
        }
        run.picture(level, outcome).ifPresent(picture -> picture.write(new JsonFields(json)));
        json.writeEndObject();
    }

    private static void writeSearch(JsonGenerator json, Result result) {
        Tries tries = result.tries();
        SearchProgress progress = result.outcome().progress();
        if (tries != null && tries.count() > 1) {
            json.writeStringProperty("tried", Text.tries(tries));
        }
        if (progress != null && progress.isMeasured()) {
            json.writeStringProperty("nearest", progress.nearness());
        }
    }

    private static void writeNotes(JsonGenerator json, List<Note> notes) {
        if (notes.isEmpty()) {
            return;
        }
        json.writeArrayPropertyStart("notes");
        for (Note note : notes) {
            json.writeStartArray()
                    .writeString(note.key())
                    .writeString(note.value())
                    .writeEndArray();
        }
        json.writeEndArray();
    }

    private static void writeFindings(JsonGenerator json, List<Finding> findings) {
        if (findings.isEmpty()) {
            return;
        }
        json.writeArrayPropertyStart("findings");
        for (Finding finding : findings) {
            json.writeStartObject()
                    .writeStringProperty("rule", finding.rule())
                    .writeStringProperty("severity", finding.severity().id())
                    .writeStringProperty("message", finding.message());
            if (finding.line() != Finding.AT_BOARD) {
                json.writeNumberProperty("line", finding.line());
            }
            if (finding.excuse() != Finding.Excuse.NONE) {
                json.writeStringProperty("excuse", finding.excuse().name().toLowerCase(Locale.ROOT));
            }
            Json.cells(json, "cells", finding.cells());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeSolution(JsonGenerator json, @Nullable Solution solution) {
        if (solution != null) {
            solution.match(
                    moves -> json.writeStringProperty("lurd", moves.lurd()),
                    plan -> json.writeNumberProperty("fewestPossible", plan.lowerBound()),
                    inputs -> json.writeStringProperty("inputs", inputs.text()));
        }
    }

    /** The moves of a finding, and the stored solution that they beat. */
    private static void writeShortcut(JsonGenerator json, Result result) {
        result.findings().stream()
                .map(Finding::solution)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(lurd -> {
                    Level level = result.level();
                    Engines.of(level.game())
                            .replayStored(level)
                            .shortest()
                            .ifPresent(stored -> json.writeObjectPropertyStart("shortcut")
                                    .writeStringProperty("lurd", lurd)
                                    .writeStringProperty("stored", stored.text())
                                    .writeEndObject());
                });
    }

    /** The number of its name, its value and its points, for each. */
    private void writeFactors(JsonGenerator json, @Nullable Difficulty difficulty) {
        if (difficulty == null) {
            return;
        }
        json.writeArrayPropertyStart("factors");
        for (Difficulty.Factor factor : difficulty.factors()) {
            json.writeStartArray()
                    .writeNumber(factorNumbers.computeIfAbsent(factor.name(), unused -> factorNumbers.size()))
                    .writeNumber(Math.rint(factor.value() * 100) / 100)
                    .writeNumber(Math.rint(factor.points() * 10) / 10)
                    .writeEndArray();
        }
        json.writeEndArray();
    }

    private static void writeExplanation(JsonGenerator json, @Nullable Explanation explanation) {
        if (explanation == null) {
            return;
        }
        Json.cells(json, "lostBoxes", explanation.lostBoxes());
        Json.cells(json, "lostGoals", explanation.lostGoals());
        Json.cells(json, "lostRoom", explanation.lostRoom());
        json.writeBooleanProperty("minimal", explanation.minimal());
        Explanation.Repair repair = explanation.repair();
        if (repair != null) {
            json.writeObjectPropertyStart("repair")
                    .writeStringProperty("edit", repair.edit().name())
                    .writeStringProperty("description", repair.describe())
                    .writeBooleanProperty("undo", repair.undo())
                    .writeStringProperty("lurd", repair.solution());
            Json.cell(json.writeName("cell"), repair.cell());
            Cell to = repair.to();
            if (to != null) {
                Json.cell(json.writeName("to"), to);
            }
            json.writeEndObject();
        }
    }
}
