package dev.levelproof.bomb;

import static dev.levelproof.bomb.map.BombPicture.START;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.BombRules;
import dev.levelproof.bomb.map.CanonicalMap;
import dev.levelproof.bomb.map.FirstBombs;
import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.bomb.notation.BombNotation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Spot;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.Fields;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.engine.PlayingArea;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.rule.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges bomb maps. */
public final class BombEngine implements GameEngine {
    private static final String ARENA = "Mode: arena";
    private static final long NANOS_TO_FINISH_A_CELL = 2000;

    @Override
    public int version() {
        return 3;
    }

    @Override
    public Notation notation() {
        return new BombNotation();
    }

    @Override
    public List<Rule> rules() {
        return Stream.concat(BombRules.ALL.stream(), Stream.of(AmbiguousGame.RULE))
                .toList();
    }

    @Override
    public List<Unit> units() {
        return List.of(Unit.BOMBS);
    }

    @Override
    public List<KnownNote> notes() {
        return List.of(
                new KnownNote("Kills", "\\d+|all"),
                new KnownNote("Bombs", "\\d+"),
                new KnownNote("Range", "\\d+"),
                new KnownNote("Retreat", "yes|no"),
                new KnownNote("Start", "\\(?\\d+ *, *\\d+\\)?"),
                new KnownNote("Mode", "arena"),
                new KnownNote(StoredPlan.KEY, "\\(\\d+ *, *\\d+\\).*"));
    }

    @Override
    public List<Piece> pieces() {
        return List.of(
                new Piece("wall", "#"),
                new Piece("brick", "BX"),
                new Piece("enemy", "G$"),
                new Piece("start", "@"),
                new Piece("exit", "EX"));
    }

    @Override
    public Outcome solve(Level level, SolveOptions options) {
        Meter meter = new Meter(lessTimeToFinish(options.budget(), level), options.cancelled());
        MapReader reader = new MapReader(level);
        BombMap map = reader.map();
        return map == null
                ? Outcome.of(Verdict.INVALID, reader.faults())
                : new MapJudge(map, Items.of(level), options, meter).outcome();
    }

    /** Walking and replaying a plan come after the search, and on a large map they take long enough to plan for. */
    private static Budget lessTimeToFinish(Budget budget, Level level) {
        Duration limit = budget.timeLimit();
        if (limit == null) {
            return budget;
        }
        long cells = 0;
        for (String row : level.rows()) {
            cells += row.length();
        }
        long starts = level.rows().stream()
                .flatMapToInt(String::chars)
                .filter(symbol -> symbol == START)
                .count();
        long reserve = Math.min(Math.max(1, starts) * cells * NANOS_TO_FINISH_A_CELL, limit.toNanos() / 4);
        return new Budget(limit.minusNanos(reserve), budget.effort(), budget.memoryBytes());
    }

    /** What a file's form implies is left out, so that a map keeps its fingerprint for as long as nobody edits it. */
    @Override
    public List<String> ruleLines(Level level) {
        List<String> lines = new ArrayList<>();
        for (String key : MapReader.NOTES) {
            lines.add(level.note(key)
                    .filter(note -> !note.isImplied())
                    .map(Note::value)
                    .orElse(""));
        }
        if (MapReader.isArena(level)) {
            lines.add(ARENA);
        }
        return lines;
    }

    @Override
    public List<Note> assumedRules(Level level) {
        return level.faults().isEmpty() ? new MapReader(level).rules() : List.of();
    }

    @Override
    public String content(Level level) {
        StringBuilder content = new StringBuilder(String.join("\n", level.rows()));
        for (String key : MapReader.NOTES) {
            Note note = level.note(key).orElse(null);
            if (note != null) {
                content.append('\0').append(key).append(": ").append(note.value());
            }
        }
        Items.of(level).forEach(item -> content.append('\0').append(item));
        return content + (MapReader.isArena(level) ? "\0" + ARENA : "");
    }

    @Override
    public Optional<String> canonicalForm(Level level) {
        BombMap map = new MapReader(level).map();
        return Optional.ofNullable(map)
                .map(playable -> playable.fromEachStart().stream()
                        .map(start -> new CanonicalMap(start).form())
                        .sorted()
                        .collect(Collectors.joining("\n\n")));
    }

    @Override
    public Optional<PlayingArea> playingArea(Level level) {
        return Optional.ofNullable(new MapReader(level).map())
                .map(map -> new PlayingArea(map.rows(), map.cell(map.start())));
    }

    @Override
    public Optional<Finding> recognise(Level unmarked) {
        return AmbiguousGame.check(unmarked);
    }

    @Override
    public void writeSolution(Outcome outcome, Fields line) {
        BombFields.write(outcome, line);
    }

    @Override
    public Optional<String> solutionNote() {
        return Optional.of(StoredPlan.KEY);
    }

    /** The legal first bomb with the most kills, without planning; empty if none kills or the map is not playable. */
    public static Optional<Spot> bestSpot(Level level) {
        BombMap map = new MapReader(level).map();
        return Optional.ofNullable(map == null ? null : new FirstBombs(map).bestSpot());
    }

    /** Pack formats have no place for a plan, so it becomes a note. A sound one that is no longer stays as it is. */
    @Override
    public Level withSolution(Level level, Solution solution) {
        StoredReplay stored = replayStored(level);
        if (stored.findings().isEmpty()
                && stored.working().stream().anyMatch(plan -> plan.length(Unit.BOMBS) <= solution.length(Unit.BOMBS))) {
            return level;
        }
        List<Note> notes = new ArrayList<>(level.notes());
        notes.removeIf(note -> note.key().equalsIgnoreCase(StoredPlan.KEY));
        notes.add(new Note(StoredPlan.KEY, solution.text(), 0));
        return level.withNotes(notes);
    }

    /** {@link #solve} never reads the stored plan, so that an outcome in the cache is the same with or without one. */
    @Override
    public StoredReplay replayStored(Level level) {
        return StoredPlan.replay(level);
    }

    @Override
    public Optional<Picture> picture(Level level, Outcome outcome) {
        return MapPainter.paint(level, outcome);
    }

    @Override
    public List<Finding> review(Level level, List<String> wanted, BooleanSupplier cancelled) {
        BombMap map = wanted.contains(BombRules.UNFAIR_START.id()) ? new MapReader(level).map() : null;
        return map == null ? List.of() : UnfairStart.inspect(map).stream().toList();
    }
}
