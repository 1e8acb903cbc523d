package dev.levelproof.pack;

import dev.levelproof.level.Game;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The prose between two boards. Blank lines, rules and {@code ::} comments show only as jumps in the line numbers. */
final class Gap {
    private static final int NO_BOARD = -1;
    /** Once a gap is past its limits, only this many remarks at each end are kept. */
    private static final int KEPT_AT_EACH_END = 50;

    private final List<Remark> remarks = new ArrayList<>();
    private final int lineAbove;
    private int lineBelow = NO_BOARD;
    private int openComment = -1;
    private long chars;
    private boolean overflowed;
    private boolean namesBombGame;

    private Gap(int lineAbove) {
        this.lineAbove = lineAbove;
    }

    static Gap fileHeader() {
        return new Gap(NO_BOARD);
    }

    static Gap after(Block board) {
        return new Gap(board.lastLine());
    }

    void add(Line line) {
        String prose = line.kind() == Line.Kind.BLANK ? "" : line.prose();
        if (prose.isEmpty() || prose.startsWith("::") || prose.startsWith("```")) {
            return;
        }
        Remark remark = Remark.of(line.number(), prose);
        if (isRule(remark.text())) {
            return;
        }
        if (remark.endsCommentBlock()) {
            closeComment(line.number());
            return;
        }
        if (remark.isNote(Remark.COMMENT)
                && (openComment < 0 || !remarks.get(openComment).value().isEmpty())) {
            openComment = remarks.size();
        }
        namesBombGame |= remark.isNote(Remark.GAME) && remark.value().equalsIgnoreCase(Game.BOMB.id());
        remarks.add(remark);
        chars += prose.length();
        if (remarks.size() > Limits.LINES_BETWEEN_BOARDS || chars > Limits.CHARS_BETWEEN_BOARDS) {
            keepEnds();
        }
    }

    private static boolean isRule(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("-=_*~#+/ \t".indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** A block is known to be one only at its end: many packs write {@code Comment:} and never close it. */
    private void closeComment(int line) {
        if (openComment < 0) {
            return;
        }
        List<Remark> block = remarks.subList(openComment, remarks.size());
        StringBuilder text = new StringBuilder();
        for (Remark remark : block) {
            text.append(remark.text()).append('\n');
        }
        Remark whole = new Remark(block.get(0).firstLine(), line, text.toString(), false, Remark.COMMENT);
        block.clear();
        remarks.add(whole);
        openComment = -1;
    }

    private void keepEnds() {
        overflowed = true;
        openComment = -1;
        remarks.removeIf(remark -> remark.text().length() > Limits.TITLE_LENGTH);
        if (remarks.size() > 2 * KEPT_AT_EACH_END) {
            remarks.subList(KEPT_AT_EACH_END, remarks.size() - KEPT_AT_EACH_END).clear();
        }
        chars = 0;
    }

    boolean endsWithSizeLine() {
        return sizeLine() != null;
    }

    private @Nullable SizeLine sizeLine() {
        Remark last = remarks.isEmpty() ? null : remarks.get(remarks.size() - 1);
        return last == null || last.semicolon() ? null : SizeLine.parse(last.text(), last.firstLine());
    }

    /** Removes the size line of the board below, if it has one. */
    @Nullable
    SizeLine takeSizeLine() {
        SizeLine size = sizeLine();
        if (size != null) {
            remarks.remove(remarks.size() - 1);
        }
        return size;
    }

    void endAt(@Nullable Block board) {
        lineBelow = board == null ? NO_BOARD : board.top();
    }

    List<Remark> remarks() {
        return remarks;
    }

    /** About how many bytes it holds. */
    long weight() {
        return chars + 100L * remarks.size();
    }

    boolean overflowed() {
        return overflowed;
    }

    boolean namesBombGame() {
        return namesBombGame;
    }

    boolean isFileHeader() {
        return lineAbove == NO_BOARD;
    }

    boolean isLast() {
        return lineBelow == NO_BOARD;
    }

    /** Whether the remark at this index follows the board or remark above it without a blank line. */
    boolean touchesAbove(int index) {
        Remark remark = remarks.get(index);
        return index == 0
                ? remark.firstLine() == lineAbove + 1
                : remarks.get(index - 1).touches(remark);
    }

    boolean touchesBoardBelow() {
        return !remarks.isEmpty() && remarks.get(remarks.size() - 1).lastLine() + 1 == lineBelow;
    }

    /** The index at which the last paragraph starts. */
    int lastParagraph() {
        int start = Math.max(remarks.size() - 1, 0);
        while (start > 0 && touchesAbove(start)) {
            start--;
        }
        return start;
    }

    /** The index of the last note with this key, or -1. */
    int lastNote(String key) {
        int index = remarks.size() - 1;
        while (index >= 0 && !remarks.get(index).isNote(key)) {
            index--;
        }
        return index;
    }
}
