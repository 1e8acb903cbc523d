package dev.levelproof.pack.read.text;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.RuleNote;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.text.BoardBlock;
import dev.levelproof.pack.locate.text.BoardScanner;
import dev.levelproof.pack.locate.text.BoardSequence;
import dev.levelproof.pack.locate.text.TextGap;
import dev.levelproof.pack.parse.text.LineWindow;
import dev.levelproof.pack.parse.text.Prose;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.FieldRules;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads XSB, SOK and bomb text: gives each board the title, notes and solutions that stand around it. */
public final class TextPackReader implements LevelReader {
    /** How far to read ahead while the {@link NotePlacement} is open. */
    private static final int MOST_BOARDS_AHEAD = 2000;

    private static final long MOST_WEIGHT_AHEAD = 4 << 20;
    /** The notes of a file's header that hold for all its levels, besides those that are rules. */
    private static final Set<String> INHERITED_KEYS = Set.of(ProseLine.AUTHOR, ProseLine.COLLECTION, "copyright");

    /** A board and the prose after it. */
    private record Section(BoardBlock board, Prose prose) {}

    private final PackContext pack;
    private final LineWindow window;
    private final BoardScanner scanner;
    private final BoardSequence sequence;
    private final List<Section> ahead = new ArrayList<>();
    private NotePlacement placement = new NotePlacement(false, "");
    private List<Note> packNotes = List.of();
    private @Nullable BoardBlock nextBoard;
    private long weightAhead;
    private List<ProseLine> leadIn = new ArrayList<>();
    private @Nullable ProseLine titleLine;
    private @Nullable Prose above;
    private LooseText loose = new LooseText();
    private int index;

    public TextPackReader(Reader text, PackContext pack) {
        this.pack = pack;
        this.window = new LineWindow(text, pack.legend());
        this.scanner = new BoardScanner(window, pack.settings(), pack);
        this.sequence = new BoardSequence(scanner, pack.games());
    }

    /** Reads up to the first board. In live input each level starts anew like that, as it was ended by a blank line. */
    private void start() {
        Prose header = pack.isLive() ? readLiveHeader() : readGap();
        above = header;
        if (header.hasRemarks()) {
            loose.addUnkept(REMARKS);
        }
        placement = pack.isLive() ? placement : NotePlacement.of(header, this::proseAhead);
        NotePlacement.Split split = placement.split(header, new MoveLists(header));
        leadIn = new ArrayList<>(
                header.lines().subList(split.start(), header.lines().size()));
        titleLine =
                split.title() == NotePlacement.NO_TITLE ? null : header.lines().get(split.title());
        if (index == 0) {
            packNotes = readHeader(header, split.start());
        } else {
            leadIn = header.lines();
        }
    }

    /** Picks out the notes for all levels. A note that can only be about one level goes to the first. */
    private List<Note> readHeader(Prose header, int leadInStart) {
        Map<String, Note> inherited = new LinkedHashMap<>();
        boolean leadInIsOwn = !placement.leadingKey().isEmpty() || titleLine != null;
        for (int i = 0; i < header.lines().size(); i++) {
            ProseLine entry = header.lines().get(i);
            boolean forAll = i < leadInStart
                    || entry.isNote(ProseLine.COLLECTION)
                    || (!leadInIsOwn && entry.isNote(ProseLine.GAME));
            if (forAll && entry.isNote() && isInherited(entry.key())) {
                inherited.put(entry.key(), entry.toNote());
            } else if (i < leadInStart && (entry.isJudging(pack.games()) || entry.resemblesJudging(pack.games()))) {
                leadIn.add(entry);
            } else if (i < leadInStart) {
                loose.addUnkept(TEXT_APART);
            }
        }
        return List.copyOf(inherited.values());
    }

    private boolean isInherited(String key) {
        RuleNote rule = pack.games().judgingNotes().get(key);
        return rule == null ? INHERITED_KEYS.contains(key) : rule.inherited();
    }

    private Prose readGap() {
        TextGap gap = sequence.next();
        nextBoard = gap.board();
        return gap.prose();
    }

    private Prose readLiveHeader() {
        Prose header = Prose.fileHeader(pack.games());
        nextBoard = scanner.next(header);
        if (nextBoard != null) {
            header.endAt(nextBoard.top());
        }
        return header;
    }

    private Prose readLiveNotes(BoardBlock board) {
        Prose prose = Prose.after(board.lastLine(), pack.games());
        scanner.takeParagraph(prose);
        nextBoard = null;
        return prose;
    }

    private @Nullable Prose proseAhead(int boards) {
        boolean more = true;
        while (boards >= ahead.size() && more) {
            more = ahead.size() < MOST_BOARDS_AHEAD && weightAhead < MOST_WEIGHT_AHEAD && readSection();
        }
        return boards < ahead.size() ? ahead.get(boards).prose() : null;
    }

    private boolean readSection() {
        BoardBlock board = nextBoard;
        if (board == null) {
            return false;
        }
        Prose prose = pack.isLive() ? readLiveNotes(board) : readGap();
        ahead.add(new Section(board, prose));
        weightAhead += prose.weight();
        for (int i = 0; i < board.grid().rows().size(); i++) {
            weightAhead += board.grid().rows().get(i).length();
        }
        return true;
    }

