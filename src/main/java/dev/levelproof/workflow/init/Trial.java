package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What short searches make of a pack under one reading.
 *
 * @param read the first levels of the pack
 * @param searched the smallest of those, each with its verdict
 */
record Trial(Reading reading, List<Level> read, List<Searched> searched) {
    /** {@code trivial} says that the level is won before the first move, as under many a wrong reading. */
    record Searched(Level level, Verdict verdict, boolean trivial) {
        /** A right reading of hard levels leaves them unknown, where a wrong one soon has them lost. */
        double worth() {
            return switch (verdict) {
                case SOLVED -> trivial ? 0.1 : 1;
                case UNKNOWN -> 0.8;
                case DEAD_START, UNSOLVABLE -> 0.2;
                case INVALID -> -0.05;
            };
        }
    }

    long count(Verdict verdict) {
        return searched.stream().filter(each -> each.verdict() == verdict).count();
    }

    long playable() {
        return searched.size() - count(Verdict.INVALID);
    }

    long lost() {
        return searched.stream().filter(each -> each.verdict().isLost()).count();
    }

    /** How many levels are playable, and neither lost nor won from the start. */
    long sound() {
        return searched.stream().filter(each -> each.worth() > 0.5).count();
    }

    /** Mirror images are the same puzzle. */
    Set<String> puzzles() {
        Set<String> puzzles = new HashSet<>();
        searched.stream()
                .filter(each -> each.verdict() != Verdict.INVALID)
                .forEach(each -> Engines.of(each.level().game())
                        .canonicalForm(each.level())
                        .ifPresent(puzzles::add));
        return puzzles;
    }

    /** Whether each level is playable, and none is known to be lost. */
    boolean isClean() {
        return !searched.isEmpty() && sound() == searched.size();
    }

    /** What the solver says, less something for each rule that makes levels easier to pass and each open token. */
    double evidence() {
        double eased = 0;
        for (Note note : reading.notes()) {
            eased += note.key().equals("Edge") ? 0.05 : 0.3;
        }
        return searched.stream().mapToDouble(Searched::worth).sum() * (1 - eased)
                - 0.3 * reading.legend().open().size();
    }

    double score() {
        return evidence() + (playable() > 0 ? reading.legend().byName() : 0);
    }
}
