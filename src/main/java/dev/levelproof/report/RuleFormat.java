package dev.levelproof.report;

import dev.levelproof.level.rule.Rule;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.text.WordUtils;
import tools.jackson.core.JsonGenerator;

/** The forms in which the catalogue of rules can be written. The Markdown is docs/rules.md. */
public enum RuleFormat {
    TEXT,
    JSONL,
    MARKDOWN;

    private static final int TEXT_WIDTH = 76;
    private static final String PAGE_HEAD = """
            # Rules

            <!-- Made by `levelproof rules --format markdown > docs/rules.md` from the rules' classes. Edit those. -->

            Every finding names one of these rules. The severities are the defaults: [levelproof.toml](policy.md) can
            change them or turn a rule off. A rule that is listed with a flag is off until that flag is given, or
            the file gives the rule a severity. `levelproof rules NAME` shows one rule in the terminal.

            | Rule | Severity | Meaning | What to do |
            |---|---|---|---|
            """;

    public void write(List<Rule> rules, Writer out, Style style) throws IOException {
        switch (this) {
            case TEXT ->
                out.write(String.join(
                        "\n", rules.stream().map(rule -> paragraph(rule, style)).toList()));
            case JSONL -> writeJsonl(rules, Json.generator(out));
            case MARKDOWN ->
                out.write(PAGE_HEAD
                        + String.join("", rules.stream().map(RuleFormat::row).toList()));
        }
    }

    private static String paragraph(Rule rule, Style style) {
        return style.of(rule.severity(), rule.id())
                + style.dim(" [" + rule.severity().id() + optIn(rule, "") + "]") + "\n" + indented(rule.summary())
                + indented("Fix: " + rule.remedy());
    }

    private static String optIn(Rule rule, String quote) {
        return rule.optIn() == null ? "" : ", with " + quote + rule.optIn().flag() + quote;
    }

    private static String indented(String text) {
        return "    " + WordUtils.wrap(text, TEXT_WIDTH, "\n    ", false) + "\n";
    }

    private static void writeJsonl(List<Rule> rules, JsonGenerator json) {
        for (Rule rule : rules) {
            json.writeStartObject();
            json.writeStringProperty("rule", rule.id());
            json.writeStringProperty("severity", rule.severity().id());
            json.writeStringProperty("summary", rule.summary());
            json.writeStringProperty("remedy", rule.remedy());
            json.writeStringProperty(
                    "flag", rule.optIn() == null ? null : rule.optIn().flag());
            json.writeEndObject();
            Json.endLine(json);
        }
    }

    private static String row(Rule rule) {
        return "| `" + rule.id() + "` | " + rule.severity().id() + optIn(rule, "`") + " | " + cell(rule.summary())
                + " | " + cell(rule.remedy()) + " |\n";
    }

    /** Board symbols are kept from being read as markup. */
    private static String cell(String text) {
        return text.replaceAll("[*$|<]", "\\\\$0");
    }
}
