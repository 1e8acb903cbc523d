package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.levelproof.cli.console.Console;
import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.report.JsonlWriter;
import dev.levelproof.workflow.output.Reporter;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReporterTest {
    @Test
    void aFaultNamesItsLevelGivesItNoVerdictAndKeepsTheOthers() {
        Level hard =
                Level.of(Game.SOKOBAN, SolveCommandTest.NEEDS_A_SEARCH.lines().toList());
        Budget budget = Budget.ofEffort(1_000_000);
        SolveOptions breaking = new SolveOptions(budget, Optimize.NONE, false, SpareCores.NONE, () -> {
            throw new IllegalStateException("broken");
        });
        LevelFault fault = assertThrows(LevelFault.class, () -> Judge.solve(hard, breaking));
        Level easy = Level.of(Game.SOKOBAN, List.of("#####", "#@$.#", "#####"));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), out, err);

        try (Reporter reporter = new Reporter(FailOn.NEVER, console, new JsonlWriter(console.out()))) {
            reporter.fault(fault);
            reporter.write(Judge.judge(easy, SolveOptions.of(budget, Optimize.NONE)));

            assertThat(ExitCode.of(reporter.finish(1, 0))).isEqualTo(3);
        }
        assertThat(out.toString(UTF_8).lines()).singleElement().asString().contains("\"solution\":\"R\"");
        assertThat(err.toString(UTF_8))
                .contains("-:1: internal fault in level 1", "broken")
                .doesNotContain("\tat ");
    }
}
