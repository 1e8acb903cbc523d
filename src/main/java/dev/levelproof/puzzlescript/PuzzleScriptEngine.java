package dev.levelproof.puzzlescript;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.Fields;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.engine.Play;
import dev.levelproof.level.engine.PlayingArea;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.level.rule.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Judges levels by their {@link Level#mechanics()}, which are the text of a PuzzleScript game. */
public final class PuzzleScriptEngine implements GameEngine {
    private static final int SHORT_HASH = 16;

    @Override
    public int version() {
        return 1;
    }

    @Override
    public Notation notation() {
        return new PuzzleScriptNotation();
    }

    @Override
    public List<Rule> rules() {
        return List.of(SceneJudge.CANNOT_WIN);
    }

    @Override
    public List<Unit> units() {
        return List.of(Unit.MOVES);
    }

    @Override
    public List<KnownNote> notes() {
        return List.of(new KnownNote(NoteKeys.NEEDS, ".+"));
    }

    /** Each game has pieces of its own. */
    @Override
    public List<Piece> pieces() {
        return List.of();
    }

    @Override
    public Outcome solve(Level level, SolveOptions options) {
        List<Finding> faults = new ArrayList<>();
        ScriptedLevel scripted = ScriptedLevel.read(level, faults);
        return scripted == null
                ? Outcome.of(Verdict.INVALID, faults)
                : new SceneJudge(level, scripted, options).outcome();
    }

    /** The rules are left out, so that a level keeps its place in a baseline while its game is worked on. */
    @Override
    public List<String> ruleLines(Level level) {
        ObjectGrid objects = level.objects();
        return objects == null ? List.of() : objects.lines();
    }

    @Override
    public Optional<String> rulesHash(Level level) {
        return level.objects() == null
                ? Optional.empty()
                : compiled(level).map(game -> game.digest().substring(0, SHORT_HASH));
    }

    @Override
    public String content(Level level) {
        CompiledGames.CompiledGame game = compiled(level).orElse(null);
        String board = String.join("\n", ruleLines(level));
        return game == null
                ? board
                : game.digest() + "\n" + board + "\n"
                        + NeededObjects.of(level, game.script().cast());
    }

    /** Rules may tell the directions apart, so a level that is turned or mirrored is another puzzle. */
    @Override
    public Optional<String> canonicalForm(Level level) {
        return level.faults().isEmpty() && level.objects() != null
                ? compiled(level).map(game -> game.digest() + "\n" + String.join("\n", ruleLines(level)))
                : Optional.empty();
    }

    /** Without fixed pieces there is no telling which cells are out of play, or which differences are small. */
    @Override
    public Optional<PlayingArea> playingArea(Level level) {
        return Optional.empty();
    }

    @Override
    public Optional<Picture> picture(Level level, Outcome outcome) {
        return level.faults().isEmpty()
                ? ScriptedLevel.of(level).flatMap(playable -> ScenePicture.of(playable, outcome))
                : Optional.empty();
    }

    @Override
    public Play play(Level level, Meter meter) throws Play.Unplayable {
        List<Finding> faults = new ArrayList<>();
        ScriptedLevel scripted = ScriptedLevel.read(level, faults);
        if (scripted == null) {
            throw new Play.Unplayable(faults.get(0).message());
        }
        return new ScenePlay(scripted, meter);
    }

    @Override
    public void writeSolution(Outcome outcome, Fields line) {
        GameEngine.super.writeSolution(outcome, line);
        Solution solution = outcome.solution();
        line.number("lowerBound", solution == null ? null : solution.lowerBound(Unit.MOVES));
    }

    @Override
    public List<Finding> badNotes(Level level) {
        return level.faults().isEmpty() && level.note(NoteKeys.NEEDS).isPresent()
                ? compiled(level)
                        .map(game -> NeededObjects.badNotes(level, game.script().cast()))
                        .orElse(List.of())
                : List.of();
    }

    /** One that works and is no longer stays as it is. */
    @Override
    public Level withSolution(Level level, Solution solution) {
        StoredReplay stored = replayStored(level);
        boolean sound = stored.findings().isEmpty()
                && stored.working().stream().anyMatch(old -> old.length(Unit.MOVES) <= solution.length(Unit.MOVES));
        return sound ? level : level.withSolutions(List.of(new StoredSolution("Solution", solution.text(), 0)));
    }

    @Override
    public StoredReplay replayStored(Level level) {
        return replayStored(level, Budget.ofEffort(0));
    }

    @Override
    public StoredReplay replayStored(Level level, Budget budget) {
        Duration limit = budget.timeLimit();
        Budget allowed = new Budget(limit == null ? null : limit.dividedBy(3), budget.effort(), budget.memoryBytes());
        Optional<ScriptedLevel> scripted = level.solutions().isEmpty() ? Optional.empty() : ScriptedLevel.of(level);
        return scripted.map(playable -> StoredInputs.replay(level, playable, new Meter(allowed)))
                .orElseGet(() -> new StoredReplay(List.of(), List.of()));
    }

    @Override
    public List<Finding> review(Level level, List<String> wanted, BooleanSupplier cancelled) {
        return List.of();
    }

    private static Optional<CompiledGames.CompiledGame> compiled(Level level) {
        return Optional.ofNullable(level.mechanics()).flatMap(CompiledGames::of);
    }
}
