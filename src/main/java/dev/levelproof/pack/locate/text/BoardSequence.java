package dev.levelproof.pack.locate.text;

import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.parse.text.Prose;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The places of a text's levels, in order. A level whose board is gone or only begun has its place too. */
public final class BoardSequence {
    private final BoardScanner scanner;
    private final Notations games;
    private final Deque<TextGap> ready = new ArrayDeque<>();
    private @Nullable LostBoards lost;
    private @Nullable TextGap last;
    private @Nullable TextGap ahead;

    public BoardSequence(BoardScanner scanner, Notations games) {
        this.scanner = scanner;
        this.games = games;
    }

    /** The file's header first, and last a gap that has no board below it. */
    public TextGap next() {
        if (!ready.isEmpty()) {
            return ready.remove();
        }
        TextGap before = last;
        TextGap gap = ahead == null ? scanAfter(before) : ahead;
        ahead = null;
        last = gap;
        lost = lost == null ? new LostBoards(gap) : lost;
        // What the damage has cut off is reported as that.
        List<BoardBlock> places =
                gap.board() == null && scanner.hasFailed() ? List.of() : lost.in(gap, before, () -> lookPast(gap));
        if (places.isEmpty()) {
            return gap;
        }
        split(gap, places);
        return ready.remove();
    }

    private TextGap scanAfter(@Nullable TextGap gap) {
        BoardBlock above = gap == null ? null : gap.board();
        return scanner.nextGap(above == null ? Prose.fileHeader(games) : Prose.after(above.lastLine(), games));
    }

    private @Nullable TextGap lookPast(TextGap gap) {
        ahead = ahead == null && gap.board() != null ? scanAfter(gap) : ahead;
        return ahead;
    }

    private void split(TextGap gap, List<BoardBlock> places) {
        Prose whole = gap.prose();
        int from = 0;
        BoardBlock above = null;
        for (int i = 0; i <= places.size(); i++) {
            BoardBlock below = i < places.size() ? places.get(i) : gap.board();
            int end = i < places.size() ? places.get(i).top() : Integer.MAX_VALUE;
            while (above != null
                    && from < whole.lines().size()
                    && whole.lines().get(from).firstLine() <= above.lastLine()) {
                from++;
            }
            int to = from;
            while (to < whole.lines().size() && whole.lines().get(to).firstLine() < end) {
                to++;
            }
            Prose part = above == null ? whole.start(to) : whole.part(above.lastLine(), from, to);
            if (below != null) {
                part.endAt(below.top());
            }
            ready.add(new TextGap(part, List.of(), below));
            from = to;
            above = below;
        }
    }
}
