package dev.levelproof.edit;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.engine.Figures;
import dev.levelproof.level.engine.GameEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What is to change around one level's board. All that it replaces must stand in the level's own file. */
public record LevelEdit(Level level, List<Change> changes) {

    /** One note or solution to write. */
    public sealed interface Change {}

    /** New figures for a note, by their place among its figures. Its words stay. */
    public record SetFigures(Note note, Map<Integer, Integer> figures) implements Change {}

    public record SetNote(Note note, String value) implements Change {}

    public record AddNote(String key, String value) implements Change {}

    /** The engine corrects the figures that stand with the moves. */
    public record ReplaceMoves(StoredSolution stale, Solution solution, GameEngine engine) implements Change {}

    public record AddMoves(Solution solution) implements Change {}

    boolean addsLines() {
        return changes.stream().anyMatch(change -> change instanceof AddNote || change instanceof AddMoves);
    }

    /** The level as it should read afterwards, but for its line numbers and the headings of its solutions. */
    Level intended() {
        List<Note> notes = new ArrayList<>(level.notes());
        List<StoredSolution> solutions = new ArrayList<>(level.solutions());
        for (Change change : changes) {
            if (change instanceof SetFigures set) {
                setValue(notes, set.note(), Figures.set(set.note().value(), set.figures()));
            } else if (change instanceof SetNote set) {
                setValue(notes, set.note(), set.value());
            } else if (change instanceof AddNote add) {
                notes.add(new Note(add.key(), add.value(), level.source().line()));
            } else if (change instanceof ReplaceMoves replace) {
                solutions.set(solutions.indexOf(replace.stale()), stored(replace.solution()));
            } else if (change instanceof AddMoves add) {
                solutions.add(stored(add.solution()));
            }
        }
        return level.withNotes(notes).withSolutions(solutions);
    }

    private static void setValue(List<Note> notes, Note note, String value) {
        notes.set(notes.lastIndexOf(note), new Note(note.key(), value, note.line()));
    }

    private StoredSolution stored(Solution solution) {
        return new StoredSolution("", solution.text(), level.source().line());
    }
}
