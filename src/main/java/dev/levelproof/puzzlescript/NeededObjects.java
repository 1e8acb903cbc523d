package dev.levelproof.puzzlescript;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Unit;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.level.rule.BudgetSpent;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The note {@code Needs: Object, Object}, which says that a level cannot be won without the rules about each. */
final class NeededObjects {
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;]+");
    private static final int LONGEST_NAME = 60;

    /** A name as the note spells it, and the objects that it stands for. */
    record Need(String name, ObjectSet objects) {}

    private NeededObjects() {}

    /** What the level's notes name. Names that the game lacks are left to {@link #badNotes}. */
    static List<Need> of(Level level, Cast cast) {
        return level.notes(NoteKeys.NEEDS).stream()
                .flatMap(NeededObjects::names)
                .distinct()
                .flatMap(name -> cast.meaning(name).map(meaning -> new Need(name, meaning.objects())).stream())
                .toList();
    }

    static List<Finding> badNotes(Level level, Cast cast) {
        List<Finding> findings = new ArrayList<>();
        for (Note note : level.notes(NoteKeys.NEEDS)) {
            String fault = names(note).findAny().isEmpty()
                    ? "names nothing"
                    : names(note)
                            .filter(name -> cast.meaning(name).isEmpty())
                            .findFirst()
                            .map(name -> "names '" + name.substring(0, Math.min(name.length(), LONGEST_NAME))
                                    + "', which the game lacks")
                            .orElse(null);
            if (fault != null) {
                findings.add(SharedRules.BAD_NOTE.findingAtLine(
                        note.line(),
                        "\"Needs:\" " + fault + "; give names from OBJECTS or LEGEND, with commas between them"));
            }
        }
        return findings;
    }

    private static Stream<String> names(Note note) {
        return SEPARATOR.splitAsStream(note.value()).filter(name -> !name.isEmpty());
    }

    /** What a search without a needed object shows; nothing if it proves the need. */
    static Optional<Finding> finding(Need need, SceneAnswer without) {
        if (without instanceof SceneAnswer.Solved solved) {
            return Optional.of(SharedRules.SKIPPABLE
                    .finding("the level can be won without " + need.name() + ", in "
                            + Unit.MOVES.count(solved.moves().length()))
                    .withSolution(solved.moves()));
        }
        if (without instanceof SceneAnswer.Unknown unknown) {
            return Optional.of(SharedRules.UNVERIFIED_NEEDS.finding(
                    "whether the level needs " + need.name() + " is open: " + BudgetSpent.message(unknown.limit())));
        }
        return Optional.empty();
    }
}
