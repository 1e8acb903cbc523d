package dev.levelproof.pack.read.value;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/** Gives a level, and all in it that has a line, another place. */
final class MovedLevels {
    private MovedLevels() {}

    /** {@code placed} are the notes that have the right line already. */
    static Level to(Level level, Source source, IntUnaryOperator lines, List<Note> placed) {
        UnaryOperator<Note> note =
                own -> placed.contains(own) ? own : new Note(own.key(), own.value(), lines.applyAsInt(own.line()));
        UnaryOperator<Finding> finding = own -> new Finding(
                own.rule(), own.severity(), own.message(), own.cells(), lines.applyAsInt(own.line()), own.excuse());
        return level.withSource(source)
                .withNotes(level.notes().stream().map(note).toList())
                .withSolutions(level.solutions().stream()
                        .map(own -> new StoredSolution(
                                own.title(),
                                own.moves(),
                                lines.applyAsInt(own.line()),
                                own.notes().stream().map(note).toList()))
                        .toList())
                .withFaults(level.faults().stream().map(finding).toList())
                .withRemarks(level.remarks().stream().map(finding).toList());
    }
}
