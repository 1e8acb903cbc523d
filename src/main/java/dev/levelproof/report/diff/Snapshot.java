package dev.levelproof.report.diff;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Source;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.report.JsonlWriter;
import dev.levelproof.report.ResultText;
import java.io.StringWriter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One level on one side of a diff. Packs, stored runs and JSONL files all come down to this, so any two of them
 * compare alike.
 *
 * @param json its line of {@code --format jsonl}
 * @param findings without their cells
 * @param advice why it is lost, and how to repair it
 * @param solution as {@link dev.levelproof.level.Solution#text()} has it
 * @param lengths of the solution, if there is one
 * @param rulesHash of the rules that play it, where they are data
 */
public record Snapshot(
        String json,
        LevelIdentity identity,
        int index,
        int line,
        Game game,
        Verdict verdict,
        List<Finding> findings,
        List<String> advice,
        @Nullable String solution,
        Map<Unit, Integer> lengths,
        @Nullable String optimal,
        @Nullable Number difficulty,
        @Nullable String difficultyCaveat,
        @Nullable String rulesHash) {

    private static final Set<String> UNREAD_RULES = Set.of("unreadable-file", "unknown-symbol");

    public static Snapshot of(Result result) {
        StringWriter line = new StringWriter();
        new JsonlWriter(line).write(result);
        return of(result, line.toString());
    }

    /** For a diff that is only told; the line and the solution are most of a snapshot's size. */
    static Snapshot withoutJson(Result result) {
        return of(result, null);
    }

    private static Snapshot of(Result result, @Nullable String json) {
        Level level = result.level();
        Source source = level.source();
        Solution solution = result.outcome().solution();
        Unit optimal = solution == null ? null : solution.optimal();
        Difficulty difficulty = result.outcome().difficulty();
        return new Snapshot(
                json == null ? "null" : json,
                LevelIdentity.of(level),
                source.index(),
                source.line(),
                level.game(),
                result.verdict(),
                ResultText.findings(result),
                ResultText.advice(result),
                solution == null || json == null ? null : textOf(solution),
                solution == null
                        ? Map.of()
                        : solution.units().stream()
                                .collect(Collectors.toUnmodifiableMap(unit -> unit, solution::length)),
                optimal == null ? null : optimal.id(),
                difficulty == null ? null : difficulty.score(),
                difficulty == null ? null : difficulty.caveat(),
                Engines.of(level.game()).rulesHash(level).orElse(null));
    }

    /**
     * Reads a line of {@code --format jsonl}.
     *
     * @throws IllegalArgumentException saying what is wrong with the line
     */
    public static Snapshot parse(String line) {
        return ResultLine.parse(line);
    }

    public String pack() {
        return identity.pack();
    }

    public @Nullable String title() {
        return identity.title();
    }

    public String fingerprint() {
        return identity.fingerprint();
    }

    /** Whether another version of it has the same board, played by the same rules. */
    public boolean isSamePuzzleAs(Snapshot other) {
        return fingerprint().equals(other.fingerprint()) && Objects.equals(rulesHash, other.rulesHash);
    }

    /** As a guide for a later version of it; null unless it is solved. */
    public @Nullable EarlierVersion asEarlier() {
        return solution == null ? null : new EarlierVersion(identity.rows(), solution);
    }

    /** Whether it stands for a file, a part of one or a board that could not be read. */
    boolean isUnread() {
        return verdict == Verdict.INVALID
                && findings.stream().anyMatch(finding -> UNREAD_RULES.contains(finding.rule()));
    }

    /** The unit that its solution is told in. */
    public Unit leadingUnit() {
        return Collections.min(lengths.isEmpty() ? Engines.of(game).units() : lengths.keySet());
    }

    /** A bomb plan, as {@link #solution} has it. */
    static String textOf(Stream<Cell> bombs) {
        return bombs.map(Cell::toString).collect(Collectors.joining(" "));
    }

    /** Of an arena's routes, only the longest. */
    private static String textOf(Solution solution) {
        return solution.match(
                Solution.Moves::lurd,
                plan -> textOf(plan.bombs().stream().map(Solution.Bomb::cell)),
                Solution.Inputs::text);
    }
}
