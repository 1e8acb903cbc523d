package dev.levelproof.report.diff;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.report.JsonlWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One level on one side of a diff. Packs, stored runs and JSONL files all come down to a line of JSONL, so any two of
 * them compare alike.
 *
 * @param json the line itself
 * @param findings without their cells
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
        @Nullable Integer pushes,
        @Nullable Integer moves,
        @Nullable Integer bombs,
        @Nullable String optimal,
        @Nullable Number difficulty) {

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
        JsonObject level = JsonObject.parse(line);
        return new Snapshot(
                line,
                level.required("pack", String.class).intern(),
                level.required("index", Integer.class),
                level.required("line", Integer.class),
                level.optional("title", String.class),
                level.required("fingerprint", String.class),
                constant(Verdict.class, level, "verdict"),
                level.objects("findings").stream().map(Snapshot::finding).toList(),
                level.optional("pushes", Integer.class),
                level.optional("moves", Integer.class),
                level.optional("bombs", Integer.class),
                level.optional("optimal", String.class),
                level.optional("difficulty", Number.class));
    }

    /** For a diff that will not be written as JSONL; the line is most of a snapshot's size. */
    Snapshot withoutJson() {
        return new Snapshot(
                "null",
                pack,
                index,
                line,
                title,
                fingerprint,
                verdict,
                findings,
                pushes,
                moves,
                bombs,
                optimal,
                difficulty);
    }

    /** A title without its figures, which change when a pack is renumbered around an inserted level. */
    public static String withoutNumbers(@Nullable String title) {
        return title == null ? "" : FIGURES.matcher(title).replaceAll("").strip();
    }

    private static Finding finding(JsonObject finding) {
        return new Finding(
                finding.required("rule", String.class),
                constant(Severity.class, finding, "severity"),
                finding.required("message", String.class),
                List.of(),
                finding.required("line", Integer.class),
                finding.optional("excuse", String.class) == null
                        ? Finding.Excuse.NONE
                        : constant(Finding.Excuse.class, finding, "excuse"));
    }

    private static <E extends Enum<E>> E constant(Class<E> type, JsonObject object, String field) {
        String name = object.required(field, String.class);
        try {
            return Enum.valueOf(type, name.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("\"" + name + "\" is no " + field, e);
        }
    }
}
