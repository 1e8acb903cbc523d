package dev.levelproof.pack.text;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.draft.LevelDraft;
import dev.levelproof.pack.draft.LevelWriter;
import dev.levelproof.pack.draft.ProseLine;
import dev.levelproof.pack.draft.SizeLine;
import dev.levelproof.pack.draft.SymbolTable;
import dev.levelproof.pack.io.PlainText;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes SOK and XSB. Users' text goes only where the reader cannot take it for a row, a note or moves. */
public final class TextPackWriter implements LevelWriter {
    private static final int MOVES_A_LINE = 70;

    private final Writer out;
    private final boolean xsb;
    private final LineClassifier classifier = new LineClassifier(SymbolTable.EMPTY);
    private boolean first = true;

    public TextPackWriter(Writer out, boolean xsb) {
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
        // YASC takes a bare line with a colon for a note.
        boolean titleLine = isPlainProse(title)
                && !title.contains(":")
                && ProseLine.of(0, title).canBeTitle();
        if (titleLine) {
            out.write(xsb ? "; " + title + "\n" : title + "\n\n");
        }
        for (String row : LevelDraft.rowsToWrite(level)) {
            out.write(row.isEmpty() ? "-\n" : row + "\n");
        }
        if (!titleLine && !title.isEmpty()) {
            out.write("Title: " + title + "\n");
        }
        for (Note note : level.notes()) {
            writeNote(
                    note.key().equalsIgnoreCase(ProseLine.COLLECTION)
                            ? new Note(ProseLine.FROM_COLLECTION, note.value(), 0)
                            : note);
        }
        for (StoredSolution solution : level.solutions()) {
            writeSolution(solution);
        }
    }

    /** Whether a line that holds just this text reads back as this text. */
    private boolean isPlainProse(String text) {
        if (text.isEmpty() || !Character.isLetterOrDigit(text.codePointAt(0))) {
            return false;
        }
        TextLine line = classifier.classify(0, text);
        return line.kind() == TextLine.Kind.TEXT
                && !line.has(TextLine.WALL)
                && !MoveLists.holdsMoves(text)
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
