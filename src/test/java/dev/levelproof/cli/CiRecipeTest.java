package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the step "What changed" of docs/ci.md, as it is written there, in a git repository. */
@DisabledOnOs(OS.WINDOWS)
class CiRecipeTest {
    private static final Pattern STEP = Pattern.compile("- name: What changed\n.*\n *run: \\|\n((?: {10}.*\n)+)");

    private static final String TILESET = """
            <tileset name="tiles" tilewidth="16" tileheight="16">
             <tile id="0" type="wall"/><tile id="1" type="box"/><tile id="2" type="goal"/><tile id="3" type="player"/>
            </tileset>
            """;
    private static final String MAP = """
            <map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16">
             <tileset firstgid="1" source="../art/tiles.tsx"/>
             <layer name="all" width="6" height="3"><data encoding="csv">1,1,1,1,1,1,1,%s,3,1,1,1,1,1,1,1</data></layer>
            </map>
            """;

    @TempDir
    Path folder;

    private Path repository;

    @BeforeEach
    void makeRepository() throws Exception {
        repository = Files.createDirectory(folder.resolve("game"));
        if (shell("command -v git").exitCode() != 0) {
            System.err.println("SKIPPED the test of the CI recipe: git is not installed");
            abort("git is not installed");
        }
        assertThat(shell("git init -q").exitCode()).isZero();
    }

    @Test
    void theBaseKeepsItsSettingsAndTilesets() throws Exception {
        save(repository.resolve("levelproof.toml"), "[[packs]]\npaths = [\"levels/caves\"]\nlegend = \"X=wall\"\n");
        save(repository.resolve("art/tiles.tsx"), TILESET);
        save(repository.resolve("levels/dock.tmx"), MAP.formatted("0,4,2"));
        save(repository.resolve("levels/caves/same.txt"), "XXXXXXX\nX@$  .X\nXXXXXXX\n");
        save(repository.resolve("levels/caves/edited.txt"), "XXXXXX\nX@$ .X\nXXXXXX\n");
        commit();
        save(repository.resolve("levels/dock.tmx"), MAP.formatted("2,4,0"));
        save(repository.resolve("levels/caves/edited.txt"), "XXXXXX\nX$@ .X\nXXXXXX\n");
        commit();

        Invocation step = shell(recipe());

        assertThat(step.exitCode()).as(step.out()).isEqualTo(ExitCode.FAILED);
        String summary = Files.readString(folder.resolve("summary.md"));
        assertThat(summary)
                .startsWith("### Levelproof failed: 2 levels changed;")
                .doesNotContain("INVALID", "same.txt");
        assertThat(summary.lines().filter(row -> row.contains("is now DEAD\\_START, was SOLVED")))
                .hasSize(2);
    }

    @Test
    void theFirstLevelsCanBeAdded() throws Exception {
        commit();
        save(repository.resolve("levels/a.sok"), Invocation.corridor(1));
        commit();

        Invocation step = shell(recipe());

        assertThat(step.exitCode()).as(step.out()).isZero();
        assertThat(folder.resolve("summary.md")).content().contains("passed: 1 level added");
    }

    /** After a function that stands for the jar. */
    private static String recipe() throws IOException {
        Matcher step = STEP.matcher(Files.readString(Path.of("docs/ci.md")));
        assertThat(step.find()).isTrue();
        String command = Child.builder(List.of()).command().stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        return "levelproof() { " + command + " \"$@\"; }\n" + step.group(1);
    }

    private void commit() throws Exception {
        Invocation ran = shell("git add -A; git -c user.name=t -c user.email=t@example.org commit -qm x --allow-empty");
        assertThat(ran.exitCode()).as(ran.out()).isZero();
    }

    private Invocation shell(String script) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", script)
                .directory(repository.toFile())
                .redirectErrorStream(true);
        // A git hook that runs the tests sets variables that name its own repository.
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment()
                .putAll(Map.of(
                        "LEVELPROOF", "levelproof",
                        "RUNNER_TEMP", folder.toString(),
                        "GITHUB_STEP_SUMMARY", folder.resolve("summary.md").toString(),
                        "GIT_CONFIG_GLOBAL", "/dev/null",
                        "GIT_CONFIG_NOSYSTEM", "1"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Invocation(process.waitFor(), out, "");
    }
}