    @Override
    public @Nullable Level next() throws IOException {
        loose = new LooseText();
        if (index == 0 || pack.isLive()) {
            start();
        }
        if (ahead.isEmpty() && !readSection()) {
            IOException failure = window.failure();
            if (failure != null) {
                throw failure;
            }
            return null;
        }
        Section section = ahead.remove(0);
        Prose prose = section.prose();
        MoveLists moves = new MoveLists(prose);
        NotePlacement.Split split = placement.split(prose, moves);

        LevelDraft level = new LevelDraft(pack);
        ProseLine heading = readTitleAndNotes(level, prose, moves, split.start());
        readSolutions(level, prose, moves, split.start());
        level.inherit(packNotes);

        leadIn = prose.lines().subList(split.start(), prose.lines().size());
        titleLine =
                split.title() == NotePlacement.NO_TITLE ? null : prose.lines().get(split.title());
        BoardBlock.Loss loss = section.board().loss();
        if (loss != null) {
            level.add(FieldRules.NO_BOARD.findingAtLine(loss.line(), loss.message()));
        }
        if (pack.legend().objects() != null) {
            refuseDoubtfulRow(
                    level, above == null ? null : above.edge(section.board().top() - 1));
            refuseDoubtfulRow(level, prose.edge(section.board().lastLine() + 1));
        }
        above = prose;
        level.setSize(section.board().size());
        Level finished = level.finish(++index, section.board().grid());
        if (heading != null) {
            loose.addIfDisplaced(heading, finished);
        }
        if (moves.count() > finished.solutions().size()) {
            loose.addUnkept(SAVED_GAMES);
        }
        if (prose.hasRemarks()
                || moves.hasRemarks()
                || section.board().lines().stream().anyMatch(TextLine::hasRemark)) {
            loose.addUnkept(REMARKS);
        }
        return finished;
    }

    @Override
    public Map<String, Value> otherFields() {
        return loose.asFields();
    }

    /** A line that touches a board in CSV may be a row of it, if the rules have a comma or semicolon as a symbol. */
    private void refuseDoubtfulRow(LevelDraft level, @Nullable TextLine line) {
        if (line != null && pack.legend().mayBeRowButForSeparators(line.text())) {
            level.add(FieldRules.NO_BOARD.findingAtLine(
                    line.number(),
                    "this line may be a row, since the rules have ',' or ';' as a symbol; in CSV, write such cells by"
                            + " the name of their object, and part boards by an empty line"));
        }
    }

    /** Gives the line that stands where a title would, if there is one. */
    private @Nullable ProseLine readTitleAndNotes(LevelDraft level, Prose prose, MoveLists moves, int end) {
        int following = placement.followingTitle(prose);
        ProseLine line =
                following == NotePlacement.NO_TITLE ? titleLine : prose.lines().get(following);
        if (line != null) {
            level.setTitle(line.text());
        }
        for (int i = 0; i < leadIn.size(); i++) {
            if (leadIn.get(i).isNote() && !leadIn.get(i).equals(titleLine)) {
                readNote(level, leadIn.get(i));
            } else if (!leadIn.get(i).equals(titleLine)) {
                loose.addComment(leadIn.get(i));
            }
        }
        boolean attached = true;
        boolean afterMoves = false;
        boolean titled = false;
        boolean titledAfterMoves = false;
        for (int i = following + 1; i < end; i++) {
            ProseLine entry = prose.lines().get(i);
            afterMoves |= moves.holds(i);
            titledAfterMoves &= !moves.holds(i);
            // Notes after moves describe the moves, except for those that only a level can have.
            boolean title = entry.isNote(ProseLine.TITLE);
            boolean own = title
                    ? !titled
                    : !afterMoves || entry.isJudging(pack.games()) || isFirstAuthor(level, entry, titledAfterMoves);
            if (entry.isNote() && own && !moves.holds(i)) {
                readNote(level, entry);
                titled |= title;
                titledAfterMoves |= title && afterMoves;
            }
            boolean held = moves.holds(i) || (entry.isNote() && (own || !title));
            // A paragraph of its own may as well head the levels below.
            attached = held || (attached && prose.continuesAbove(i));
            if (!held && attached) {
                loose.addComment(entry);
            } else if (!held) {
                loose.addUnkept(TEXT_APART);
            }
        }
        return line;
    }

    /** Some packs put the title and author of a level below its solution. */
    private static boolean isFirstAuthor(LevelDraft level, ProseLine entry, boolean titled) {
        return titled && entry.isNote(ProseLine.AUTHOR) && level.note(ProseLine.AUTHOR) == null;
    }

    private static void readNote(LevelDraft level, ProseLine entry) {
        if (entry.isNote(ProseLine.TITLE)) {
            level.setTitle(entry.value());
        } else {
            level.add(entry.toNote());
        }
    }

    private static void readSolutions(LevelDraft level, Prose prose, MoveLists moves, int end) {
        if (prose.overflowed()) {
            level.refuse("the notes and moves after the board have more than " + Limits.LINES_BETWEEN_BOARDS
                    + " lines or more than " + Limits.CHARS_BETWEEN_BOARDS + " characters");
            return;
        }
        try {
            for (StoredSolution solution : moves.solutions(end)) {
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
