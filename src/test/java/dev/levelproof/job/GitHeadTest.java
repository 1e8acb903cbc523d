package dev.levelproof.job;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.store.RunOrigin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GitHeadTest {
    @TempDir
    Path folder;

    private String git(String arguments) throws IOException, InterruptedException {
        String command = "git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false " + arguments;
        Process git = new ProcessBuilder(command.split(" "))
                .directory(folder.toFile())
                .start();
        String answer = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(git.waitFor()).as(command).isZero();
        return answer;
    }

    @Test
    void itNamesTheCommitAndBranchOfTheLevels() throws IOException, InterruptedException {
        List<String> paths =
                List.of(Files.writeString(folder.resolve("a.sok"), "").toString());
        Map<String, String> ci = Map.of("GITHUB_HEAD_REF", "", "GITHUB_REF_NAME", "from-ci");
        try {
            git("init -q -b world/2");
        } catch (IOException e) {
            Assumptions.abort("git is not installed");
        }
        assertThat(GitHead.of(paths, ci)).as("before the first commit").isEqualTo(RunOrigin.NONE);

        git("commit -q --allow-empty -m first");
        String commit = git("rev-parse HEAD");
        assertThat(GitHead.of(paths, ci)).isEqualTo(new RunOrigin(null, commit, "world/2"));

        git("checkout -q --detach");
        assertThat(GitHead.of(List.of(folder.toString()), ci)).isEqualTo(new RunOrigin(null, commit, "from-ci"));
        assertThat(GitHead.of(paths, Map.of())).isEqualTo(new RunOrigin(null, commit, null));
    }
}
