package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.console.Terminal;
import dev.levelproof.config.Catalogue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "slove                         | unknown command 'slove'; did you mean 'solve'?",
                "solve - --timelimit=1s        | did you mean '--time-limit'?",
                "solve - --time-limit 10       | write it as 500ms, 10s",
                "solve - --time-limit 0s       | more than zero",
                "solve - --format json         | did you mean 'jsonl'?",
                "solve - --optimize everything | use none, auto, pushes, moves",
                "solve - --threads 0           | --threads must be from 1",
                "solve - --effort 0            | --effort must be 1 or more",
                "solve - --level 0             | counts from 1",
                "solve - --shard 4/3           | numbered from 1 to N",
                "solve - --encoding klingon    | unknown encoding 'klingon'",
                "solve - --write out.xml       | as in junit=results.xml",
                "solve                         | no path given",
                "solve -                       | no level found",
                "solve no-such-pack.sok        | no-such-pack.sok",
                "duplicates - --deny-unknown   | '--deny-unknown'",
                "rules dead-sqare              | did you mean 'dead-square'?",
                "validate --remote             | needs PostgreSQL",
                "worker --db reports           | needs PostgreSQL",
                "export a.sok --limit 0        | must be 1 or more",
            })
    void badUsageGetsOneClearErrorAndExitsWithTwo(String arguments, String advice) {
        Invocation run = Invocation.of((Object[]) arguments.split(" ", -1));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("error: ", advice).doesNotContain("Exception", "\tat ");
    }

    @Test
    void withoutACommandTheHelpGoesToStandardError() {
        Invocation run = Invocation.of();

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).isEqualTo(Invocation.of("--help").out()).contains("solve");
    }

    @Test
    void everyCommandHasHelpAndEveryFlagIsInTheDocs() throws IOException {
        StringBuilder docs = new StringBuilder();
        try (Stream<Path> pages = Files.list(Path.of("docs"))) {
            for (Path page :
                    pages.filter(path -> path.toString().endsWith(".md")).toList()) {
                docs.append(Files.readString(page));
            }
        }
        Main.commandLine().getSubcommands().forEach((name, command) -> {
            assertThat(Invocation.of(name, "--help").out()).startsWith("Usage: levelproof " + name);
            List<String> undocumented = command.getCommandSpec().options().stream()
                    .map(option -> option.longestName())
                    .filter(flag -> docs.indexOf(flag) < 0)
                    .toList();
            assertThat(undocumented).as(name).isEmpty();
        });
    }

    @Test
    void helpSplitsNoWordAndNoFooterLine() {
        Main.commandLine().getSubcommands().forEach((name, command) -> {
            String help = Invocation.of(name, "--help").out();
            assertThat(command.getCommandSpec().args())
                    .flatMap(argument ->
                            List.of(String.join(" ", argument.description()).split(" ", -1)))
                    .allSatisfy(word -> assertThat(help).contains(word));
            assertThat(command.getCommandSpec().usageMessage().footer())
                    .allSatisfy(line -> assertThat(help).contains(line));
        });
    }

    @Test
    void theRulesPageIsWhatTheRulesCommandWrites() throws IOException {
        assertThat(Files.readAllLines(Path.of("docs/rules.md")))
                .as("run: ./levelproof rules --format markdown > docs/rules.md")
                .isEqualTo(Invocation.of("rules", "--format", "markdown")
                        .out()
                        .lines()
                        .toList());
    }

    @Test
    void everyRuleIsDeclaredOnceAndDescribesItself() {
        assertThat(Catalogue.ids()).doesNotHaveDuplicates().allMatch(id -> id.matches("[a-z]+(-[a-z]+)*"));
        assertThat(Catalogue.rules())
                .allMatch(rule -> rule.summary().endsWith(".") && rule.remedy().endsWith("."));
    }

    @Test
    void theVersionNamesTheEnginesAndJava() {
        assertThat(Invocation.of("--version").out())
                .containsPattern("^levelproof \\S+ \\(sokoban engine \\d+, (\\w+ engine \\d+, )+Java \\d+");
    }

    @ParameterizedTest
    @CsvSource({"text", "jsonl", "junit", "sarif", "github"})
    void outputThatCannotBeWrittenIsNoPass(String format) {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int symbol) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        InputStream in = new ByteArrayInputStream(Invocation.corridor(1).getBytes(UTF_8));

        assertThat(Main.run(new Console(in, full, err), "solve", "-", "--format", format))
                .isEqualTo(2);
        assertThat(err.toString(UTF_8)).isEqualTo("error: cannot write to standard output: No space left on device\n");
    }

    @Test
    @Timeout(60)
    void theBarMakesWayForOutputAndLeavesNoTrace() throws IOException, InterruptedException {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), screen, screen, new Terminal(true, true, false));
        console.progress().total(4);
        console.progress().advance(1);
        while (!screen.toString(UTF_8).contains("Judging [======>                 ] 1/4")) {
            Thread.sleep(10);
        }
        console.out().append("a result\n").flush();
        console.message("a message");
        console.progress().close();

        String shown = Stream.of(screen.toString(UTF_8).split("\n", -1))
                .map(line -> line.substring(line.lastIndexOf('\r') + 1).replace("\033[K", ""))
                .collect(Collectors.joining("\n"));
        assertThat(shown).isEqualTo("a result\na message\n");
    }
}
