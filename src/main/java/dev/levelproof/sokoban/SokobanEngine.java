package dev.levelproof.sokoban;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.engine.Play;
import dev.levelproof.level.engine.PlayingArea;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.rule.BudgetSpent;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.geometry.Symmetry;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.notation.SokobanNotation;
import dev.levelproof.sokoban.plain.SecondOpinion;
import dev.levelproof.sokoban.proof.Refutation;
import dev.levelproof.sokoban.review.DesignRules;
import dev.levelproof.sokoban.review.Shortcut;
import dev.levelproof.sokoban.rules.AlreadySolved;
import dev.levelproof.sokoban.rules.Checks;
import dev.levelproof.sokoban.rules.StaleSolution;
import dev.levelproof.sokoban.search.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges Sokoban levels: is it playable, is it lost at a glance, and otherwise what does a search say. */
public final class SokobanEngine implements GameEngine {
    private static final int VERSION = 5;

    @Override
    public int version() {
        return VERSION;
    }

    @Override
    public Notation notation() {
        return new SokobanNotation();
    }

    @Override
    public List<Rule> rules() {
        return Stream.concat(Checks.rules().stream(), DesignRules.ALL.stream()).toList();
    }

    @Override
    public List<Unit> units() {
        return List.of(Unit.MOVES, Unit.PUSHES);
    }

    @Override
    public List<KnownNote> notes() {
        return List.of(
                new KnownNote("Solution", "[lurd]+"),
                new KnownNote("Win", "(boxes|goals|pits|exit)\\b.*", List.of("boxes", "goals", "pits", "exit")),
                new KnownNote("Edge", "wall", List.of("wall")));
    }

    @Override
    public List<Piece> pieces() {
        return List.of(
                new Piece("wall", "#"),
                new Piece("box", "$*"),
                new Piece("goal", ".*+"),
                new Piece("player", "@+"),
                new Piece("pit", "^"),
                new Piece("exit", "E"));
    }

    @Override
    public Outcome solve(Level level, SolveOptions options) {
        return solve(level, options, new Work(options.startMeter()));
    }

    static Outcome solve(Level level, SolveOptions options, Work work) {
        Drawing drawing = Drawing.of(level);
        List<Finding> faults = Checks.validity(drawing);
        if (!faults.isEmpty()) {
            return Outcome.of(Verdict.INVALID, faults);
        }
        PlayableLevel playable = PlayableLevel.of(level, drawing, work);
        Optional<Finding> alreadySolved = AlreadySolved.inspect(drawing);
        if (alreadySolved.isPresent()) {
            Unit unit = options.optimize() == Optimize.MOVES ? Unit.MOVES : Unit.PUSHES;
            return Outcome.solved(replayed(level, new Solution.Moves("", unit)), List.of(alreadySolved.get()))
                    .withDifficulty(rate(playable, options));
        }
        Outcome outcome = checked(level, drawing, playable, work, options);
        return options.rate() && outcome.verdict().isLost()
                ? outcome.withExplanation(playable.explain(outcome))
                : outcome;
    }

    @Override
    public Optional<Picture> picture(Level level, Outcome outcome) {
        if (outcome.verdict() == Verdict.INVALID) {
            return Optional.empty();
        }
        Drawing drawing = Drawing.of(level);
        Problem problem = PlayableLevel.of(level, drawing, Work.unlimited()).problem();
        Board board = problem.board();
        long[] dead = Bits.minus(board.floor(), problem.live());
        List<String> win = drawing.playsAsClassic()
                ? List.of()
                : drawing.ruleset().win().stream()
                        .sorted()
                        .map(Ruleset.Win::word)
                        .toList();
        return Optional.of(new SokobanPicture(level.rows(), board.cells(board.floor()), board.cells(dead), win));
    }

    @Override
    public Play play(Level level, Meter meter) throws Play.Unplayable {
        return new SokobanPlay(level);
    }

    /** No outcome leaves the engine before it has had its {@link SecondOpinion}. */
    static Outcome checked(Level level, Drawing drawing, PlayableLevel playable, Work work, SolveOptions options) {
        Outcome outcome = judge(level, playable, work, options);
        SecondOpinion.check(drawing, outcome, options.optimize());
        return outcome;
    }

    private static Outcome judge(Level level, PlayableLevel playable, Work work, SolveOptions options) {
        List<Finding> deadStarts = playable.deadStarts();
        if (!deadStarts.isEmpty()) {
            return Outcome.of(Verdict.DEAD_START, deadStarts);
        }
        // Rated first, so that the time limit covers the rating too.
        Difficulty difficulty = rate(playable, options);
        Outcome outcome = search(level, playable, work, options);
        if (options.rate() && difficulty == null && outcome.solution() != null) {
            // A range of difficulties cannot be checked, which must not pass in silence.
            Finding unrated = BudgetSpent.RULE.finding("time ran out before the level was rated; raise --time-limit");
            return Outcome.solved(outcome.solution(), List.of(unrated));
        }
        return outcome.verdict().isLost() ? outcome : outcome.withDifficulty(difficulty);
    }

