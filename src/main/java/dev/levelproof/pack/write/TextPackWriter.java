package dev.levelproof.pack.write;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.board.SizeLine;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.LineClassifier;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.text.MoveLists;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** Writes SOK and XSB. Users' text goes only where the reader cannot take it for a row, a note or moves. */
public final class TextPackWriter implements LevelWriter {
    private static final int MOVES_A_LINE = 70;

    /** Another name for {@code Collection}. JSoko takes any line below a board that holds that word and a colon. */
    private static final String COLLECTION_BELOW_BOARD = "SetName";

    /** What makes JSoko take the rest of a line for the title, wherever in the line it stands. The last one wins. */
    private static final Pattern TITLE_TO_JSOKO = Pattern.compile("(?i)(?:title|collection):");

    private final Writer out;
    private final boolean xsb;
    private final Notations games;
    private final LineClassifier classifier;
    private boolean first = true;

    public TextPackWriter(Writer out, boolean xsb, Notations games) {
        this.games = games;
        this.classifier = new LineClassifier(new SymbolTable(games.alphabet()));
        this.out = out;
        this.xsb = xsb;
    }

    @Override
    public void start(String name, List<Note> shared) throws IOException {
        for (Note note : shared) {
            writeNote(note);
        }
        first = shared.isEmpty();
    }

    @Override
    public void write(Level level) throws IOException {
        out.write(first ? "" : "\n");
        first = false;
        String title = level.title() == null ? "" : PlainText.title(level.title());
        List<Note> notes =
                level.notes().stream().map(TextPackWriter::belowBoard).toList();
        boolean titleLast = notes.stream()
                .anyMatch(note ->
                        TITLE_TO_JSOKO.matcher(note.key() + ": " + note.value()).find());
        // YASC takes a bare line with a colon for a note.
        boolean titleLine = !titleLast
                && isPlainProse(title)
                && !title.contains(":")
                && ProseLine.of(0, title).canBeTitle(games);
        if (titleLine) {
            out.write(xsb ? "; " + title + "\n" : title + "\n\n");
        }
        for (String row : LevelDraft.rowsToWrite(level, games)) {
            out.write(row.isEmpty() ? "-\n" : row + "\n");
        }
        String titleNote = titleLine || title.isEmpty() ? "" : "Title: " + title + "\n";
        out.write(titleLast ? "" : titleNote);
        for (Note note : notes) {
            writeNote(note);
        }
        out.write(titleLast ? titleNote : "");
        for (StoredSolution solution : level.solutions()) {
            writeSolution(solution);
        }
    }

    private static Note belowBoard(Note note) {
        return note.key().equalsIgnoreCase(ProseLine.COLLECTION)
                ? new Note(COLLECTION_BELOW_BOARD, note.value(), 0)
                : note;
    }

    /** Whether a line that holds just this text reads back as this text. */
    private boolean isPlainProse(String text) {
        if (text.isEmpty() || !Character.isLetterOrDigit(text.codePointAt(0))) {
            return false;
        }
        TextLine line = classifier.classify(0, text);
        return line.kind() == TextLine.Kind.TEXT
                && !line.has(TextLine.WALL)
                && !MoveLists.holdsMoves(text, games.moveLetters())
                && !ProseLine.of(0, text).endsCommentBlock()
                && SizeLine.parse(text, 0) == null;
    }

    private void writeNote(Note note) throws IOException {
        String key = PlainText.of(note.key());
        if (key.equalsIgnoreCase(ProseLine.COMMENT)
                && (note.value().contains("\n") || note.value().isEmpty())) {
            out.write(key + ":\n");
            for (String line : note.value().lines().map(PlainText::of).toList()) {
                out.write(isPlainProse(line) ? line + "\n" : "; " + line + "\n");
            }
            out.write("Comment-End:\n");
        } else {
            out.write((key + ": " + PlainText.of(note.value())).stripTrailing() + "\n");
        }
    }

    private void writeSolution(StoredSolution solution) throws IOException {
        String moves = solution.moves();
        if (moves.isEmpty()) {
            return;
        }

        String title = PlainText.title(solution.title());
        // JSoko reads moves only from the lines after a heading that starts with this word.
        boolean heading = title.startsWith("Solution") && isPlainProse(title) && MoveLists.namesSolution(title);
        out.write("\n" + (heading ? title : "Solution") + "\n");
        for (int at = 0; at < moves.length(); at += MOVES_A_LINE) {
            out.append(moves, at, Math.min(at + MOVES_A_LINE, moves.length())).append('\n');
        }
        for (Note note : solution.notes()) {
            writeNote(note);
        }
    }

    @Override
    public void end() throws IOException {
        out.flush();
    }
}
