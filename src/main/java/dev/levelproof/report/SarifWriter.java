package dev.levelproof.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.rule.Rule;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/**
 * SARIF 2.1.0, for code scanning. Excused findings are left out, because GitHub does not honour SARIF's suppressions
 * and would raise an alert for each. It keeps 5,000 results and refuses 10 MB, so only the gravest that fit are
 * written.
 */
public final class SarifWriter implements ResultWriter {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

    private static final int MOST_RESULTS = 5_000;
    private static final long MOST_BYTES = 9_000_000;

    private final Writer out;

    /** Takes each piece of JSON, so that a result's size is known before it is given a place. */
    private final StringWriter piece = new StringWriter();

    private final JsonGenerator json = Json.generator(piece);
    private final GravestFirst<Severity, String> results = new GravestFirst<>(Severity.class, MOST_RESULTS, MOST_BYTES);
    private final List<Rule> rules;
    private final List<String> ruleIds;
    private final String version;
    /** How often each fingerprint has been given in the current pack, to tell copies of a level apart. */
    private final Map<String, Integer> occurrences = new HashMap<>();

    private String pack = "";

    public SarifWriter(Writer out, List<Rule> rules, String version) {
        this.out = out;
        this.rules = rules;
        this.ruleIds = rules.stream().map(Rule::id).toList();
        this.version = version;
    }

    @Override
    public void write(Result result) {
        for (Finding finding : result.findings()) {
            if (finding.excuse() == Finding.Excuse.NONE) {
                writeResult(result, finding);
                String written = takePiece();
                results.add(finding.severity(), written, written.getBytes(UTF_8).length);
            }
        }
    }

    @Override
    public void finish(Summary summary) throws IOException {
        start();
        results.kept().forEach(json::writeRawValue);
        json.writeEndArray();
        json.writeArrayPropertyStart("invocations").writeStartObject();
        json.writeBooleanProperty("executionSuccessful", summary.faults().isEmpty());
        json.writeArrayPropertyStart("toolExecutionNotifications");
        for (String fault : summary.faults()) {
            writeNotification(Severity.ERROR, Text.printable(fault));
        }
        results.leftOut()
                .forEach((severity, count) -> writeNotification(
                        Severity.WARNING,
                        "Left out to stay within the limits of code scanning: " + Text.count(count, severity.id())));
        json.writeEndArray().writeEndObject().writeEndArray();
        json.writeEndObject().writeEndArray().writeEndObject();
        Json.endLine(json);
        out.write(takePiece());
    }

    private void writeNotification(Severity severity, String text) {
        json.writeStartObject().writeStringProperty("level", severity.id());
        writeText("message", asMessage(text));
        json.writeEndObject();
    }

    private String takePiece() {
        json.flush();
        String text = piece.toString();
        piece.getBuffer().setLength(0);
        return text;
    }

    private void start() {

        json.writeStartObject();
        json.writeStringProperty("$schema", SCHEMA);
        json.writeStringProperty("version", "2.1.0");
        json.writeArrayPropertyStart("runs").writeStartObject();
        json.writeObjectPropertyStart("tool").writeObjectPropertyStart("driver");
        json.writeStringProperty("name", "Levelproof");
        json.writeStringProperty("version", version);
        json.writeArrayPropertyStart("rules");
        rules.forEach(this::writeRule);
        json.writeEndArray().writeEndObject().writeEndObject();
        json.writeStringProperty("columnKind", "utf16CodeUnits");
        json.writeArrayPropertyStart("results");
    }

    private void writeRule(Rule rule) {
        json.writeStartObject();
        json.writeStringProperty("id", rule.id());
        writeText("shortDescription", rule.summary());
        writeText("fullDescription", rule.summary() + " " + rule.remedy());
        writeText("help", rule.remedy());
        json.writeObjectPropertyStart("defaultConfiguration");
        json.writeStringProperty("level", rule.severity().id());
        json.writeEndObject().writeEndObject();
    }

    private void writeResult(Result result, Finding finding) {
        Source source = result.level().source();
        Place place = Place.of(source, finding);
        json.writeStartObject();
        json.writeStringProperty("ruleId", finding.rule());
        json.writeNumberProperty("ruleIndex", ruleIds.indexOf(finding.rule()));
        json.writeStringProperty("level", finding.severity().id());
        String level = Text.printable((place.inArchive() ? source.pack() + ", " : "") + Text.name(result.level()));
        writeText("message", asMessage(level + ": " + Diagnostics.message(result, finding)));
        json.writeArrayPropertyStart("locations");
        writeLocation(place);
        json.writeEndArray();
        // GitHub reads only the second key; left out, it would be made from the lines around the finding.
        String fingerprint = fingerprint(result, finding);
        json.writeObjectPropertyStart("partialFingerprints");
        json.writeStringProperty("board/v1", fingerprint);
        json.writeStringProperty("primaryLocationLineHash", fingerprint);
        json.writeEndObject().writeEndObject();
    }

    private void writeLocation(Place place) {
        json.writeStartObject().writeObjectPropertyStart("physicalLocation");
        json.writeObjectPropertyStart("artifactLocation");
        json.writeStringProperty("uri", uri(place.file()));
        json.writeEndObject();
        json.writeObjectPropertyStart("region");
        json.writeNumberProperty("startLine", place.line());
        // SARIF has these two as defaults, but GitHub lists them as required.
        json.writeNumberProperty("endLine", place.line());
        json.writeNumberProperty("startColumn", Math.max(1, place.column()));
        if (place.column() > 0) {
            json.writeNumberProperty("endColumn", place.column() + 1);
        }
        json.writeEndObject().writeEndObject().writeEndObject();
    }

    private String fingerprint(Result result, Finding finding) {
        String file = PackPaths.fileOf(result.level().source().pack());
        if (!file.equals(pack)) {
            pack = file;
            occurrences.clear();
        }
        String board = Fingerprint.of(result.level());
        return board + ":" + occurrences.merge(board + finding.rule(), 1, Integer::sum);
    }

    private void writeText(String name, String text) {
        json.writeObjectPropertyStart(name).writeStringProperty("text", text).writeEndObject();
    }

    /** In a SARIF message, brackets make a link and braces a placeholder. */
    private static String asMessage(String text) {
        return text.replace("\\", "\\\\")
                .replace("[", "\\[")
                .replace("]", "\\]")
                .replace("{", "{{")
                .replace("}", "}}");
    }

    private static String uri(String file) {
        boolean onDrive = file.matches("[A-Za-z]:/.*");
        StringBuilder uri = new StringBuilder(onDrive ? "file:///" : file.startsWith("/") ? "file://" : "");
        for (byte symbol : file.getBytes(UTF_8)) {
            if (symbol > 0
                    && (Character.isLetterOrDigit(symbol)
                            || "/-._~".indexOf(symbol) >= 0
                            || (onDrive && symbol == ':'))) {
                uri.append((char) symbol);
            } else {
                uri.append('%').append(HexFormat.of().withUpperCase().toHexDigits(symbol));
            }
        }
        return uri.toString();
    }
}
