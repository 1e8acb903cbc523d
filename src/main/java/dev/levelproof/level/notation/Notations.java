package dev.levelproof.level.notation;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The games that a reader is handed. The first is the game of levels that name none. */
public final class Notations {
    private final List<Notation> all;
    private final Alphabet alphabet;

    /** By their keys in lower case. */
    private final Map<String, RuleNote> ruleNotes = new LinkedHashMap<>();

    private final Map<String, RuleNote> judgingNotes = new LinkedHashMap<>();
    private final String moveLetters;

    private final @Nullable Notations usual;

    public Notations(List<Notation> notations) {
        this(notations, notations, null);
    }

    private Notations(List<Notation> notations, List<Notation> drawn, @Nullable Notations usual) {
        this.usual = usual;
        all = List.copyOf(notations);
        alphabet = new Alphabet(drawn);
        StringBuilder letters = new StringBuilder();
        for (Notation notation : all) {
            letters.append(notation.moveLetters());
            for (RuleNote note : notation.ruleNotes()) {
                ruleNotes.putIfAbsent(note.key().toLowerCase(Locale.ROOT), note);
            }
        }
        judgingNotes.putAll(ruleNotes);
        for (RuleNote note : NoteKeys.OF_EVERY_GAME) {
            judgingNotes.putIfAbsent(note.key().toLowerCase(Locale.ROOT), note);
        }
        moveLetters = letters.toString();
    }

    /** These games, for a pack whose boards are all in the tiles of this notation. It is then the default. */
    public Notations drawnIn(Notation only) {
        List<Notation> notations = new ArrayList<>(List.of(only));
        all.stream().filter(other -> other.game() != only.game()).forEach(notations::add);
        return new Notations(notations, List.of(only), this);
    }

    /** These games as they were before {@link #drawnIn}. */
    public Notations usual() {
        return usual == null ? this : usual;
    }

    public List<Notation> all() {
        return all;
    }

    public Game defaultGame() {
        return all.get(0).game();
    }

    public Notation of(Game game) {
        for (Notation notation : all) {
            if (notation.game() == game) {
                return notation;
            }
        }
        throw new IllegalArgumentException("The readers were not handed the game " + game.id());
    }

    /** The notation of the game with this id, in any case. */
    public @Nullable Notation named(String id) {
        for (Notation notation : all) {
            if (notation.game().id().equalsIgnoreCase(id)) {
                return notation;
            }
        }
        return null;
    }

    public Alphabet alphabet() {
        return alphabet;
    }

    public List<RuleNote> ruleNotes() {
        return List.copyOf(ruleNotes.values());
    }

    /** The note of any game that has this key, which is in lower case. */
    public @Nullable RuleNote ruleNote(String key) {
        return ruleNotes.get(key);
    }

    /** All notes that name a level or change how it is judged, in one game or in all, by their keys in lower case. */
    public Map<String, RuleNote> judgingNotes() {
        return Collections.unmodifiableMap(judgingNotes);
    }

    /** The letters of moves in any game. */
    public String moveLetters() {
        return moveLetters;
    }

    /** Whether these notes make the edge of the grid a wall in any game. */
    public boolean isEdgeWall(List<Note> notes) {
        for (Notation notation : all) {
            if (notation.isEdgeWall(notes)) {
                return true;
            }
        }
        return false;
    }
}
