package dev.levelproof.pack.read.text;

import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.RuleNote;
import dev.levelproof.pack.parse.text.Prose;
import dev.levelproof.pack.parse.text.ProseLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * On which side of its boards a pack writes things, and so which level a line between two boards belongs to.
 *
 * @param titlesFollow whether the first line after a board is its title
 * @param leadingKey the key of a note, such as {@code Title}, that opens a paragraph above each board; else empty
 */
record NotePlacement(boolean titlesFollow, String leadingKey) {
    static final int NO_TITLE = -1;

    /**
     * Where the part of some prose starts that is about the level below.
     *
     * @param title the index of its title line, or {@link #NO_TITLE}
     */
    record Split(int start, int title) {}

    /**
     * Works out the placement, looking ahead only where the start of the pack leaves it open.
     *
     * @param proseAfter gives the prose after the board with that index, or {@code null} if that is too far ahead
     */
    static NotePlacement of(Prose header, IntFunction<@Nullable Prose> proseAfter) {
        return new NotePlacement(titlesFollow(header, proseAfter), leadingKey(header, proseAfter));
    }

    private static boolean titlesFollow(Prose header, IntFunction<@Nullable Prose> proseAfter) {
        Prose first = proseAfter.apply(0);
        if (first == null || !startsWithTitle(first)) {
            return false;
        }
        ProseLine follower = first.lines().get(0);
        boolean clings = first.touchesAbove(0) && !first.touchesBoardBelow();
        int above = titleInParagraph(header, header.lastParagraph());
        if (above != NO_TITLE) {
            // That line names either the pack or its first level.
            boolean namesLevel = header.lines().get(above).isLabel() || header.touchesBoardBelow();
            boolean rival = follower.isLabel() || (clings && follower.semicolon() && !first.isLast());
            if (namesLevel || !rival) {
                return false;
            }
        }
        if (clings && follower.isLabel() && follower.semicolon()) {
            return true;
        }
        Prose prose = first;
        for (int i = 1; prose != null && !prose.isLast() && startsWithTitle(prose); i++) {
            prose = proseAfter.apply(i);
        }
        return prose == null ? clings || above == NO_TITLE || follower.text().equals("1") : startsWithTitle(prose);
    }

    private static boolean startsWithTitle(Prose prose) {
        if (prose.lines().isEmpty()) {
            return false;
        }
        ProseLine first = prose.lines().get(0);
        boolean clingsBelow = prose.lastParagraph() == 0 && prose.touchesBoardBelow() && !prose.touchesAbove(0);
        boolean marked = first.semicolon() || (prose.touchesAbove(0) && first.isLabel());
        return first.canBeTitle(prose.games()) && marked && !clingsBelow;
    }

    /** A pack that ends without the note that it began with writes that note above its boards. */
    private static String leadingKey(Prose header, IntFunction<@Nullable Prose> proseAfter) {
        for (String key : leadingKeys(header.games())) {
            if (header.lastNote(key) >= header.lastParagraph()) {
                Prose prose = proseAfter.apply(0);
                int repeats = 0;
                for (int i = 1; prose != null && !prose.isLast() && !followsBoard(prose, key); i++) {
                    repeats += prose.lastNote(key) >= 0 ? 1 : 0;
                    prose = proseAfter.apply(i);
                }
                boolean alone = prose != null && prose.equals(proseAfter.apply(0));
                return (prose == null || prose.lastNote(key) < 0) && (repeats > 0 || alone) ? key : "";
            }
        }
        return "";
    }

    /** The notes that may open the paragraph above a board, those first that can only be about one level. */
    private static List<String> leadingKeys(Notations games) {
        List<String> ofOneLevel = new ArrayList<>(List.of(ProseLine.TITLE));
        List<String> others = new ArrayList<>(List.of("par", "limit", "expect"));
        for (RuleNote note : games.judgingNotes().values()) {
            String key = note.key().toLowerCase(Locale.ROOT);
            // These two usually head a whole pack, and an id says least of where its paragraph stands.
            if (!others.contains(key)
                    && !List.of(ProseLine.GAME, "variant", "id").contains(key)) {
                (note.inherited() ? others : ofOneLevel).add(key);
            }
        }
        List<String> keys = new ArrayList<>(ofOneLevel);
        keys.addAll(others);
        keys.add("id");
        return keys;
    }

