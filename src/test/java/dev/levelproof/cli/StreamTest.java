package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.levelproof.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class StreamTest {
    /** Hard enough to be a spike, for which the review would wait to see the levels after it. */
    private static final String HARD = "########\n#  .   #\n# $$$  #\n#.$@$. #\n# .#.  #\n#      #\n########\n";

    @Test
    void eachBoardIsAnsweredBeforeTheNextIsSent() throws Exception {
        Pipe pipe = Pipe.open();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console console = new Console(Channels.newInputStream(pipe.source()), out, OutputStream.nullOutputStream());
        CompletableFuture<Integer> exitCode = CompletableFuture.supplyAsync(
                () -> Main.run(console, "solve", "-", "--stream", "--format", "jsonl"),
                task -> new Thread(task).start());
        try (OutputStream questions = Channels.newOutputStream(pipe.sink())) {
            int asked = 0;
            for (String board : List.of(HARD, Invocation.corridor(1), Invocation.CORNER, HARD)) {
                questions.write((board + "\n").getBytes(UTF_8));
                int answers = ++asked;
                Child.await(() -> out.toString(UTF_8).lines().count() == answers);
            }
        }
        assertThat(exitCode.get()).isEqualTo(ExitCode.FAILED);
        assertThat(out.toString(UTF_8).lines().toList().get(3)).contains("SOLVED", "duplicate");
    }

    @Test
    void onlyStandardInputIsStreamed() {
        StoreFixture.assertRefused(Invocation.of("solve", "levels", "--stream"), "give - as the only path");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void thePythonExampleOfTheDocsRuns(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of("docs/editing.md"));
        String example = page.split("```python\n", -1)[1].split("```", -1)[0];
        String java = Child.builder(List.of()).command().stream()
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(" "));
        Path launcher = Files.writeString(folder.resolve("levelproof"), "#!/bin/sh\nexec " + java + " \"$@\"\n");
        assertThat(launcher.toFile().setExecutable(true)).isTrue();
        ProcessBuilder builder =
                new ProcessBuilder("python3", "-c", example).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().merge("PATH", folder.toString(), (path, own) -> own + File.pathSeparator + path);

        Process python = startOrSkip(builder);
        assertThat(page)
                .contains("```text\n" + new String(python.getInputStream().readAllBytes(), UTF_8) + "```");
        assertThat(python.waitFor()).isZero();
    }

    private static Process startOrSkip(ProcessBuilder python) {
        try {
            return python.start();
        } catch (IOException e) {
            System.err.println("SKIPPED the example that needs python3: " + e.getMessage());
            return abort(e.getMessage());
        }
    }
}
