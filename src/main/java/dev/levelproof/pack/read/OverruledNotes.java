package dev.levelproof.pack.read;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.mechanics.MechanicsFile;
import dev.levelproof.pack.mechanics.ShippedMechanics;
import java.util.ArrayList;
import java.util.List;

/** Finds the notes that ask for other rules than those of the file that a level is played by. */
final class OverruledNotes {
    private static final String REMEDY = "give such levels other mechanics in [[packs]], or remove the note";

    private OverruledNotes() {}

    static List<Finding> faultsIn(List<Note> notes, MechanicsFile file, Notations games) {
        List<Finding> faults = new ArrayList<>();
        Note.last(notes, "Win")
                .map(note -> SharedRules.BAD_NOTE.findingAtLine(
                        note.line(),
                        PlainText.of("the WINCONDITIONS of '" + file.name() + "' say how this level is won; change"
                                + " them if need be, and remove the note \"Win:\"")))
                .ifPresent(faults::add);
        Note.last(notes, "Edge")
                .filter(note -> !games.isEdgeWall(List.of(note)))
                .map(note -> SharedRules.BAD_NOTE.findingAtLine(
                        note.line(), "under --mechanics the edge of the board is a wall; remove the note \"Edge:\""))
                .ifPresent(faults::add);
        Note.last(notes, "Game")
                .filter(note -> namesOtherGame(note.value(), file, games) || namesOtherVariant(note.value(), file))
                .map(note -> mismatch("game", note, file))
                .ifPresent(faults::add);
        Note.last(notes, "Variant")
                .filter(note -> namesOtherVariant(note.value(), file))
                .map(note -> mismatch("variant", note, file))
                .ifPresent(faults::add);
        return faults;
    }

    /** What a user's own file plays is not known, except that it is on squares. */
    private static boolean namesOtherVariant(String name, MechanicsFile file) {
        return !ShippedMechanics.isOnSquares(name)
                || (file.path() == null && !List.of(file.name()).containsAll(ShippedMechanics.suiting(name)));
    }

    /** Levels with a mechanic of their own often call their game Sokoban, which is the default. */
    private static boolean namesOtherGame(String name, MechanicsFile file, Notations games) {
        Notation named = games.named(name);
        return named != null && named.game() != file.notation().game() && named.game() != games.defaultGame();
    }

    private static Finding mismatch(String kind, Note note, MechanicsFile file) {
        return LevelDraft.UNSUPPORTED_GAME.findingAtLine(
                note.line(),
                PlainText.of("the rules '" + file.name() + "' are not those of the " + kind + " '"
                        + PlainText.title(note.value()) + "'; " + REMEDY));
    }
}
