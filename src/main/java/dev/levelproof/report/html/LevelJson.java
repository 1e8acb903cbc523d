package dev.levelproof.report.html;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Tries;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.level.notation.RuleNote;
import dev.levelproof.report.Json;
import dev.levelproof.report.JsonFields;
import dev.levelproof.report.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** All that a level's page shows beyond the level's row. What does not apply is left out. */
final class LevelJson {
    private final RunView run;
    private final SpriteSheets sheets;

    /** The few names of factors would be half of the data if each level spelt them out, so it gives their numbers. */
    private final Map<String, Integer> factorNumbers = new LinkedHashMap<>();

    LevelJson(RunView run, ReportFolder folder) {
        this.run = run;
        this.sheets = new SpriteSheets(folder);
    }

    /** Writes what the levels share, after the last of them. */
    void finish(JsonGenerator page) {
        sheets.finish(page);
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
        writeNotes(json, level);
        String rules = Text.assumedRules(level);
        if (!rules.isEmpty()) {
            json.writeStringProperty("playedWith", rules);
        }
        writeFindings(json, result.findings());
        writeSolution(json, outcome.solution());
        writeStoredSolution(json, result);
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
        run.picture(level, outcome).ifPresent(picture -> writePicture(json, level, picture));
        json.writeEndObject();
    }

    private void writePicture(JsonGenerator json, Level level, Picture picture) {
        picture.write(new JsonFields(json));
        Mechanics rules = level.mechanics();
        int sheet = rules == null ? SpriteSheets.NONE : sheets.placeOf(rules, picture);
        if (sheet != SpriteSheets.NONE) {
            json.writeNumberProperty("sheet", sheet);
        }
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

    /** The key and value of each, and {@code true} if the level is another without it. */
    private static void writeNotes(JsonGenerator json, Level level) {
        if (level.notes().isEmpty()) {
            return;
        }
        List<RuleNote> ruleNotes = Engines.of(level.game()).notation().ruleNotes();
        json.writeArrayPropertyStart("notes");
        for (Note note : level.notes()) {
            json.writeStartArray().writeString(note.key()).writeString(note.value());
            if (Stream.of("Variant", NoteKeys.NEEDS).anyMatch(note.key()::equalsIgnoreCase)
                    || ruleNotes.stream().anyMatch(rule -> rule.key().equalsIgnoreCase(note.key()))) {
                json.writeBoolean(true);
            }
            json.writeEndArray();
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
            if (finding.solution() != null) {
                json.writeStringProperty("solution", finding.solution());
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

    /** Only where there are moves of a finding to compare it with. */
    private static void writeStoredSolution(JsonGenerator json, Result result) {
        if (result.findings().stream().anyMatch(finding -> finding.solution() != null)) {
            Engines.of(result.level().game())
                    .replayStored(result.level())
                    .shortest()
                    .ifPresent(stored -> json.writeStringProperty("stored", stored.text()));
        }
    }

    /** The number of its name, its value and its points, for each. */
    private void writeFactors(JsonGenerator json, @Nullable Difficulty difficulty) {
        if (difficulty == null) {
            return;
        }
        if (difficulty.caveat() != null) {
            json.writeStringProperty("caveat", difficulty.caveat());
        }
        json.writeArrayPropertyStart("factors");
        for (Difficulty.Factor factor : difficulty.factors()) {
            if (factor.name().equals(difficulty.caveat())) {
                continue;
            }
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
