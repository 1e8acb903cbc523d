package dev.levelproof;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The Windows launcher cannot share a script with the others, so this keeps it from drifting. */
final class LauncherFlagsTest {
    @Test
    void windowsGivesTheJvmTheSameFlags() throws IOException {
        assertThat(flags("src/dist/bin/levelproof.cmd", "set \"LEVELPROOF_FLAGS="))
                .isNotEmpty()
                .isEqualTo(flags("src/dist/lib/launcher.sh", "flags=\""));
    }

    private static List<String> flags(String script, String assignment) throws IOException {
        Pattern flag = Pattern.compile("(?<=[ =\"])-[^ \"]+");
        return Files.readAllLines(Path.of(script)).stream()
                .filter(line -> line.contains(assignment))
                .flatMap(line -> flag.matcher(line).results())
                .map(MatchResult::group)
                .toList();
    }
}
