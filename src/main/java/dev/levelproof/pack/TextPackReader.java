package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads XSB, SOK and bomb text: gives each board the title, notes and solutions that stand around it. */
final class TextPackReader implements LevelReader {
    /** How far to read ahead while the {@link Layout} is open. */
    private static final int MOST_BOARDS_AHEAD = 2000;

    private static final long MOST_WEIGHT_AHEAD = 4 << 20;
    /** The notes of a file's header that hold for all its levels. */
    private static final Set<String> INHERITED_KEYS = Set.of(
            Remark.GAME,
            Remark.AUTHOR,
            "variant",
            "collection",
            "copyright",
            "expect",
            "kills",
            "bombs",
            "range",
            "retreat");

    /** A board and the prose after it. */
    private record Section(Block board, Gap gap) {}

    private final PackContext pack;
    private final LineWindow window;
    private final BoardScanner scanner;
    private final List<Section> ahead = new ArrayList<>();
    private final Layout layout;
    private final List<Note> packNotes;
    private @Nullable Block nextBoard;
    private long weightAhead;
    private List<Remark> leadIn;
    private @Nullable Remark titleLine;
    private int index;

    TextPackReader(Reader text, PackContext pack) {
        this.pack = pack;
        this.window = new LineWindow(text, pack.legend());
        this.scanner = new BoardScanner(window, pack);
        Gap header = Gap.fileHeader();
        nextBoard = scanner.next(header);
        header.endAt(nextBoard);
        layout = Layout.of(header, this::gapAhead);
        Layout.Split split = layout.split(header, new MoveLists(header));
        leadIn = new ArrayList<>(
                header.remarks().subList(split.start(), header.remarks().size()));
        titleLine = split.title() == Layout.NO_TITLE ? null : header.remarks().get(split.title());
        packNotes = readHeader(header, split.start());
    }

    /** Picks out the notes for all levels. A note that can only be about one level goes to the first. */
    private List<Note> readHeader(Gap header, int leadInStart) {
        Map<String, Note> inherited = new LinkedHashMap<>();
        boolean leadInIsOwn = !layout.leadingKey().isEmpty() || titleLine != null;
        for (int i = 0; i < header.remarks().size(); i++) {
            Remark remark = header.remarks().get(i);
            boolean forAll = i < leadInStart || (!leadInIsOwn && remark.isNote(Remark.GAME));
            if (forAll && remark.isNote() && INHERITED_KEYS.contains(remark.key())) {
                inherited.put(remark.key(), remark.toNote());
            } else if (i < leadInStart && remark.isJudging()) {
                leadIn.add(remark);
            }
        }
        return List.copyOf(inherited.values());
    }

    private @Nullable Gap gapAhead(int boards) {
        boolean more = true;
        while (boards >= ahead.size() && more) {
            more = ahead.size() < MOST_BOARDS_AHEAD && weightAhead < MOST_WEIGHT_AHEAD && readSection();
        }
        return boards < ahead.size() ? ahead.get(boards).gap() : null;
    }

    private boolean readSection() {
        Block board = nextBoard;
        if (board == null) {
            return false;
        }
        Gap gap = Gap.after(board);
        nextBoard = scanner.next(gap);
        gap.endAt(nextBoard);
        ahead.add(new Section(board, gap));
        weightAhead += gap.weight();
        for (int i = 0; i < board.lines().size(); i++) {
            weightAhead += board.lines().get(i).width();
        }
        return true;
    }

    @Override
    public @Nullable Level next() throws IOException {
        if (ahead.isEmpty() && !readSection()) {
            IOException failure = window.failure();
            if (failure != null) {
                throw failure;
            }
            return null;
        }
        Section section = ahead.remove(0);
        Gap gap = section.gap();
        MoveLists moves = new MoveLists(gap);
        Layout.Split split = layout.split(gap, moves);

        LevelDraft level = new LevelDraft(pack);
        readTitleAndNotes(level, gap, moves, split.start());
        readSolutions(level, gap, moves);
        level.inherit(packNotes);

        leadIn = gap.remarks().subList(split.start(), gap.remarks().size());
        titleLine = split.title() == Layout.NO_TITLE ? null : gap.remarks().get(split.title());
        return level.finish(++index, section.board(), 0);
    }

    private void readTitleAndNotes(LevelDraft level, Gap gap, MoveLists moves, int end) {
        int following = layout.followingTitle(gap);
        Remark line = following == Layout.NO_TITLE ? titleLine : gap.remarks().get(following);
        if (line != null) {
            level.setTitle(line.text());
        }
        for (int i = 0; i < leadIn.size(); i++) {
            if (leadIn.get(i).isNote() && !leadIn.get(i).equals(titleLine)) {
                readNote(level, leadIn.get(i));
            }
        }
        boolean afterMoves = false;
        boolean titled = false;
        for (int i = following + 1; i < end; i++) {
            Remark remark = gap.remarks().get(i);
            afterMoves |= moves.holds(i);
            // Notes after moves describe the moves, except for those that only a level can have.
            boolean title = remark.isNote(Remark.TITLE);
            boolean own = title ? !titled : !afterMoves || remark.isJudging() || isFirstAuthor(level, remark, titled);
            if (remark.isNote() && own && !moves.holds(i)) {
                readNote(level, remark);
                titled |= title;
            }
        }
    }

    private static boolean isFirstAuthor(LevelDraft level, Remark remark, boolean titled) {
        return titled && remark.isNote(Remark.AUTHOR) && level.note(Remark.AUTHOR) == null;
    }

    private static void readNote(LevelDraft level, Remark remark) {
        if (remark.isNote(Remark.TITLE)) {
            level.setTitle(remark.value());
        } else {
            level.add(remark.toNote());
        }
    }

    private static void readSolutions(LevelDraft level, Gap gap, MoveLists moves) {
        if (gap.overflowed()) {
            level.refuse("the notes and moves after the board have more than " + Limits.LINES_BETWEEN_BOARDS
                    + " lines or more than " + Limits.CHARS_BETWEEN_BOARDS + " characters");
            return;
        }
        try {
            for (StoredSolution solution : moves.solutions()) {
                level.add(solution);
            }
        } catch (LimitExceeded e) {
            level.refuse(BrokenFile.reason(e));
        }
    }

    @Override
    public int line() {
        return window.lineReached();
    }
}
