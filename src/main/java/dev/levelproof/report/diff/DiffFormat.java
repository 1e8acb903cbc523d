package dev.levelproof.report.diff;

import dev.levelproof.level.Cell;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.report.BoardFrame;
import dev.levelproof.report.Json;
import dev.levelproof.report.Style;
import dev.levelproof.report.Text;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;

/** The forms in which a diff can be written. */
public enum DiffFormat {
    TEXT,
    JSONL,
    MARKDOWN;

    private static final int MOST_LEVELS_DRAWN = 200;

    public void write(List<Change> changes, FailOn failOn, Writer out, Style style) throws IOException {
        switch (this) {
            case TEXT -> writeText(changes, failOn, out, style);
            case JSONL -> writeJsonl(changes, out);
            case MARKDOWN -> out.write(MarkdownDiff.of(changes, failOn));
        }
    }

    /** As in "1 level added, 2 changed". */
    static String totals(List<Change> changes) {
        List<String> counts = new ArrayList<>();
        for (Change.Kind kind : Change.Kind.values()) {
            long count =
                    changes.stream().filter(change -> change.kind() == kind).count();
            if (count > 0) {
                counts.add((counts.isEmpty() ? Text.count(count, "level") : Text.grouped(count)) + " " + id(kind));
            }
        }
        return counts.isEmpty() ? "no level changed" : String.join(", ", counts);
    }

    static String newFindings(List<Change> changes) {
        long count = changes.stream()
                .mapToLong(change -> change.newFindings().size())
                .sum();
        return count == 0 ? "no new findings" : Text.count(count, "new finding");
    }

    private static void writeText(List<Change> changes, FailOn failOn, Writer out, Style style) throws IOException {
        int drawn = 0;
        for (Change change : changes) {
            Snapshot level = change.level();
            String sign = switch (change.kind()) {
                case ADDED -> style.green("+");
                case CHANGED -> style.yellow("~");
                case REMOVED -> style.red("-");
            };
            out.write(sign + " " + style.bold(Text.printable(level.pack()) + ":" + level.line() + ":") + " "
                    + Text.printable(Text.name(level.index(), level.title()) + " " + change.sentence()) + "\n");
            for (Finding finding : change.newFindings()) {
                out.write("    " + Text.headline(level.pack(), finding.line(), finding, style));
            }
            String drawing = drawn < MOST_LEVELS_DRAWN ? change.drawing(style) : "";
            drawn += drawing.isEmpty() ? 0 : 1;
            out.write(drawing);

            for (String line : change.advice()) {
                out.write(BoardFrame.footnote(Text.printable(line), style));
            }
        }
        boolean fails = changes.stream().anyMatch(change -> change.fails(failOn));
        out.write((changes.isEmpty() ? "" : "\n") + (fails ? style.red("Failed") : style.green("Passed")) + ": "
                + totals(changes) + "; " + newFindings(changes) + "\n");
    }

    private static void writeJsonl(List<Change> changes, Writer out) {
        JsonGenerator json = Json.generator(out);
        for (Change change : changes) {
            json.writeStartObject();
            json.writeStringProperty("change", id(change.kind()));
            copy(change.before(), json.writeName("old"));
            copy(change.after(), json.writeName("new"));
            List<Cell> edit = change.edit();
            if (edit == null) {
                json.writeNullProperty("edit");
            } else {
                Json.cells(json, "edit", edit);
            }
            json.writeStringProperty("message", change.sentence());
            json.writeArrayPropertyStart("newFindings");
            change.newFindings().forEach(finding -> json.writeString(finding.rule()));
            json.writeEndArray().writeEndObject();
            Json.endLine(json);
        }
    }

    private static void copy(@Nullable Snapshot level, JsonGenerator json) {
        try (JsonParser parser = Json.parser(level == null ? "null" : level.json())) {
            parser.nextToken();
            json.copyCurrentStructure(parser);
        }
    }

    private static String id(Change.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
