package dev.levelproof.bench;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.puzzlescript.analysis.DeadCells;
import dev.levelproof.puzzlescript.analysis.GameSlice;
import dev.levelproof.puzzlescript.analysis.LevelScope;
import dev.levelproof.puzzlescript.fast.FastProgram;
import dev.levelproof.puzzlescript.language.SceneOrFault;
import dev.levelproof.puzzlescript.language.ScriptCompiler;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import dev.levelproof.puzzlescript.plain.PlainBreadthFirst;
import dev.levelproof.puzzlescript.search.BreadthFirstExplorer;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import dev.levelproof.puzzlescript.search.SceneSolver;
import dev.levelproof.puzzlescript.search.SearchMeasures;
import dev.levelproof.puzzlescript.search.StateGraph;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Measures the PuzzleScript engine on a folder with {@code games/} and {@code levels.tsv}, on one thread.
 * docs/internals/puzzlescript.md describes the modes.
 *
 * <p>Arguments: {@code speed|strength|optimum|perft FOLDER LIMIT [EVERY [PATTERN]]}. It takes every so many
 * of the levels whose rows match the pattern. The limit is a time such as {@code 1s}, or units of effort.
 */
public final class PuzzleScriptBenchmark {
    private static final long MEMORY = 600L << 20;

    /** A row of levels.tsv, with its game. */
    private record Entry(String file, int number, String[] columns, RuleBook rules, Scene scene) {
        String name() {
            return file + " #" + number;
        }

        String known() {
            return columns[2];
        }

        int depth() {
            return Integer.parseInt(columns[5]);
        }

        int statesWithinDepth() {
            return Integer.parseInt(columns[6]);
        }

        boolean isPlain() {
            return columns[7].equals("-");
        }
    }

    private PuzzleScriptBenchmark() {}

    public static void main(String[] args) throws IOException {
        List<Entry> entries =
                read(Path.of(args[1]), args.length > 3 ? Integer.parseInt(args[3]) : 1, args.length > 4 ? args[4] : "");
        Budget budget = args[2].endsWith("s")
                ? new Budget(Duration.parse("PT" + args[2]), Budget.UNLIMITED, MEMORY)
                : Budget.ofEffort(Long.parseLong(args[2]));
        switch (args[0]) {
            case "speed" -> speed(entries, budget);
            case "strength" -> strength(entries, budget, Optimize.NONE);
            case "optimum" -> strength(entries, budget, Optimize.MOVES);
            case "perft" -> perft(entries, budget);
            default -> throw new IllegalArgumentException("no such mode: " + args[0]);
        }
    }

    private static List<Entry> read(Path folder, int every, String pattern) throws IOException {
        List<String> rows = Files.readAllLines(folder.resolve("levels.tsv")).stream()
                .skip(1)
                .filter(Pattern.compile(pattern).asPredicate())
                .toList();
        Map<String, ScriptCompiler.Script> games = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (int at = 0; at < rows.size(); at += every) {
            String[] columns = rows.get(at).split("\t", -1);
            if (!games.containsKey(columns[0])) {
                String text = Files.readString(folder.resolve("games").resolve(columns[0]));
                games.put(columns[0], (ScriptCompiler.Script) ScriptCompiler.compile(text));
            }
            ScriptCompiler.Script game = games.get(columns[0]);
            int number = Integer.parseInt(columns[1]);
            SceneOrFault.Playable level =
                    (SceneOrFault.Playable) game.levels().get(number - 1).start();
            entries.add(new Entry(columns[0], number, columns, game.rules(), level.scene()));
        }
        return entries;
    }

    /** Moves a second of processor time in a breadth-first search of each game's level with the most known states. */
    private static void speed(List<Entry> entries, Budget budget) {
        Map<String, Entry> largest = new TreeMap<>();
        entries.stream()
                .filter(Entry::isPlain)
                .forEach(entry -> largest.merge(
                        entry.file(),
                        entry,
                        (one, other) -> other.statesWithinDepth() > one.statesWithinDepth() ? other : one));
        largest.values().forEach(entry -> movesPerSecond(entry, Budget.ofEffort(20_000)));
        List<Double> rates = new ArrayList<>();
        for (Entry entry : largest.values()) {
            rates.add(movesPerSecond(entry, budget));
            System.out.printf("%s\t%.0f%n", entry.name(), rates.get(rates.size() - 1));
        }
        Collections.sort(rates);
        System.out.printf("median of %d games: %.0f moves a second%n", rates.size(), rates.get(rates.size() / 2));
    }

