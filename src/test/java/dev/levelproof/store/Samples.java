package dev.levelproof.store;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Source;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Results and runs for the store's tests. */
public final class Samples {
    public static final Run.Request REQUEST =
            new Run.Request("1.0", List.of("a b", "c"), Map.of("Effort", "5"), FailOn.ERROR, 1, 1);

    private Samples() {}

    public static void withDatabase(Path folder, Consumer<Database> test) {
        Database.use(Location.in(folder), Database.Access.CREATE, database -> {
            test.accept(database);
            return true;
        });
    }

    public static Digest key(String text) {
        return new Digest.Builder().add(text).build();
    }

    public static Result solved(String pack, int index, double difficulty) {
        Outcome outcome = Outcome.solved(new Solution.Moves("rR", Unit.PUSHES), List.of())
                .withDifficulty(new Difficulty(difficulty, List.of()));
        return new Result(level(pack, index), outcome, List.of(), false, 0.5);
    }

    public static Result lost(String pack, int index) {
        List<Finding> proof =
                List.of(SharedRules.UNSOLVABLE.finding("no way", List.of(new Cell(1, 3), new Cell(1, 4))));
        return new Result(level(pack, index), Outcome.of(Verdict.UNSOLVABLE, proof), proof, false, 0.5);
    }

    private static Level level(String pack, int index) {
        List<String> rows = List.of("######", "#@ $.#", "######");
        return new Level(
                new Source(pack, index, 10 * index, 0),
                "T" + index,
                Game.SOKOBAN,
                false,
                rows,
                List.of(),
                List.of(),
                List.of());
    }

    /** Stores a completed run whose results were all judged in run 1. */
    public static Run record(Database database, List<Result> results) {
        Runs runs = new Runs(database);
        long id = runs.start(REQUEST);
        Run run = runs.storeTotals(id, key("input"), recordAll(database, id, results), Duration.ofSeconds(2));
        runs.complete(id);
        return run;
    }

    public static Run.Totals recordAll(Database database, long runId, List<Result> results) {
        ResultRecorder recorder = new ResultRecorder(database, runId, FailOn.ERROR);
        long ordinal = 0;
        for (Result result : results) {
            recorder.add(new StoredResult(
                    ++ordinal, result, key(result.level().title()).fingerprint(), 1, result.seconds()));
        }
        return recorder.finish(0);
    }

    public static long rows(Database database, String from) {
        return database.ids("select count(*) from " + from).get(0);
    }
}
