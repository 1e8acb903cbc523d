package dev.levelproof.report.html;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** A level's row: what the table searches, sorts and downloads. {@code readRow} in {@code data.js} names the parts. */
final class RowJson {
    private RowJson() {}

    static void write(JsonGenerator json, Result result) {
        Level level = result.level();
        json.writeStartArray()
                .writeNumber(level.source().index())
                .writeNumber(level.source().line())
                .writeString(level.title())
                .writeString(level.game().id())
                .writeString(result.verdict().name());
        Difficulty difficulty = result.outcome().difficulty();
        if (difficulty == null) {
            json.writeNull();
        } else {
            json.writeNumber(difficulty.score());
        }
        writeLengths(json, result.outcome().solution());
        result.findings().stream()
                .map(finding -> List.of(finding.rule(), Urgency.of(finding).id()))
                .distinct()
                .forEach(pair -> json.writeArray(pair.toArray(String[]::new), 0, pair.size()));
        json.writeEndArray();
    }

    /** The length in the first unit, then in any second, then the unit that is proved fewest. */
    private static void writeLengths(JsonGenerator json, @Nullable Solution solution) {
        if (solution == null) {
            json.writeNull().writeNull().writeNull();
            return;
        }
        json.writeNumber(solution.length(solution.units().get(0)));
        if (solution.units().size() > 1) {
            json.writeNumber(solution.length(solution.units().get(1)));
        } else {
            json.writeNull();
        }
        Unit optimal = solution.optimal();
        json.writeString(optimal == null ? null : optimal.id());
    }
}
