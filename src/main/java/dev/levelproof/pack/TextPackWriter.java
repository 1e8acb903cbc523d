package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/** Writes SOK and XSB. Users' text goes only where the reader cannot take it for a row, a note or moves. */
final class TextPackWriter implements PackWriter {
    private static final int MOVES_A_LINE = 70;

    private final Writer out;
    private final PackFormat format;
    private final LineClassifier classifier = new LineClassifier(null);
    private boolean first = true;

    TextPackWriter(Writer out, PackFormat format) {
        this.out = out;
        this.format = format;
    }

    @Override
    public void write(Level level) throws IOException {
        List<Note> notes = WrittenNotes.of(level);
        out.write(first ? "" : "\n");
        first = false;
        String title = level.title() == null ? "" : PlainText.title(level.title());
        boolean titleLine = isPlainProse(title) && Remark.of(0, title).canBeTitle();
        if (titleLine) {
            out.write(format == PackFormat.XSB ? "; " + title + "\n" : title + "\n\n");
        }
        for (String row : level.rows()) {
            out.write(row.isEmpty() ? "-\n" : row + "\n");
        }
        if (!titleLine && !title.isEmpty()) {
            out.write("Title: " + title + "\n");
        }
        for (Note note : notes) {
            writeNote(note);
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
        Line line = classifier.classify(0, text);
        return line.kind() == Line.Kind.TEXT
                && !line.has(Line.WALL)
                && !MoveLists.holdsMoves(text)
                && !Remark.of(0, text).endsCommentBlock()
                && SizeLine.parse(text, 0) == null;
    }

    private void writeNote(Note note) throws IOException {
        String key = PlainText.of(note.key());
        if (key.equalsIgnoreCase(Remark.COMMENT)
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
        if (format == PackFormat.XSB && MoveLists.isMoves(moves)) {
            out.write("Solution: " + moves + "\n");
            return;
        }
        String title = PlainText.title(solution.title());
        out.write("\n" + (isPlainProse(title) && MoveLists.namesSolution(title) ? title : "Solution") + "\n");
        for (int at = 0; at < moves.length(); at += MOVES_A_LINE) {
            out.append(moves, at, Math.min(at + MOVES_A_LINE, moves.length())).append('\n');
        }
    }

    @Override
    public void close() throws IOException {
        out.flush();
    }
}
