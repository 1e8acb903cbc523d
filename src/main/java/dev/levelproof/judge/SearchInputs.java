package dev.levelproof.judge;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.notes.LengthTarget;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.GameEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What {@link Judge#solve} takes from a level beside its content, and so what a cache must tell apart. */
public final class SearchInputs {
    private SearchInputs() {}

    /** A hash of the old solutions that a search may follow, or 0 if there are none. */
    public static int guidesOf(Level level) {
        List<String> guides = storedWith(level);
        EarlierVersion earlier = level.earlier();
        if (earlier != null) {
            guides.add(earlier.solution());
        }
        return guides.isEmpty() ? 0 : guides.hashCode() | 1;
    }

    /** All that the searches for a par or limit depend on: the targets and stored solutions. Empty without either. */
    public static List<String> ofPar(Level level) {
        List<String> inputs = new ArrayList<>();
        LengthTarget.of(level).forEach(target -> inputs.add(target.key()));
        if (!inputs.isEmpty()) {
            inputs.addAll(storedWith(level));
        }
        return inputs;
    }

    /** The texts of the solutions that a pack stores with a level, whether or not they work. */
    private static List<String> storedWith(Level level) {
        List<String> texts = new ArrayList<>();
        level.solutions().forEach(stored -> texts.add(stored.moves()));
        Engines.of(level.game())
                .solutionNote()
                .flatMap(level::note)
                .map(Note::value)
                .ifPresent(texts::add);
        return texts;
    }

    /** The earlier version's solution, if it solves the level as it is now. The level must be playable. */
    static Optional<Solution> earlierStillWorking(Level level, Budget budget) {
        String text = Objects.requireNonNull(level.earlier()).solution();
        GameEngine engine = Engines.of(level.game());
        List<Note> notes = new ArrayList<>(level.notes());
        engine.solutionNote().ifPresent(key -> notes.add(new Note(key, text, 0)));
        Level storing = level.withNotes(notes).withSolutions(List.of(new StoredSolution("", text, 0)));
        return engine.replayStored(storing, budget).working().stream().findFirst();
    }
}
