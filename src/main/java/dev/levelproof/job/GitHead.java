package dev.levelproof.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.store.RunOrigin;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Asks git which commit the levels are from. Where there is no git or no repository, a run has no commit. */
final class GitHead {
    private static final long PATIENCE_SECONDS = 5;

    /** CI checks out a commit and no branch. GitHub, GitLab and Jenkins name the branch in these. */
    private static final List<String> BRANCH_VARIABLES =
            List.of("GITHUB_HEAD_REF", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME", "BRANCH_NAME");

    private GitHead() {}

    /** Of the repository that holds the first path, or for standard input the working directory. */
    static RunOrigin of(List<String> paths, Map<String, String> environment) {
        File first = new File(paths.get(0)).getAbsoluteFile();
        List<String> head = ask(first.isDirectory() ? first : first.getParentFile());
        if (head.size() != 2) {
            return RunOrigin.NONE;
        }
        String branch = !head.get(1).equals("HEAD")
                ? head.get(1)
                : BRANCH_VARIABLES.stream()
                        .map(name -> environment.getOrDefault(name, ""))
                        .filter(value -> !value.isEmpty())
                        .findFirst()
                        .orElse(null);
        return new RunOrigin(null, head.get(0), branch);
    }

    private static List<String> ask(@Nullable File folder) {
        try {
            Process git = new ProcessBuilder("git", "rev-parse", "HEAD", "--abbrev-ref", "HEAD")
                    .directory(folder)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try (BufferedReader answer = git.inputReader(UTF_8)) {
                // Two lines fit in the pipe, so git ends without being read.
                boolean answered = git.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS) && git.exitValue() == 0;
                return answered ? answer.lines().toList() : List.of();
            } finally {
                git.destroy();
            }
        } catch (IOException noGit) {
            return List.of();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return List.of();
        }
    }
}
