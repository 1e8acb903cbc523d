package dev.levelproof.report.diff;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a line of {@code --format jsonl}, of this release or an earlier one. */
final class ResultLine {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private ResultLine() {}

    static Snapshot parse(String line) {
        JsonNode level = tree(line);
        return new Snapshot(
                line,
                new LevelIdentity(
                        text(level, "pack").intern(),
                        optionalText(level, "id"),
                        text(level, "fingerprint"),
                        optionalText(level, "title"),
                        String.join("\n", texts(level, "board"))),
                integer(level, "index"),
                integer(level, "line"),
                level.hasNonNull("game")
                        ? constant(Game.class, level, "game")
                        : Engines.notations().defaultGame(),
                constant(Verdict.class, level, "verdict"),
                field(level, "findings", JsonNode::isArray)
                        .valueStream()
                        .map(ResultLine::finding)
                        .toList(),
                texts(level, "advice"),
                level.hasNonNull("plan") ? planIn(level) : optionalText(level, "solution"),
                Arrays.stream(Unit.values())
                        .filter(unit -> level.hasNonNull(unit.id()))
                        .collect(Collectors.toUnmodifiableMap(unit -> unit, unit -> integer(level, unit.id()))),
                optionalText(level, "optimal"),
                level.hasNonNull("difficulty")
                        ? field(level, "difficulty", JsonNode::isNumber).numberValue()
                        : null,
                optionalText(level, "difficultyCaveat"),
                optionalText(level, "rulesHash"));
    }

    private static String planIn(JsonNode level) {
        return Snapshot.textOf(field(level, "plan", JsonNode::isArray)
                .valueStream()
                .map(cell -> new Cell(cell.path(0).asInt(0), cell.path(1).asInt(0))));
    }

    /** Empty if the field is missing, as it is from the results of earlier releases. */
    private static List<String> texts(JsonNode object, String name) {
        return object.hasNonNull(name)
                ? field(
                                object,
                                name,
                                list -> list.isArray() && list.valueStream().allMatch(JsonNode::isString))
                        .valueStream()
                        .map(JsonNode::stringValue)
                        .toList()
                : List.of();
    }

    private static @Nullable String optionalText(JsonNode object, String name) {
        return object.hasNonNull(name) ? text(object, name) : null;
    }

    private static JsonNode tree(String line) {
        try {
            JsonNode tree = MAPPER.readTree(line);
            if (!tree.isObject()) {
                throw new IllegalArgumentException("it is not one JSON object");
            }
            return tree;
        } catch (JacksonException e) {
            throw new IllegalArgumentException("it is not valid JSON, or is cut short", e);
        }
    }

    private static Finding finding(JsonNode finding) {
        return new Finding(
                text(finding, "rule"),
                constant(Severity.class, finding, "severity"),
                text(finding, "message"),
                List.of(),
                integer(finding, "line"),
                finding.hasNonNull("excuse") ? constant(Finding.Excuse.class, finding, "excuse") : Finding.Excuse.NONE);
    }

    private static JsonNode field(JsonNode object, String name, Predicate<JsonNode> hasRightType) {
        if (!object.hasNonNull(name)) {
            throw new IllegalArgumentException("it has no \"" + name + "\"");
        }
        if (!hasRightType.test(object.get(name))) {
            throw new IllegalArgumentException("its \"" + name + "\" has the wrong type");
        }
        return object.get(name);
    }

    private static String text(JsonNode object, String name) {
        return field(object, name, JsonNode::isString).stringValue();
    }

    private static int integer(JsonNode object, String name) {
        return field(object, name, JsonNode::isInt).intValue();
    }

    private static <E extends Enum<E>> E constant(Class<E> type, JsonNode object, String field) {
        String name = text(object, field);
        try {
            return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("\"" + name + "\" is no " + field, e);
        }
    }
}
