package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.SolveOptions;
import dev.levelproof.level.SpareCores;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A thousand random levels whose answers were found by brute force, outside this code. */
class TruthTest {
    private static final Path FOLDER = Path.of("src/test/resources/dev/levelproof/sokoban");

    @ParameterizedTest
    @EnumSource(names = {"PUSHES", "MOVES"})
    void verdictsAndOptimaAreTheTrueOnes(Optimize optimize) throws IOException {
        String[] boards = Files.readString(FOLDER.resolve("random.sok")).split("(?m)^; \\d+$");
        List<String> answers = Files.readAllLines(FOLDER.resolve("random.sok.tsv"));
        assertThat(boards).hasSize(1001);
        SolveOptions options =
                new SolveOptions(Budget.ofEffort(5_000_000), optimize, false, SpareCores.NONE, () -> false);
        for (int index = 1; index < boards.length; index++) {
            String[] answer = answers.get(index).split("\t");
            List<String> rows =
                    boards[index].lines().filter(row -> !row.isBlank()).toList();
            Outcome outcome = new SokobanEngine().solve(Level.of(Game.SOKOBAN, rows), options);
            if (answer[1].equals("yes")) {
                Solution.Moves solution = (Solution.Moves) outcome.solution();
                boolean moves = optimize == Optimize.MOVES;
                assertThat(solution.optimal()).as(boards[index]).isEqualTo(moves ? Unit.MOVES : Unit.PUSHES);
                assertThat(moves ? solution.moves() : solution.pushes())
                        .as(boards[index])
                        .hasToString(answer[moves ? 3 : 2]);
            } else if (answer[4].equals("yes")) {
                assertThat(outcome.verdict()).as(boards[index]).isEqualTo(Verdict.DEAD_START);
            } else {
                assertThat(outcome.verdict().isLost()).as(boards[index]).isTrue();
            }
        }
    }
}
