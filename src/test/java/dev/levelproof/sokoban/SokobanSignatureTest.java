package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/**
 * The bench signature: what the engine spends, and what it gets for it, on a fixed set of levels. Work is counted and
 * never timed, so the figures are the same everywhere. A refactoring must leave them alone; a change of the search
 * raises the engine's version, so that cached outcomes go, and adds a row that shows what it gains or loses.
 */
class SokobanSignatureTest {
    private static final Path LEVELS = Path.of("src/test/resources/dev/levelproof/sokoban/signature.sok");
    private static final long EFFORT = 1_000_000;
    private static final long EFFORT_TO_OPTIMIZE = 60_000;
    private static final int SMALL_LEVELS = 300;

    /**
     * Never edit the row of a released version: users' caches hold outcomes under its number. The figures are nodes,
     * ticks, levels solved, lost and proved optimal, pushes, moves, difficulty and repairs.
     */
    private static final Map<Integer, String> BY_VERSION = Map.of(
            // Released in 0.2.0.
            4, """
                every-strategy NONE 57652 372534012 1 0 0 81 448 0 0
                every-strategy AUTO 59769 375707776 1 0 0 65 374 702 0
                refuted-by-prover NONE 4551 29776662 0 1 0 0 0 0 0
                refuted-by-prover AUTO 4551 29776662 0 1 0 0 0 0 1
                won-by-greedy-backward NONE 1608 19771025 1 0 0 89 658 0 0
                won-by-greedy-backward AUTO 1768 2639924 1 0 0 31 155 622 0
                won-by-greedy-backward MOVES 18642 60028197 1 0 0 29 115 622 0
                won-by-greedy-forward NONE 8362 35654000 1 0 0 103 592 0 0
                won-by-greedy-forward AUTO 2375 2667728 1 0 0 47 201 687 0
                won-by-greedy-forward MOVES 32936 60004219 1 0 0 51 135 687 0
                won-by-plan-forward NONE 1758 23910311 1 0 0 58 174 0 0
                won-by-plan-forward AUTO 3096 27302283 1 0 0 50 161 718 0
                won-by-plan-forward MOVES 15433 60004058 1 0 0 38 111 718 0
                refuted NONE 5910 7375022 0 1 0 0 0 0 0
                refuted AUTO 5910 7375022 0 1 0 0 0 0 1
                small PUSHES 10194 5545752 144 156 144 1991 6993 37493 81
                small MOVES 344886 406862784 144 156 144 2065 5519 37493 81
                """,
            5, """
                every-strategy NONE 109822 663508478 1 0 0 111 520 0 0
                every-strategy AUTO 131302 742713489 1 0 0 83 242 702 0
                refuted-by-prover NONE 4091 30377399 0 1 0 0 0 0 0
                refuted-by-prover AUTO 4091 30377399 0 1 0 0 0 0 1
                won-by-greedy-backward NONE 1119 6688321 1 0 0 65 211 0 0
                won-by-greedy-backward AUTO 3333 9939614 1 0 0 61 161 685 0
                won-by-greedy-backward MOVES 24639 60010117 1 0 0 43 161 685 0
                won-by-greedy-forward NONE 8012 40398131 1 0 0 61 284 0 0
                won-by-greedy-forward AUTO 15972 56100682 1 0 0 45 146 710 0
                won-by-greedy-forward MOVES 17358 60030028 1 0 0 45 142 710 0
                won-by-plan-forward NONE 838 8246513 1 0 0 54 158 0 0
                won-by-plan-forward AUTO 2389 11821487 1 0 0 40 96 718 0
                won-by-plan-forward MOVES 22931 60007391 1 0 0 30 66 718 0
                refuted NONE 5407 15292009 0 1 0 0 0 0 0
                refuted AUTO 5407 15292009 0 1 0 0 0 0 1
                large-won-by-plan NONE 1994 63257582 1 0 0 169 601 0 0
                large-won-by-meeting NONE 30712 373169471 1 0 0 73 377 0 0
                large-searched-locally NONE 165623 1000011060 0 0 0 0 0 0 0
                large-refuted-by-prover NONE 2024 76489552 0 1 0 0 0 0 0
                pits-in-a-row NONE 11 565289 1 0 0 149 382 0 0
                pits-in-a-row AUTO 11 768944 1 0 1 149 374 506 0
                pits-before-the-exit NONE 11 1204842 1 0 0 149 344 0 0
                pits-before-the-exit AUTO 11 1301130 1 0 1 149 344 506 0
                pits-abreast NONE 11 921785 1 0 0 69 219 0 0
                pits-abreast AUTO 921 20993828 1 0 0 69 181 475 0
                spare-goals-and-pits NONE 11 645182 1 0 0 69 222 0 0
                spare-goals-and-pits AUTO 50 1694794 1 0 1 39 128 456 0
                spare-boxes-and-pits NONE 6 183955 1 0 0 45 128 0 0
                spare-boxes-and-pits AUTO 35 818668 1 0 1 29 92 396 0
                every-condition NONE 11 525279 1 0 0 90 310 0 0
                every-condition AUTO 1145 20726746 1 0 0 90 278 475 0
                exit-after-the-goals NONE 71 2081472 1 0 0 16 102 0 0
                exit-after-the-goals AUTO 85 2595556 1 0 1 14 94 386 0
                spare-boxes NONE 27 1409503 1 0 0 24 103 0 0
                spare-boxes AUTO 48 2606905 1 0 1 21 51 540 0
                won-by-leaving-a-goal-alone NONE 2 5352 1 0 0 2 4 0 0
                won-by-leaving-a-goal-alone AUTO 3 8206 1 0 1 1 2 176 0
                won-by-leaving-a-goal-alone MOVES 4 11257 1 0 1 1 2 176 0
                won-by-sacrifice NONE 9 32356 1 0 0 8 22 0 0
                won-by-sacrifice AUTO 12 48474 1 0 1 8 22 603 0
                won-by-sacrifice MOVES 93 284118 1 0 1 8 22 603 0
                refuted-variant NONE 828 2681184 0 1 0 0 0 0 0
                refuted-variant AUTO 828 2681184 0 1 0 0 0 0 0
                small PUSHES 8438 8132369 144 156 144 1991 6111 38402 81
                small MOVES 97057 131199495 144 156 144 2041 5519 38402 81
                """);

