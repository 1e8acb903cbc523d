package dev.levelproof.pack;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * On which side of its boards a pack writes things, and so which level a line between two boards belongs to.
 *
 * @param titlesFollow whether the first line after a board is its title
 * @param leadingKey the key of a note, such as {@code Title}, that opens a paragraph above each board; else empty
 */
record Layout(boolean titlesFollow, String leadingKey) {
    static final int NO_TITLE = -1;
    private static final List<String> LEADING_KEYS =
            List.of(Remark.TITLE, "start", "par", "expect", "bombs", "kills", "range", "retreat");

    /**
     * Where the prose of the level below starts in a gap.
     *
     * @param title the index of its title line, or {@link #NO_TITLE}
     */
    record Split(int start, int title) {}

    /**
     * Works out the layout, looking ahead only where the start of the pack leaves it open.
     *
     * @param gaps gives the gap after the board with that index, or {@code null} if that is too far ahead
     */
    static Layout of(Gap header, IntFunction<@Nullable Gap> gaps) {
        return new Layout(titlesFollow(header, gaps), leadingKey(header, gaps));
    }

    private static boolean titlesFollow(Gap header, IntFunction<@Nullable Gap> gaps) {
        Gap first = gaps.apply(0);
        if (first == null || !startsWithTitle(first)) {
            return false;
        }
        Remark follower = first.remarks().get(0);
        boolean clings = first.touchesAbove(0) && !first.touchesBoardBelow();
        int above = titleInParagraph(header, header.lastParagraph());
        if (above != NO_TITLE) {
            // That line names either the pack or its first level.
            boolean namesLevel = header.remarks().get(above).isLabel() || header.touchesBoardBelow();
            boolean rival = follower.isLabel() || (clings && follower.semicolon() && !first.isLast());
            if (namesLevel || !rival) {
                return false;
            }
        }
        if (clings && follower.isLabel() && follower.semicolon()) {
            return true;
        }
        Gap gap = first;
        for (int i = 1; gap != null && !gap.isLast() && startsWithTitle(gap); i++) {
            gap = gaps.apply(i);
        }
        return gap == null ? clings || above == NO_TITLE || follower.text().equals("1") : startsWithTitle(gap);
    }

    private static boolean startsWithTitle(Gap gap) {
        if (gap.remarks().isEmpty()) {
            return false;
        }
        Remark first = gap.remarks().get(0);
        boolean clingsBelow = gap.lastParagraph() == 0 && gap.touchesBoardBelow() && !gap.touchesAbove(0);
        boolean marked = first.semicolon() || (gap.touchesAbove(0) && first.isLabel());
        return first.canBeTitle() && marked && !clingsBelow;
    }

    /** A pack that ends without the note that it began with writes that note above its boards. */
    private static String leadingKey(Gap header, IntFunction<@Nullable Gap> gaps) {
        for (String key : LEADING_KEYS) {
            if (header.lastNote(key) >= header.lastParagraph()) {
                Gap gap = gaps.apply(0);
                int repeats = 0;
                for (int i = 1; gap != null && !gap.isLast() && !followsBoard(gap, key); i++) {
                    repeats += gap.lastNote(key) >= 0 ? 1 : 0;
                    gap = gaps.apply(i);
                }
                boolean alone = gap != null && gap.equals(gaps.apply(0));
                return (gap == null || gap.lastNote(key) < 0) && (repeats > 0 || alone) ? key : "";
            }
        }
        return "";
    }

    private static boolean followsBoard(Gap gap, String key) {
        int note = gap.lastNote(key);
        boolean inFirstParagraph = gap.lastParagraph() == 0 && note >= 0 && gap.touchesAbove(0);
        return (note >= 0 && note < gap.lastParagraph()) || (inFirstParagraph && !gap.touchesBoardBelow());
    }

    /** The index of the line that titles the board above, or {@link #NO_TITLE}. */
    int followingTitle(Gap gap) {
        return titlesFollow && !gap.isFileHeader() && startsWithTitle(gap) ? 0 : NO_TITLE;
    }

    Split split(Gap gap, MoveLists moves) {
        int size = gap.remarks().size();
        int from = Math.max(gap.lastParagraph(), Math.max(moves.end(), followingTitle(gap) + 1));
        if (gap.isLast() || from >= size) {
            return new Split(size, NO_TITLE);
        }
        boolean attached = gap.touchesAbove(from);
        int lead = leadingKey.isEmpty() ? -1 : gap.lastNote(leadingKey);
        int title = titlesFollow ? NO_TITLE : attached ? titleAfterNotes(gap, from) : titleInParagraph(gap, from);
        int start = title == NO_TITLE ? size : title;
        if (attached) {
            return new Split(lead >= from ? Math.min(start, lead) : start, title);
        }
        boolean judging = holdsJudgingNote(gap, from);
        if (lead >= from || (judging && !leadingKey.isEmpty()) || (title == NO_TITLE && gap.touchesBoardBelow())) {
            return new Split(from, title);
        }
        // Notes that decide a verdict stay with the board above, unless the pack plainly means otherwise.
        Remark first = gap.remarks().get(from);
        boolean plainly =
                gap.touchesBoardBelow() || (first.isLabel() && first.key().isEmpty());
        return judging && !plainly ? new Split(size, NO_TITLE) : new Split(start, title);
    }

    private static boolean holdsJudgingNote(Gap gap, int from) {
        for (int at = from; at < gap.remarks().size(); at++) {
            if (gap.remarks().get(at).isJudging()) {
                return true;
            }
        }
        return false;
    }

    /** The title in a paragraph that hangs on the board or moves above: its last line, if that stands out. */
    private static int titleAfterNotes(Gap gap, int from) {
        int last = gap.remarks().size() - 1;
        Remark line = gap.remarks().get(last);
        if (!line.canBeTitle()) {
            return NO_TITLE;
        }
        boolean onlyLine = last == 0 && (line.key().isEmpty() || line.isLabel());
        boolean standsOut = line.semicolon() || line.isLabel() || (line.key().isEmpty() && allNotes(gap, from, last));
        return onlyLine || (gap.touchesBoardBelow() && standsOut) ? last : NO_TITLE;
    }

    /** The title in a paragraph that has a blank line above it. */
    private static int titleInParagraph(Gap gap, int from) {
        List<Remark> remarks = gap.remarks();
        int last = remarks.size() - 1;
        if (from >= last) {
            return from == last && remarks.get(last).canBeTitle() ? last : NO_TITLE;
        }
        boolean clings = gap.touchesBoardBelow();
        Remark first = remarks.get(from);
        for (int at = from; at <= last; at++) {
            if ((at == from || at == last || clings) && remarks.get(at).isLabel()) {
                return at;
            }
        }
        boolean headsNotes =
                allNotes(gap, from + 1, last + 1) && (clings || first.semicolon() || holdsJudgingNote(gap, from));
        boolean headsComments = first.semicolon() && !gap.isFileHeader() && (clings || last == from + 1);
        if (first.canBeTitle() && !first.isNote() && (headsNotes || headsComments)) {
            return from;
        }
        Remark end = remarks.get(last);
        boolean standsOut = end.semicolon() ? !remarks.get(last - 1).semicolon() : clings && allNotes(gap, from, last);
        return standsOut && end.canBeTitle() && !end.isNote() ? last : NO_TITLE;
    }

    private static boolean allNotes(Gap gap, int from, int to) {
        return gap.remarks().subList(from, to).stream()
                .noneMatch(remark -> remark.key().isEmpty());
    }
}