    private static @Nullable Difficulty rate(PlayableLevel playable, SolveOptions options) {
        return options.rate() ? playable.rate().orElse(null) : null;
    }

    private static Outcome search(Level level, PlayableLevel playable, Work work, SolveOptions options) {
        String solution = shortestStored(level, options.optimize());
        if (solution == null) {
            Answer answer = playable.solve(options);
            if (answer instanceof Answer.Unsolvable lost) {
                Refutation proof = lost.refutation();
                return Outcome.of(Verdict.UNSOLVABLE, List.of(playable.unsolvable()))
                        .withExplanation(
                                proof == null ? null : proof.explanation().orElse(null));
            }
            if (answer instanceof Answer.Unknown open) {
                int boxes = Bits.count(playable.problem().origins());
                return Outcome.of(Verdict.UNKNOWN, List.of(BudgetSpent.of(work.meter())))
                        .withProgress(
                                new SearchProgress(work.meter().spent(), open.mostPlaced(), boxes, "boxes placed"));
            }
            solution = ((Answer.Solved) answer).lurd();
        }
        return Outcome.solved(replayed(level, playable.shorten(solution, options.optimize())), List.of());
    }

    private static @Nullable String shortestStored(Level level, Optimize optimize) {
        Solution.Moves shortest = null;
        for (Solution working : StaleSolution.inspect(level).working()) {
            if (working instanceof Solution.Moves stored
                    && (shortest == null || length(stored, optimize) < length(shortest, optimize))) {
                shortest = stored;
            }
        }
        return shortest == null ? null : shortest.lurd();
    }

    private static int length(Solution.Moves solution, Optimize optimize) {
        return optimize == Optimize.MOVES ? solution.moves() : solution.pushes();
    }

    private static Solution replayed(Level level, Solution.Moves moves) {
        if (!Replay.confirms(level.rows(), Ruleset.of(level), moves.lurd())) {
            throw new IllegalStateException("The solver's moves do not solve the level: " + moves.lurd());
        }
        return moves;
    }

    /** Notes that make no difference to a level leave its fingerprint as it is without them. */
    @Override
    public List<String> ruleLines(Level level) {
        List<String> lines = Ruleset.of(level).lines();
        if (lines.isEmpty() || !level.faults().isEmpty()) {
            return List.of();
        }
        Drawing drawing = Drawing.of(level);
        return drawing.playsAsClassic() && drawing.isEnclosed() ? List.of() : lines;
    }

    @Override
    public String content(Level level) {
        StringBuilder content = new StringBuilder(String.join("\n", level.rows()));
        Ruleset.of(level).lines().forEach(line -> content.append('\0').append(line));
        return content.toString();
    }

    @Override
    public Optional<String> canonicalForm(Level level) {
        Drawing drawing = Drawing.of(level);
        boolean playable = level.faults().isEmpty() && Checks.validity(drawing).isEmpty();
        return playable ? Optional.of(Symmetry.canonicalForm(drawing)) : Optional.empty();
    }

    @Override
    public Optional<PlayingArea> playingArea(Level level) {
        Drawing drawing = Drawing.of(level);
        return Checks.validity(drawing).isEmpty() ? Optional.of(Symmetry.playingArea(drawing)) : Optional.empty();
    }

    @Override
    public List<Finding> review(Level level, List<String> wanted, BooleanSupplier cancelled) {
        return DesignRules.check(level, wanted, cancelled);
    }

    @Override
    public Level withSolution(Level level, Solution solution) {
        List<StoredSolution> stored = new ArrayList<>(level.solutions());
        if (stored.stream().noneMatch(other -> other.moves().equalsIgnoreCase(solution.text()))) {
            String title = "Solution " + solution.length(Unit.MOVES) + "/" + solution.length(Unit.PUSHES);
            stored.add(new StoredSolution(title, solution.text(), 0));
        }
        return level.withSolutions(stored);
    }

    @Override
    public String recountHeading(String heading, StoredSolution old, Solution solution) {
        return StatedCounts.ofHeading(heading, old, solution);
    }

    @Override
    public String recountNote(String value, Unit unit, StoredSolution old, Solution solution) {
        return StatedCounts.ofCount(value, unit, old, solution);
    }

    @Override
    public Optional<Finding> shortcutAfterEdit(Unit unit, int fewestBefore, int lengthNow) {
        return unit == Unit.PUSHES ? Shortcut.afterEdit(fewestBefore, lengthNow) : Optional.empty();
    }

    @Override
    public Outcome withUndo(Level level, Outcome lost) {
        return Drawing.of(level).playsAsClassic() ? EarlierSolutions.withUndo(level, lost) : lost;
    }

    @Override
    public Optional<String> certify(Level level, SolveOptions options) {
        return Drawing.of(level).playsAsClassic() ? Certifier.certify(level, options) : Optional.empty();
    }

    @Override
    public StoredReplay replayStored(Level level) {
        return StaleSolution.inspect(level);
    }
}