    @Test
    void theSignatureIsThatOfTheEnginesVersion() throws IOException {
        StringBuilder signature = new StringBuilder();
        for (String entry : Files.readString(LEVELS).split("\\R\\R")) {
            List<String> text = entry.lines().toList();
            String name = text.get(0).substring("; ".length());
            List<Level> level = List.of(level(text.subList(1, text.size())));
            signature.append(measure(name, level, Optimize.NONE, EFFORT));
            // A large level takes long, and would only repeat its search.
            if (!name.startsWith("large")) {
                signature.append(measure(name, level, Optimize.AUTO, EFFORT));
            }
            if (name.startsWith("won-by")) {
                signature.append(measure(name, level, Optimize.MOVES, EFFORT_TO_OPTIMIZE));
            }
        }
        List<Level> small = KnownLevel.all().stream()
                .limit(SMALL_LEVELS)
                .map(known -> level(known.rows()))
                .toList();
        signature.append(measure("small", small, Optimize.PUSHES, EFFORT));
        signature.append(measure("small", small, Optimize.MOVES, EFFORT));

        int version = new SokobanEngine().version();
        assertThat(version).as("the engine's version").isEqualTo(Collections.max(BY_VERSION.keySet()));
        assertThat(signature.toString())
                .as("the signature of version %d; if it was meant to change, raise the version and add a row", version)
                .isEqualTo(BY_VERSION.get(version));
    }

    private static Level level(List<String> lines) {
        return NotedLevel.of(
                lines.stream().filter(line -> !line.contains(":")).toList(),
                lines.stream().filter(line -> line.contains(":")).toArray(String[]::new));
    }

    /** Each figure is a sum over the levels. The difficulty is in tenths. */
    private static String measure(String name, List<Level> levels, Optimize optimize, long effort) {
        // Without the rating, which would solve some of the levels before the searches have a turn.
        boolean rates = optimize != Optimize.NONE;
        SolveOptions options = new SolveOptions(Budget.ofEffort(effort), optimize, rates, SpareCores.NONE, () -> false);
        long[] sums = null;
        for (Level level : levels) {
            Work work = new Work(options.startMeter());
            long[] figures = figures(SokobanEngine.solve(level, options, work), work);
            for (int i = 0; sums != null && i < figures.length; i++) {
                figures[i] += sums[i];
            }
            sums = figures;
        }
        StringBuilder line = new StringBuilder(name + " " + optimize);
        for (long sum : sums) {
            line.append(' ').append(sum);
        }
        return line + "\n";
    }

    private static long[] figures(Outcome outcome, Work work) {
        Solution.Moves solution = outcome.solution() instanceof Solution.Moves moves ? moves : null;
        return new long[] {
            work.nodes(),
            work.ticks(),
            solution == null ? 0 : 1,
            outcome.verdict().isLost() ? 1 : 0,
            solution == null || solution.optimal() == null ? 0 : 1,
            solution == null ? 0 : solution.pushes(),
            solution == null ? 0 : solution.moves(),
            outcome.difficulty() == null
                    ? 0
                    : Math.round(10 * outcome.difficulty().score()),
            outcome.explanation() == null || outcome.explanation().repair() == null ? 0 : 1
        };
    }
}
