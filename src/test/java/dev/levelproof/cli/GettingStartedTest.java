package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.workflow.init.Init;
import java.io.File;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/getting-started.md from top to bottom: saves its files, runs its commands and compares their output. */
class GettingStartedTest {
    private static final Pattern BLOCK = Pattern.compile("(?s)```(\\w+)\n(.*?)```");

    @TempDir
    Path game;

    @TempDir
    Path smallGame;

    @Test
    void thePageIsTrue() throws Exception {
        Path levels = game.resolve("data/levels.json");
        List<Integer> exitCodes = new ArrayList<>();
        Matcher block = BLOCK.matcher(Files.readString(Path.of("docs/getting-started.md")));
        while (block.find()) {
            String text = block.group(2);
            switch (block.group(1)) {
                case "json" ->
                    save(
                            levels,
                            text.startsWith("[")
                                    ? text
                                    : Files.readString(levels).replaceFirst(".*dock.*\n", text));
                case "toml" -> {
                    if (text.contains("unconfirmed")) {
                        assertThat(settingsForSecondLevel(levels)).endsWith(text);
                    } else {
                        assertThat(game.resolve("levelproof.toml")).hasContent(text);
                    }
                }
                default -> exitCodes.add(run(text));
            }
        }

        assertThat(exitCodes).containsExactly(0, 0, 1, 0, 0);
        assertThat(levels).content().doesNotContain("\"par\": 6");
        assertThat(game.resolve(".github/workflows/levels.yml")).isNotEmptyFile();
    }

    private String settingsForSecondLevel(Path levels) throws IOException {
        save(
                smallGame.resolve("data/levels.json"),
                "[" + Files.readAllLines(levels).get(2).replaceFirst(",$", "]"));
        new Init(smallGame, List.of(), null).run(new StringWriter());
        return Files.readString(smallGame.resolve("levelproof.toml"));
    }

    private int run(String session) throws Exception {
        String command = session.substring("$ levelproof ".length(), session.indexOf('\n'));
        ProcessBuilder builder = Child.builder(List.of(), (Object[]) command.split(" ", -1));
        List<String> words = builder.command();
        int classPath = words.indexOf("-cp") + 1;
        words.set(
                classPath,
                Arrays.stream(words.get(classPath).split(File.pathSeparator, -1))
                        .map(entry -> new File(entry).getAbsolutePath())
                        .collect(Collectors.joining(File.pathSeparator)));
        Process process =
                builder.directory(game.toFile()).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String shown = session.substring(session.indexOf('\n') + 1);
        if (!shown.isEmpty()) {
            assertThat(untimed(printed)).isEqualToNormalizingNewlines(untimed(shown));
        }
        return process.waitFor();
    }

    private static String untimed(String text) {
        return text.replaceAll(" \\([0-9.]+s\\)", "");
    }
}
