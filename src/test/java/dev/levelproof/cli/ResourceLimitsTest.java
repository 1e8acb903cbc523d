package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.piping;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.cli.console.Console;
import dev.levelproof.level.Finding;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Input that is large but allowed, memory that runs out, and a reader that goes away. */
class ResourceLimitsTest extends StoreFixture {
    private static final String HUGE_BOARD = "255#|#@$.250-#|252(#253-#|)255#\n";

    @Test
    @Timeout(300)
    void theLongestSolutionsFitASmallHeap() throws IOException, InterruptedException {
        Path pack = pack("long.sok", copies(8, EASY + "Solution\n2499999(rl)rR\n"));
        try (Child job = new Child(
                folder,
                environment -> environment.put("JAVA_TOOL_OPTIONS", "-Xmx256m"),
                "validate",
                pack,
                "--effort",
                20_000,
                "--out",
                out(),
                "--show",
                "findings")) {
            Invocation ran = job.awaitEnd();

            assertThat(ran.exitCode()).as(ran.err()).isZero();
            assertThat(ran.out()).contains("8 SOLVED");
        }
    }

    @Test
    void largeBoardsAreStoredAndReportedInSmallerPieces() throws IOException, SQLException {
        validate(pack("huge.sok", copies(70, HUGE_BOARD.replace("@", "-"))));

        assertThat(query("select count(*), max(level_index) from results")).containsExactly("70,70");
        assertThat(Files.size(out().resolve("index.html"))).isLessThan(3 << 20);
        try (Connection h2 = DriverManager.getConnection("jdbc:h2:" + out().resolve("levelproof"), "sa", "");
                ResultSet sections = h2.createStatement().executeQuery("select count(*) from section")) {
            sections.next();
            assertThat(sections.getInt(1)).isEqualTo(2);
        }
    }

    @Test
    void aLevelListsAHundredFindingsThatAreAlikeAndCountsTheRest() {
        String level = stale(250).replace(EASY, EASY + "Expect: UNSOLVABLE\n");
        Invocation ran = piping(level, "solve", "-", "--format", "jsonl");

        List<Finding> findings = ran.results().get(0).findings();
        assertThat(findings).hasSize(101);
        assertThat(findings.get(99).message()).endsWith("(150 more like this left out)");
        assertThat(findings.get(100).rule()).isEqualTo("expectation-not-met");
        assertThat(ran.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(piping(level, "solve", "-").out()).contains("1 error, 250 warnings");
    }

    @Test
    void findingsThatAreLeftOutStillCountAgainstABaselineAndInADiff() {
        Path pack = pack("a.sok", stale(250));
        Path baseline = folder.resolve("baseline.tsv");
        Object[] check = {"solve", pack, "--baseline", baseline, "--fail-on", "warning"};
        Invocation.of("solve", pack, "--write-baseline", baseline);
        assertThat(Invocation.of(check).exitCode()).isZero();

        pack("a.sok", stale(251));
        assertThat(Invocation.of(check).exitCode()).isEqualTo(ExitCode.FAILED);

        Path fewer = pack("b.sok", stale(250));
        assertThat(Invocation.of("diff", fewer, pack, "--fail-on", "warning").exitCode())
                .isEqualTo(ExitCode.FAILED);
        assertThat(Invocation.of("diff", pack, fewer, "--fail-on", "warning").exitCode())
                .isZero();
    }

    @Test
    void aWrappedOutOfMemoryErrorGetsTheAdviceOnMemory() {
        OutputStream starved = new OutputStream() {
            private boolean failed;

            @Override
            public void write(int symbol) {
                if (!failed) {
                    failed = true;
                    throw new IllegalStateException(new ExecutionException(new OutOfMemoryError()));
                }
            }
        };

        Invocation ran = writingTo(starved, "solve", pack("a.sok", EASY));

        assertThat(ran.exitCode()).isEqualTo(ExitCode.FAULT);
        assertThat(ran.err()).isEqualTo("error: memory ran out; allow more, as with JAVA_OPTS=-Xmx4g\n");
    }

    @ParameterizedTest
    @CsvSource({"text", "jsonl", "junit", "sarif", "github"})
    void aClosedPipeCostsNeitherTheRunNorTheReportNorAFile(String format) {
        OutputStream closed = new OutputStream() {
            @Override
            public void write(int symbol) throws IOException {
                throw new IOException("Broken pipe");
            }
        };
        Path pack = pack("a.sok", EASY, LOST);
        Path file = folder.resolve("results.jsonl");

        Invocation solved = writingTo(closed, "solve", pack, "--format", format, "--write", "jsonl=" + file);
        assertThat(solved.exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(file).content().hasLineCount(2);

        if (format.equals("text")) {
            Invocation validated = writingTo(closed, "validate", pack, "--out", out());
            assertThat(validated.err()).contains("the run goes on", "Run 1, report: ");
            assertThat(out().resolve("index.html")).exists();
            assertThat(query("select levels from runs")).containsExactly("2");
        }
    }

    private static Invocation writingTo(OutputStream out, Object... arguments) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = Main.run(
                new Console(InputStream.nullInputStream(), out, err),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Invocation(exitCode, "", err.toString(UTF_8));
    }

    private static String stale(int solutions) {
        return EASY + "Solution: ll\n".repeat(solutions);
    }

    private static String[] copies(int count, String level) {
        return Collections.nCopies(count, level).toArray(String[]::new);
    }
}
