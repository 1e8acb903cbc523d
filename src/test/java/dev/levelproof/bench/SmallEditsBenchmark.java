package dev.levelproof.bench;

import dev.levelproof.api.Levelproof;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.sokoban.Slip;
import dev.levelproof.sokoban.SokobanEngine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Measures how many edited levels get a verdict, on one thread: {@code SmallEditsBenchmark PACK EDITS SECONDS}. Each
 * solved level gets seeded {@link Slip}s. Each is judged from its board alone and, if that leaves it unknown,
 * with the solution that it had before.
 */
public final class SmallEditsBenchmark {
    private SmallEditsBenchmark() {}

    public static void main(String[] args) {
        if (args.length != 3) {
            System.err.println("usage: SmallEditsBenchmark PACK EDITS SECONDS");
            System.exit(2);
        }
        Duration limit = Duration.ofMillis(Math.round(1000 * Double.parseDouble(args[2])));
        Budget budget =
                Budget.sharing(limit, Budget.UNLIMITED, Runtime.getRuntime().maxMemory(), 1);
        SolveOptions options = new SolveOptions(budget, Optimize.NONE, false, SpareCores.NONE, () -> false, 0);
        SokobanEngine engine = new SokobanEngine();
        Map<Verdict, Integer> cold = new EnumMap<>(Verdict.class);
        Map<Verdict, Integer> guided = new EnumMap<>(Verdict.class);
        int certified = 0;
        for (Level level : Levelproof.defaults().read(Path.of(args[0]))) {
            Outcome before = engine.solve(level, options);
            SplittableRandom random = new SplittableRandom(level.source().index());
            for (int i = 0; before.solution() != null && i < Integer.parseInt(args[1]); i++) {
                Optional<Slip> edit = Slip.random(level.rows(), random);
                if (edit.isEmpty()) {
                    continue;
                }
                Level edited = Level.of(Game.SOKOBAN, edit.get().rows());
                Verdict verdict = engine.solve(edited, options).verdict();
                cold.merge(verdict, 1, Integer::sum);
                if (verdict == Verdict.UNKNOWN) {
                    edited = edited.withEarlier(
                            new EarlierVersion(level.rows(), before.solution().text()));
                    verdict = engine.solve(edited, options).verdict();
                }
                guided.merge(verdict, 1, Integer::sum);
                certified += verdict.isLost() && engine.certify(edited, options).isPresent() ? 1 : 0;
            }
        }
        System.out.println("board alone: " + cold + "\nthen with the old solution: " + guided);
        System.out.println("lost and certified: " + certified);
    }
}
