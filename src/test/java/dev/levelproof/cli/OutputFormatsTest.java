package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.piping;
import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.config.Catalogue;
import dev.levelproof.level.Cell;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.report.ResultWriter;
import dev.levelproof.report.Style;
import dev.levelproof.report.Summary;
import dev.levelproof.report.TextWriter;
import dev.levelproof.report.diff.Snapshot;
import dev.levelproof.workflow.output.OutputFormat;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.w3c.dom.Document;

class OutputFormatsTest {
    private static final String ODD_TEXT = "<b>&\"q\" 100% [a](b) {0} \033[2J\u009B1m\u202E\0\r\n::error::仓😀";
    private static final String STRAY = "######\n#@$x.#\n######\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(OutputFormat.class)
    void noFormatLetsAPacksTextControlTheTerminalOrStartALine(OutputFormat format) throws IOException {
        String written = writeOddText(format, new Summary(FailOn.ERROR));

        assertThat(written).doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]").doesNotContain("\n::error::");
        assertThat(written).contains("仓");
    }

    @Test
    void oddTextReadsBackFromJsonlAndXml() throws Exception {
        assertThat(Snapshot.parse(writeOddText(OutputFormat.JSONL, new Summary(FailOn.ERROR)))
                        .title())
                .isEqualTo(ODD_TEXT);
        assertThat(xpath(writeOddText(OutputFormat.JUNIT, new Summary(FailOn.ERROR)), "//testcase/@name"))
                .contains("<b>&\"q\" 100%", "仓😀");
    }

    @Test
    void aFaultShowsInEveryDocument() throws Exception {
        Summary summary = new Summary(FailOn.ERROR);
        summary.addFault("a.sok:3: internal fault in level 1");

        assertThat(writeOddText(OutputFormat.TEXT, summary)).contains("left 1 level without a verdict");
        assertThat(writeOddText(OutputFormat.SARIF, summary)).contains("\"executionSuccessful\":false", "a.sok:3");
        assertThat(writeOddText(OutputFormat.GITHUB, summary)).contains("internal fault::a.sok:3");
        assertThat(xpath(writeOddText(OutputFormat.JUNIT, summary), "//error/@message"))
                .startsWith("a.sok:3");
    }

    @Test
    void junitCountsFailuresAndSkipsAcceptedUnknownLevels() throws Exception {
        Path pack = save(
                folder.resolve("a.sok"),
                "Stray\n",
                STRAY,
                CORNER + "Expect: DEAD_START\n",
                SolveCommandTest.NEEDS_A_SEARCH + "Expect: UNKNOWN\n");

        String xml =
                Invocation.of("solve", pack, "--effort", 1, "--format", "junit").out();

        assertThat(xpath(xml, "concat(//@tests, //@failures, //@skipped)")).isEqualTo("311");
        assertThat(xpath(xml, "concat(//failure/../@name, //failure/../@line, //failure/@type)"))
                .isEqualTo("level 1 \"Stray\"3unknown-symbol");
        assertThat(xpath(xml, "//failure")).contains("# @ $[x]. #");
        assertThat(xpath(xml, "//skipped/../@name")).isEqualTo("level 3");
    }

    @Test
    void annotationsAndSarifPointAtTheCharacter() {
        Path pack = save(folder.resolve("a, 100%.sok"), corridor(1), STRAY, CORNER + "Expect: DEAD_START\n");

        assertThat(Invocation.of("solve", pack, "--format", "github").out())
                .startsWith("::error file=")
                .contains("/a%2C 100%25.sok,line=6,col=4,title=Levelproof unknown-symbol::")
                .doesNotContain("dead-square");
        assertThat(Invocation.of("solve", pack, "--format", "sarif").out())
                .contains("/a%2C%20100%25.sok\"},\"region\":")
                .contains("{\"startLine\":6,\"endLine\":6,\"startColumn\":4,\"endColumn\":5}")
                .contains("\"ruleIndex\":" + Catalogue.ids().indexOf("unknown-symbol") + ",")
                .doesNotContain("\"ruleId\":\"dead-square\"");
    }

    @Test
    void aFindingInAnArchiveIsPutAtTheArchive() throws IOException {
        Path archive = folder.resolve("packs.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            zip.putNextEntry(new ZipEntry("world/a.sok"));
            zip.write(STRAY.getBytes(UTF_8));
        }

        assertThat(Invocation.of("solve", archive, "--format", "github").out())
                .contains("packs.zip,line=1,title=", "packs.zip!world/a.sok:2: unknown-symbol");
    }

    @Test
    void sarifFingerprintsSurviveAnInsertionAndTellCopiesApart() {
        List<String> before = fingerprints(STRAY + "\n" + STRAY);

        assertThat(before).hasSize(2).doesNotHaveDuplicates();
        assertThat(fingerprints(corridor(1) + "\nRetitled\n\n" + STRAY + "\n" + STRAY))
                .isEqualTo(before);
    }

    @Test
    void oneRunWritesSeveralFiles() throws Exception {
        Path junit = folder.resolve("new/junit.xml");
        Path jsonl = folder.resolve("new/results.jsonl");

        Invocation run = piping(STRAY, "solve", "-", "--write", "junit=" + junit, "--write", "jsonl=" + jsonl);

        assertThat(run.out()).contains("Failed");
        assertThat(xpath(Files.readString(junit), "count(//failure)")).isEqualTo("1");
        assertThat(Snapshot.parse(Files.readString(jsonl)).verdict()).isEqualTo(Verdict.INVALID);
        assertThat(folder.resolve("new").toFile().list()).hasSize(2);
    }

    @Test
    void aRunThatIsRefusedLeavesOldFilesAlone() {
        Path old = save(folder.resolve("old.xml"), "<testsuites/>");

        assertThat(piping("", "solve", "-", "--write", "junit=" + old).exitCode())
                .isEqualTo(2);
        assertThat(piping(STRAY, "solve", "-", "--write", "junit=" + old, "--write", "sarif=" + old.resolve("x")))
                .isEqualTo(new Invocation(
                        2, "", "error: cannot write " + old.resolve("x") + ": " + old + " is not a folder\n"));
        assertThat(old).hasContent("<testsuites/>");
        assertThat(folder.toFile().list()).containsExactly("old.xml");
    }

    private static List<String> fingerprints(String pack) {
        return Pattern.compile("\"primaryLocationLineHash\":\"[^\"]+\"")
                .matcher(piping(pack, "solve", "-", "--format", "sarif").out())
                .results()
                .map(match -> match.group())
                .toList();
    }

    private static String writeOddText(OutputFormat format, Summary summary) throws IOException {
        Source source = new Source(ODD_TEXT, 1, 1, 0);
        Level level =
                new Level(source, ODD_TEXT, Game.SOKOBAN, true, List.of(ODD_TEXT), List.of(), List.of(), List.of());
        List<Finding> findings = List.of(SharedRules.UNKNOWN_SYMBOL.finding(ODD_TEXT, List.of(new Cell(0, 0))));
        StringWriter out = new StringWriter();
        ResultWriter writer = format.open(out, Style.PLAIN, TextWriter.Show.AUTO, FailOn.ERROR);
        writer.write(new Result(level, Outcome.of(Verdict.INVALID, findings), findings, false, 0));
        writer.finish(summary);
        return out.toString();
    }

    private static String xpath(String xml, String expression) throws Exception {
        Document document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)));
        return XPathFactory.newDefaultInstance().newXPath().evaluate(expression, document);
    }
}
