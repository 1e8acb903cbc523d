package dev.levelproof.report.diff;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.report.JsonlWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * One level on one side of a diff. Packs, stored runs and JSONL files all come down to a line of JSONL, so any two of
 * them compare alike.
 *
 * @param json the line itself
 * @param findings without their cells
 * @param lengths of the solution, if there is one
 */
public record Snapshot(
        String json,
        String pack,
        int index,
        int line,
        @Nullable String title,
        String fingerprint,
        Verdict verdict,
        List<Finding> findings,
        Map<Unit, Integer> lengths,
        @Nullable String optimal,
        @Nullable Number difficulty) {

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    private static final Pattern FIGURES = Pattern.compile("[0-9]+");

    public static Snapshot of(Result result) {
        StringWriter line = new StringWriter();
        new JsonlWriter(line).write(result);
        return parse(line.toString());
    }

    /**
     * Reads a line of {@code --format jsonl}.
     *
     * @throws IllegalArgumentException saying what is wrong with the line
     */
    public static Snapshot parse(String line) {
        JsonNode level = tree(line);
        return new Snapshot(
                line,
                text(level, "pack").intern(),
                integer(level, "index"),
                integer(level, "line"),
                level.hasNonNull("title") ? text(level, "title") : null,
                text(level, "fingerprint"),
                constant(Verdict.class, level, "verdict"),
                field(level, "findings", JsonNode::isArray)
                        .valueStream()
                        .map(Snapshot::finding)
                        .toList(),
                Arrays.stream(Unit.values())
                        .filter(unit -> level.hasNonNull(unit.id()))
                        .collect(Collectors.toUnmodifiableMap(unit -> unit, unit -> integer(level, unit.id()))),
                level.hasNonNull("optimal") ? text(level, "optimal") : null,
                level.hasNonNull("difficulty")
                        ? field(level, "difficulty", JsonNode::isNumber).numberValue()
                        : null);
    }

    /** The unit that its solution is told in. */
    Unit leadingUnit() {
        return lengths.isEmpty() ? Unit.PUSHES : Collections.min(lengths.keySet());
    }

    /** For a diff that will not be written as JSONL; the line is most of a snapshot's size. */
    Snapshot withoutJson() {
        return new Snapshot(
                "null", pack, index, line, title, fingerprint, verdict, findings, lengths, optimal, difficulty);
    }

    /** A title without its figures, which change when a pack is renumbered around an inserted level. */
    public static String withoutNumbers(@Nullable String title) {
        return title == null ? "" : FIGURES.matcher(title).replaceAll("").strip();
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
