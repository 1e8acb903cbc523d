package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.api.Levelproof;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.report.diff.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Java API promises the answers of {@code solve}. */
final class ApiAgreementTest {
    @ParameterizedTest
    @CsvSource({"NONE, 200000", "AUTO, 200000", "MOVES, 200000", "AUTO, 50"})
    void everyFieldButTheTimeIsTheSame(Optimize optimize, long effort, @TempDir Path folder) throws IOException {
        Path samples = Path.of("input-levels");
        Path flawed = Invocation.save(
                folder.resolve("flawed.sok"),
                Invocation.corridor(2) + "Par: 9 pushes\n",
                Invocation.corridor(2) + "\nSolution\nR\n",
                Invocation.CORNER + "Expect: SOLVED\n");
        Files.write(folder.resolve("broken.zip"), new byte[] {'P', 'K', 3, 4, 0});
        Levelproof api = Levelproof.defaults().withOptimize(optimize).withEffort(effort);

        for (Path path : List.of(samples, flawed.getParent())) {
            Invocation solve = Invocation.of(
                    "solve",
                    path,
                    "--no-config",
                    "--threads=1",
                    "--format=jsonl",
                    "--optimize",
                    optimize,
                    "--effort",
                    effort);
            List<Result> results = api.judgeAll(api.read(path));

            assertThat(results.stream().map(Snapshot::of).map(ApiAgreementTest::timeless))
                    .isEqualTo(solve.results().stream()
                            .map(ApiAgreementTest::timeless)
                            .toList());
            assertThat(results.stream().allMatch(api::passes)).isEqualTo(solve.exitCode() == 0);
        }
    }

    private static String timeless(Snapshot result) {
        return result.json().strip().replaceAll("\"seconds\": ?[^,}]+", "");
    }
}
