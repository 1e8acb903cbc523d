package dev.levelproof.level.engine;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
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

    /** The level with a solution of it stored as its game stores one, so that a pack can be written with it. */
    Level withSolution(Level level, Solution solution);

    /**
     * A lost level's outcome with the undoing of its last edit as the repair, where an earlier solution shows that this
     * mends it. It is cheap, and is done in every run, as it depends on more than the level's content.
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

    /** Replays what the pack stores with a playable level. */
    default StoredReplay replayStored(Level level) {
        return new StoredReplay(List.of(), List.of());
    }

    /**
     * The findings of the wanted {@link OptIn#REVIEW} rules on a level that is not invalid. Each is proved within a
     * fixed effort or not made, so that it depends on neither the clock nor the cache.
     *
     * @param wanted ids of rules
     * @param cancelled turns true when the findings are no longer wanted
     */
    List<Finding> review(Level level, List<String> wanted, BooleanSupplier cancelled);

    /** The stored solutions that work, and a finding for each one that does not. */
    record StoredReplay(List<Solution> working, List<Finding> findings) {
        /** In pushes, or bombs. */
        public Optional<Solution> shortest() {
            return working.stream()
                    .min(Comparator.comparingInt(
                            solution -> solution.length(solution.units().get(0))));
        }
    }
}
