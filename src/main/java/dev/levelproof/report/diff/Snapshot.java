package dev.levelproof.report.diff;

import dev.levelproof.level.Cell;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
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
import java.util.Set;
import java.util.function.Predicate;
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
 * @param advice why it is lost, and how to mend it
 * @param solution as {@link dev.levelproof.level.Solution#text()} has it
 * @param lengths of the solution, if there is one
 */
public record Snapshot(
        String json,
        LevelIdentity identity,
        int index,
        int line,
        Game game,
        Verdict verdict,
        List<Finding> findings,
        List<String> advice,
        @Nullable String solution,
        Map<Unit, Integer> lengths,
        @Nullable String optimal,
        @Nullable Number difficulty) {

    private static final Set<String> UNREAD_RULES = Set.of("unreadable-file", "unknown-symbol");

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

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
                new LevelIdentity(
                        text(level, "pack").intern(),
                        optionalText(level, "id"),
                        text(level, "fingerprint"),
                        optionalText(level, "title"),
                        String.join("\n", texts(level, "board"))),
                integer(level, "index"),
                integer(level, "line"),
                level.hasNonNull("game") ? constant(Game.class, level, "game") : Game.SOKOBAN,
                constant(Verdict.class, level, "verdict"),
                field(level, "findings", JsonNode::isArray)
                        .valueStream()
                        .map(Snapshot::finding)
                        .toList(),
                texts(level, "advice"),
                level.hasNonNull("plan") ? planIn(level) : optionalText(level, "solution"),
                Arrays.stream(Unit.values())
                        .filter(unit -> level.hasNonNull(unit.id()))
                        .collect(Collectors.toUnmodifiableMap(unit -> unit, unit -> integer(level, unit.id()))),
                optionalText(level, "optimal"),
                level.hasNonNull("difficulty")
                        ? field(level, "difficulty", JsonNode::isNumber).numberValue()
                        : null);
    }

    public String pack() {
        return identity.pack();
    }

    public @Nullable String title() {
        return identity.title();
    }

    public String fingerprint() {
        return identity.fingerprint();
    }

    /** As a guide for a later version of it; null unless it is solved. */
    public @Nullable EarlierVersion asEarlier() {
        return solution == null ? null : new EarlierVersion(identity.rows(), solution);
    }

    /** Whether it stands for a file, a part of one or a board that could not be read. */
    boolean isUnread() {
        return verdict == Verdict.INVALID
                && findings.stream().anyMatch(finding -> UNREAD_RULES.contains(finding.rule()));
    }

    /** The unit that its solution is told in. */
    Unit leadingUnit() {
        return lengths.isEmpty() ? Unit.PUSHES : Collections.min(lengths.keySet());
    }

    /** For a diff that is only told; the line and the solution are most of a snapshot's size. */
    Snapshot withoutJson() {
        return new Snapshot(
                "null", identity, index, line, game, verdict, findings, advice, null, lengths, optimal, difficulty);
    }

    private static String planIn(JsonNode level) {
        return field(level, "plan", JsonNode::isArray)
                .valueStream()
                .map(cell -> new Cell(cell.path(0).asInt(0), cell.path(1).asInt(0)).toString())
                .collect(Collectors.joining(" "));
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
