package dev.levelproof.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.Rule;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SizeLimitsTest {
    private static final Rule RULE = new Rule("odd", Severity.NOTE, "Odd.", "Mend it.");

    @Test
    void sarifKeepsTheGravestResultsInTheirOrderAndCountsTheRest() throws IOException {
        StringWriter out = new StringWriter();
        ResultWriter sarif = new SarifWriter(out, List.of(RULE), "1");
        for (int i = 1; i <= 5_010; i++) {
            sarif.write(result(i, i > 5_007 ? Severity.ERROR : Severity.NOTE, "odd"));
        }
        sarif.finish(new Summary(FailOn.ERROR));

        JsonNode run = new JsonMapper().readTree(out.toString()).at("/runs/0");
        assertThat(run.get("results").size()).isEqualTo(5_000);
        assertThat(run.at("/results/4996/message/text").stringValue()).startsWith("level 4997:");
        assertThat(run.at("/results/4997/level").stringValue()).isEqualTo("error");
        assertThat(run.at("/invocations/0/toolExecutionNotifications/0/message/text")
                        .stringValue())
                .endsWith("10 notes");
    }

    @Test
    void sarifStaysBelowTenMegabytes() throws IOException {
        StringWriter out = new StringWriter();
        ResultWriter sarif = new SarifWriter(out, List.of(RULE), "1");
        for (int i = 1; i <= 40; i++) {
            sarif.write(result(i, Severity.ERROR, "仓".repeat(100_000)));
        }
        sarif.finish(new Summary(FailOn.ERROR));

        assertThat(out.toString().getBytes(UTF_8).length).isBetween(8_000_000, 10_000_000);
    }

    @Test
    void junitKeepsFailuresAndSaysWhatItLeftOut() throws Exception {
        StringWriter out = new StringWriter();
        ResultWriter junit = new JunitWriter(out, FailOn.ERROR, 20_000);
        for (int i = 1; i <= 500; i++) {
            junit.write(result(i, i % 100 == 0 ? Severity.ERROR : Severity.NOTE, "odd"));
        }
        junit.finish(new Summary(FailOn.ERROR));

        int passing = Integer.parseInt(xpath(out, "count(//system-out)"));
        assertThat(out.toString().length()).isBetween(15_000, 21_000);
        assertThat(xpath(out, "count(//failure)")).isEqualTo("5");
        assertThat(xpath(out, "//testsuite[@name='left out']//skipped/@message"))
                .endsWith(": " + (495 - passing) + " passing levels");
    }

    private static Result result(int index, Severity severity, String message) {
        Source source = new Source("pack" + index + ".sok", index, 1, 0);
        Level level = new Level(source, null, Game.SOKOBAN, true, List.of("#"), List.of(), List.of(), List.of());
        List<Finding> findings = List.of(RULE.finding(message).withSeverity(severity));
        return new Result(level, Outcome.of(Verdict.INVALID, List.of()), findings, false, 0);
    }

    private static String xpath(StringWriter xml, String expression) throws Exception {
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate(expression, new InputSource(new StringReader(xml.toString())));
    }
}