    /** A level with few states is searched again and again. Decoration is played too, as other engines play it. */
    private static double movesPerSecond(Entry entry, Budget budget) {
        WorkClock setUp = WorkClock.ofEffort(Budget.UNLIMITED);
        GameSlice slice = GameSlice.whole(new LevelScope(entry.rules(), entry.scene(), setUp).liveRules());
        FastProgram program = new FastProgram(slice, entry.scene(), Set.of(), List.of(), setUp);
        WorkClock clock = new WorkClock(new Meter(budget));
        long moves = 0;
        long nanos = 0;
        for (boolean expired = false; !expired; ) {
            StateGraph graph = new StateGraph(program, DeadCells.NONE, clock);
            BreadthFirstExplorer search = new BreadthFirstExplorer(graph, 0);
            long start = processorNanos();
            try {
                while (search.step()) {
                    continue;
                }
                clock.tick(200_000);
            } catch (WorkClock.Expired spent) {
                expired = true;
            }
            nanos += processorNanos() - start;
            moves += (long) graph.expanded() * graph.inputs();
        }
        return moves * 1e9 / nanos;
    }

    private static void strength(List<Entry> entries, Budget budget, Optimize optimize) {
        int decided = 0;
        long effort = 0;
        long start = processorNanos();
        for (Entry entry : entries) {
            long before = processorNanos();
            SceneAnswer answer = new SceneSolver(
                            entry.rules(), entry.scene(), Set.of(), List.of(), SolveOptions.of(budget, optimize))
                    .solve();
            long spent = measures(answer).map(SearchMeasures::effort).orElse(0L);
            decided += answer.verdict() == Verdict.UNKNOWN ? 0 : 1;
            effort += spent;
            System.out.printf(
                    "%s\t%s\t%s\t%d units\t%d ms\t%d states%s%n",
                    entry.name(),
                    answer.verdict(),
                    answer instanceof SceneAnswer.Solved solved
                            ? solved.moves().length() + (solved.isOptimal() ? "!" : "")
                            : "-",
                    spent,
                    (processorNanos() - before) / 1_000_000,
                    measures(answer).map(SearchMeasures::states).orElse(0L),
                    contradicts(entry, answer) ? "\tWRONG" : "");
        }
        System.out.printf(
                "%d of %d decided; a unit of effort took %.2f microseconds%n",
                decided, entries.size(), (processorNanos() - start) / 1e3 / effort);
    }

    private static Optional<SearchMeasures> measures(SceneAnswer answer) {
        if (answer instanceof SceneAnswer.Solved solved) {
            return Optional.of(solved.measures());
        } else if (answer instanceof SceneAnswer.Unsolvable lost) {
            return Optional.of(lost.measures());
        }
        return answer instanceof SceneAnswer.Unknown unknown ? Optional.of(unknown.measures()) : Optional.empty();
    }

    private static boolean contradicts(Entry entry, SceneAnswer answer) {
        if (!(answer instanceof SceneAnswer.Solved solved)) {
            return answer.verdict().isLost() && entry.known().equals("solvable");
        }
        String fewest = entry.columns()[3];
        return entry.known().equals("lost")
                || (entry.isPlain() && solved.moves().length() <= entry.depth())
                || (entry.isPlain() && !fewest.equals("-") && solved.atLeast() > Integer.parseInt(fewest));
    }

    /** Counts the states within each level's depth with the plain search. */
    private static void perft(List<Entry> entries, Budget budget) {
        Map<String, Integer> tally = new TreeMap<>();
        for (Entry entry : entries) {
            String result;
            try {
                PlainBreadthFirst search = new PlainBreadthFirst(
                        entry.rules(), entry.scene(), Set.of(), new WorkClock(new Meter(budget)), MEMORY);
                while (search.depth() < entry.depth() && !search.isWon()) {
                    search.deepen();
                }
                result = search.states() == entry.statesWithinDepth() ? "match" : "differ";
                if (result.equals("differ")) {
                    System.out.printf(
                            "%s\t%d states, not %d\t%s%n",
                            entry.name(), search.states(), entry.statesWithinDepth(), entry.columns()[7]);
                }
            } catch (WorkClock.Expired spent) {
                result = "over budget";
            }
            tally.merge(result, 1, Integer::sum);
        }
        System.out.println(tally);
    }

    private static long processorNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
