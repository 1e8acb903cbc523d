package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Runs the database commands in this JVM, on a folder of their own. */
abstract class StoreFixture {
    static final String EASY = "######\n#@ $.#\n######\n";
    static final String SHORT = "#####\n#@$.#\n#####\n";
    static final String LOST = Invocation.CORNER;

    @TempDir
    Path folder;

    /** The value of a field in each line of JSONL, without its quotes. */
    static List<String> field(Invocation ran, String name) {
        Pattern field = Pattern.compile("\"" + name + "\": ?\"?([^\",}]*)");
        return ran.out()
                .lines()
                .map(line ->
                        field.matcher(line).results().findFirst().orElseThrow().group(1))
                .toList();
    }

    Path out() {
        return folder.resolve("out");
    }

    public Path pack(String name, String... levels) {
        return Invocation.save(folder.resolve(name), levels);
    }

    /** With {@link #out()}, unless the arguments name another. */
    public Invocation run(String command, Object... arguments) {
        return Invocation.of(Stream.concat(Stream.of(command, "--out", out()), Stream.of(arguments))
                .toArray());
    }

    public Invocation validate(Object... arguments) {
        Invocation ran = run(
                "validate",
                Stream.concat(Stream.of("--format", "jsonl"), Stream.of(arguments))
                        .toArray());
        assertThat(ran.exitCode()).as(ran.err()).isIn(ExitCode.PASSED, ExitCode.FAILED);
        return ran;
    }

    /** The rows of a query, as CSV. */
    public List<String> query(String sql) {
        Invocation ran = run("query", sql, "--format", "csv");
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        return ran.out().lines().skip(1).toList();
    }

    static void assertRefused(Invocation ran, String message) {
        assertThat(ran.exitCode()).as(ran.err()).isEqualTo(ExitCode.USAGE);
        assertThat(ran.err()).contains(message).hasLineCount(1);
    }
}
