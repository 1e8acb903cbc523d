package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.ProseLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what the {@code (Key: value)} comments among the levels of a PuzzleScript game are. */
final class ScriptComments {
    private static final String SOLUTION = "solution";
    private static final String TITLE = "title";
    private static final int SHORT_KEY = 3;
    private static final Pattern MOVE_WORD = Pattern.compile("(?i)\\b(?:up|down|left|right|action)\\b");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,]+");
    private static final Pattern MOVES = Pattern.compile("(?i)[udlrx]++");

    private final Notations games;

    /** The keys that would give a level other rules than its game's. */
    private final Set<String> otherRules = new HashSet<>(List.of("game", "variant"));

    /** The comments above one level. */
    record Sorted(@Nullable String title, List<Note> notes, List<StoredSolution> solutions, List<Finding> remarks) {}

    ScriptComments(Notations games) {
        this.games = games;
        games.of(Game.SOKOBAN)
                .ruleNotes()
                .forEach(note -> otherRules.add(note.key().toLowerCase(Locale.ROOT)));
    }

    Sorted sort(List<Note> comments) {
        String title = null;
        List<Note> notes = new ArrayList<>();
        List<StoredSolution> solutions = new ArrayList<>();
        List<Finding> remarks = new ArrayList<>();
        for (Note note : comments) {
            String key = note.key().toLowerCase(Locale.ROOT);
            if (key.equals(SOLUTION)) {
                solutions.add(new StoredSolution(note.key(), moves(note.value()), note.line()));
            } else if (key.equals(TITLE)) {
                title = note.value().isEmpty() ? null : PlainText.title(note.value());
            } else if (otherRules.contains(key)) {
                remarks.add(ignored(note, "the game's own rules decide how its levels are played"));
            } else {
                notes.add(
                        NoteKeys.namesMoveLimit(key) || NoteKeys.isReworded(key, "par")
                                ? ProseLine.of(note.line(), note.key() + ": " + note.value())
                                        .toNote()
                                : note);
                if (NoteKeys.resembles(key, SOLUTION)
                        && MOVES.matcher(moves(note.value())).matches()) {
                    remarks.add(ignored(note, "did you mean \"Solution:\"?"));
                }
            }
        }
        return new Sorted(title, notes, solutions, remarks);
    }

    /** A finding for a comment that stands above no level, unless its key shows it to be the author's own prose. */
    Optional<Finding> stray(Note note) {
        String key = note.key().toLowerCase(Locale.ROOT);
        boolean meant = NoteKeys.namesMoveLimit(key)
                || Stream.concat(Stream.of(SOLUTION, TITLE), games.judgingNotes().keySet().stream())
                        .anyMatch(known -> key.equals(known) || isMisspelt(key, known));
        return meant
                ? Optional.of(ignored(
                        note,
                        "put it in a comment of its own just above its level, with no blank line or message between"))
                : Optional.empty();
    }

    /** A short key is near to many words, as "Id" is to "Idea" and "Par" to "Part". */
    private static boolean isMisspelt(String key, String known) {
        return NoteKeys.resembles(key, known) && (known.length() > SHORT_KEY || !NoteKeys.isNear(key, known));
    }

    private static Finding ignored(Note note, String why) {
        return ScriptRules.STRAY_NOTE.findingAtLine(note.line(), "\"" + note.key() + ":\" is ignored; " + why);
    }

    /** Moves as letters, from letters or from the words that PuzzleScript's editor prints. */
    private static String moves(String text) {
        String letters = MOVE_WORD
                .matcher(text)
                .replaceAll(word -> word.group().equalsIgnoreCase("action")
                        ? "x"
                        : word.group().substring(0, 1));
        return PlainText.printable(SEPARATORS.matcher(letters).replaceAll(""));
    }
}