    private static boolean followsBoard(Prose prose, String key) {
        int note = prose.lastNote(key);
        boolean inFirstParagraph = prose.lastParagraph() == 0 && note >= 0 && prose.touchesAbove(0);
        return (note >= 0 && note < prose.lastParagraph()) || (inFirstParagraph && !prose.touchesBoardBelow());
    }

    /** The index of the line that titles the board above, or {@link #NO_TITLE}. */
    int followingTitle(Prose prose) {
        return titlesFollow && !prose.isFileHeader() && startsWithTitle(prose) ? 0 : NO_TITLE;
    }

    Split split(Prose prose, MoveLists moves) {
        int size = prose.lines().size();
        int from = Math.max(prose.lastParagraph(), Math.max(moves.end(), followingTitle(prose) + 1));
        if (prose.isLast() || from >= size) {
            return new Split(size, NO_TITLE);
        }
        for (int at = size - 1; at >= from; at--) {
            // A section of an INI file, such as [level2], owns all below it.
            if (prose.lines().get(at).text().startsWith("[")
                    && prose.lines().get(at).isLabel()) {
                return new Split(at, at);
            }
        }
        boolean attached = prose.touchesAbove(from);
        int lead = leadingKey.isEmpty() ? -1 : prose.lastNote(leadingKey);
        int title = titlesFollow ? NO_TITLE : attached ? titleAfterNotes(prose, from) : titleInParagraph(prose, from);
        int start = title == NO_TITLE ? size : title;
        if (attached) {
            return new Split(lead >= from ? Math.min(start, lead) : start, title);
        }
        boolean judging = holdsJudgingNote(prose, from);
        if (lead >= from || (judging && !leadingKey.isEmpty()) || (title == NO_TITLE && prose.touchesBoardBelow())) {
            return new Split(from, title);
        }
        // Notes that decide a verdict stay with the board above, unless the pack plainly means otherwise.
        ProseLine first = prose.lines().get(from);
        boolean plainly =
                prose.touchesBoardBelow() || (first.isLabel() && first.key().isEmpty());
        return judging && !plainly ? new Split(size, NO_TITLE) : new Split(start, title);
    }

    private static boolean holdsJudgingNote(Prose prose, int from) {
        for (int at = from; at < prose.lines().size(); at++) {
            if (prose.lines().get(at).isJudging(prose.games())) {
                return true;
            }
        }
        return false;
    }

    /** The title in a paragraph that hangs on the board or moves above: its last line, if that stands out. */
    private static int titleAfterNotes(Prose prose, int from) {
        int last = prose.lines().size() - 1;
        ProseLine line = prose.lines().get(last);
        if (!line.canBeTitle(prose.games())) {
            return NO_TITLE;
        }
        boolean onlyLine = last == 0 && (line.key().isEmpty() || line.isLabel());
        boolean standsOut = line.semicolon() || line.isLabel() || (line.key().isEmpty() && allNotes(prose, from, last));
        return onlyLine || (prose.touchesBoardBelow() && standsOut) ? last : NO_TITLE;
    }

    /** The title in a paragraph that has a blank line above it. */
    private static int titleInParagraph(Prose prose, int from) {
        List<ProseLine> lines = prose.lines();
        int last = lines.size() - 1;
        if (from >= last) {
            return from == last && lines.get(last).canBeTitle(prose.games()) ? last : NO_TITLE;
        }
        boolean clings = prose.touchesBoardBelow();
        ProseLine first = lines.get(from);
        for (int at = from; at <= last; at++) {
            if ((at == from || at == last || clings) && lines.get(at).isLabel()) {
                return at;
            }
        }
        boolean headsNotes =
                allNotes(prose, from + 1, last + 1) && (clings || first.semicolon() || holdsJudgingNote(prose, from));
        boolean headsComments = first.semicolon() && !prose.isFileHeader() && (clings || last == from + 1);
        if (first.canBeTitle(prose.games()) && !first.isNote() && (headsNotes || headsComments)) {
            return from;
        }
        ProseLine end = lines.get(last);
        boolean standsOut = end.semicolon() ? !lines.get(last - 1).semicolon() : clings && allNotes(prose, from, last);
        return standsOut && end.canBeTitle(prose.games()) && !end.isNote() ? last : NO_TITLE;
    }

    private static boolean allNotes(Prose prose, int from, int to) {
        return prose.lines().subList(from, to).stream()
                .noneMatch(entry -> entry.key().isEmpty());
    }
}
