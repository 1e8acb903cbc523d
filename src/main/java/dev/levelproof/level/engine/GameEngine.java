package dev.levelproof.level.engine;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** All that the pipeline needs of a game. An engine holds no state, so threads may share it. */
public interface GameEngine {

    /** Goes up when a verdict, proof or figure may change, so that what was cached before is worked out again. */
    int version();

    /** How this game's levels are written, for the readers of packs. */
    Notation notation();

    /** The rules that only this game reports. */
    List<Rule> rules();

    /** What this game's solutions are counted in, in the order in which a par gives bare figures: moves/pushes. */
    List<Unit> units();

    /** The notes that only this game reads, in the order in which a misspelt key is compared with them. */
    List<KnownNote> notes();

    /** What can stand on a cell, in the order in which a diff tells of an edit. */
    List<Piece> pieces();

    /** Judges a level that has no {@link Level#faults()}. A stored solution that replays may stand in for a search. */
    Outcome solve(Level level, SolveOptions options);

    /**
     * What a level's notes say about its rules, as the lines that its fingerprint holds after the rows. Users keep
     * fingerprints, so a level that an earlier release could judge must keep its lines.
     */
    List<String> ruleLines(Level level);

    /**
     * The rules by which a playable level is judged, defaults included, as the notes that would state them. Empty
     * where a game has no defaults that a user could mistake.
     */
    default List<Note> assumedRules(Level level) {
        return List.of();
    }

    /**
     * A short hash of the rules that play a level, where they are data. It changes only with what bears on play, and
     * so shows a change that the level's fingerprint does not.
     */
    default Optional<String> rulesHash(Level level) {
        return Optional.empty();
    }

    /** Text that two levels share only if an outcome of one, cells and all, is true of the other. */
    String content(Level level);

    /**
     * Text that two levels share exactly when they are the same puzzle after any rotation, reflection or shift, with
     * the player in the same region. Empty for a level that is not playable.
     */
    Optional<String> canonicalForm(Level level);

    /** Empty for a level that is not playable. */
    Optional<PlayingArea> playingArea(Level level);

    /** What to draw for a level and its outcome; empty if there is nothing to add to its rows. */
    Optional<Picture> picture(Level level, Outcome outcome);

    /**
     * Starts a level that has no {@link Level#faults()}, for moves to be played on it.
     *
     * @param meter limits all the moves together, in a game where one can take any time
     */
    default Play play(Level level, Meter meter) throws Play.Unplayable {
        throw new Play.Unplayable("the game " + level.game().id() + " is not played by moves");
    }

    /** Writes the fields of a JSONL line that tell of the solution: those that every line has, then the game's own. */
    default void writeSolution(Outcome outcome, Fields line) {
        Solution solution = outcome.solution();
        Unit optimal = solution == null ? null : solution.optimal();
        line.text("solution", solution == null ? null : solution.text())
                .number("pushes", solution == null ? null : solution.lengthIfCounted(Unit.PUSHES))
                .number("moves", solution == null ? null : solution.lengthIfCounted(Unit.MOVES))
                .text("optimal", optimal == null ? null : optimal.id());
    }

    /** The key of the note that stores a solution; empty if a solution is stored as moves below the board. */
    default Optional<String> solutionNote() {
        return Optional.empty();
    }

    /** The heading of old moves, with the figures that were true of them made true of the new solution. */
    default String recountHeading(String heading, StoredSolution old, Solution solution) {
        return heading;
    }

    /** Likewise for the value of their note that is named after a unit, such as {@code Moves: 31}. */
    default String recountNote(String value, Unit unit, StoredSolution old, Solution solution) {
        return value;
    }

    /** A finding for an invalid level that names no game, if it looks like a level of this one. */
    default Optional<Finding> recognise(Level unmarked) {
        return Optional.empty();
    }

    /** A finding, if an edit has let a level be won in far less than what was proved to be its fewest of a unit. */
    default Optional<Finding> shortcutAfterEdit(Unit unit, int fewestBefore, int lengthNow) {
        return Optional.empty();
    }

    /** The level with a solution of it stored as its game stores one, so that a pack can be written with it. */
    Level withSolution(Level level, Solution solution);

    /**
     * A lost level's outcome with the undoing of its last edit as the repair, where an earlier solution shows that this
     * repairs it. It is cheap, and is done in every run, as it depends on more than the level's content.
     */
    default Outcome withUndo(Level level, Outcome lost) {
        return lost;
    }

    /**
     * The text of a certificate that a lost level is lost, which the independent checker has accepted. The proof is
     * sought anew, so this is empty if the budget runs out, and also if the level's rules have no certificates.
     */
    default Optional<String> certify(Level level, SolveOptions options) {
        return Optional.empty();
    }

    /** A finding for each of the game's own notes that cannot be understood, where {@link #solve} does not say so. */
    default List<Finding> badNotes(Level level) {
        return List.of();
    }

    /** Replays what the pack stores with a playable level, as far as that takes next to no time. */
    default StoredReplay replayStored(Level level) {
        return new StoredReplay(List.of(), List.of());
    }

    /**
     * The same for a game in which one move can take any time, which then goes on within the level's budget. It takes
     * a third of the time at most, since a level is replayed both before and after its search.
     */
    default StoredReplay replayStored(Level level, Budget budget) {
        return replayStored(level);
    }

    /**
     * The findings of the wanted {@link OptIn#REVIEW} rules on a level that is not invalid. Each is proved within a
     * fixed effort or not made, so that it depends on neither the clock nor the cache.
     *
     * @param wanted ids of rules
     * @param cancelled turns true when the findings are no longer wanted
     */
    List<Finding> review(Level level, List<String> wanted, BooleanSupplier cancelled);

    /**
     * A note that a game reads.
     *
     * @param values a regular expression for what its values look like, in any case
     * @param words where the game passes over a value that has none of these as a pack's own prose, so that a misspelt
     *     one needs a warning; otherwise none
     */
    record KnownNote(String key, String values, List<String> words) {
        public KnownNote(String key, String values) {
            this(key, values, List.of());
        }
    }

    /** Something that can stand on a cell, and each symbol of a level's rows that shows it. */
    record Piece(String name, String symbols) {
        public boolean isShownBy(char symbol) {
            return symbols.indexOf(symbol) >= 0;
        }
    }

    /**
     * The stored solutions that work, and a finding for each of the others.
     *
     * @param complete false if a replay was given up, so that a solution with a finding may yet work
     */
    record StoredReplay(List<Solution> working, List<Finding> findings, boolean complete) {
        public StoredReplay(List<Solution> working, List<Finding> findings) {
            this(working, findings, true);
        }

        /** In the first of their units. */
        public Optional<Solution> shortest() {
            return working.stream()
                    .min(Comparator.comparingInt(
                            solution -> solution.length(solution.units().get(0))));
        }
    }
}
