package dev.levelproof.pack.write;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.read.LevelDraft;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes SLC. The format has no place for notes or solutions, so they go into processing instructions, which leave the
 * file valid and which other programs pass over.
 */
public final class SlcWriter implements LevelWriter {
    public static final String NOTE = "levelproof-note";
    public static final String SOLUTION = "levelproof-solution";
    public static final String SOLUTION_NOTE = "levelproof-solution-note";

    private final Writer out;
    private final Notations games;

    private boolean closed;

    public SlcWriter(Writer out, Notations games) {
        this.games = games;
        this.out = out;
    }

    @Override
    public void start(String name, List<Note> shared) throws IOException {
        out.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<SokobanLevels>\n");
        out.write("  <Title>"
                + xml(Note.last(shared, ProseLine.COLLECTION).map(Note::value).orElse(name)) + "</Title>\n");
        out.write("  <Description></Description>\n");
        // Programs that read SLC count on this attribute, even where nobody is named.
        out.write("  <LevelCollection Copyright=\""
                + xml(Note.last(shared, ProseLine.AUTHOR).map(Note::value).orElse("")) + "\">\n");
        for (Note note : shared) {
            if (!isAuthor(note) && !note.key().equalsIgnoreCase(ProseLine.COLLECTION)) {
                writeExtra(NOTE, escape(note.key() + ": " + note.value()));
            }
        }
    }

    @Override
    public void write(Level level) throws IOException {
        List<Note> notes = new ArrayList<>(level.notes());
        int width = level.rows().stream().mapToInt(String::length).max().orElse(0);
        Note author = notes.stream().filter(SlcWriter::isAuthor).findFirst().orElse(null);
        notes.remove(author);
        out.write("    <Level Id=\"" + xml(level.title() == null ? "" : PlainText.title(level.title())) + "\"");
        out.write(" Width=\"" + width + "\" Height=\"" + level.rows().size() + "\"");
        out.write(author == null ? ">\n" : " Copyright=\"" + xml(author.value()) + "\">\n");
        for (String row : LevelDraft.rowsToWrite(level, games)) {
            out.write("      <L>" + xml(row) + "</L>\n");
        }
        for (Note note : notes) {
            writeExtra(NOTE, escape(note.key() + ": " + note.value()));
        }
        for (StoredSolution solution : level.solutions()) {
            if (!solution.moves().isEmpty()) {
                writeExtra(SOLUTION, escape(solution.moves() + " " + solution.title()));
                for (Note note : solution.notes()) {
                    writeExtra(SOLUTION_NOTE, escape(note.key() + ": " + note.value()));
                }
            }
        }
        out.write("    </Level>\n");
    }

    private static boolean isAuthor(Note note) {
        return note.key().equalsIgnoreCase(ProseLine.AUTHOR) && !note.value().isBlank();
    }

    private void writeExtra(String target, String data) throws IOException {
        out.write("      <?" + target + " " + data + "?>\n");
    }

    private static String xml(String text) {
        return safe(text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;"));
    }

    /** A processing instruction knows no entities, and ends at the first {@code ?>}. */
    private static String escape(String text) {
        return safe(text.replace("%", "%25").replace(">", "%3E").replace("\n", "%0A"));
    }

    public static String unescape(String data) {
        return data.replace("%0A", "\n").replace("%3E", ">").replace("%25", "%");
    }

    /** What XML cannot hold becomes a replacement character, so that a stray in a row stays a stray. */
    private static String safe(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        text.codePoints().forEach(c -> {
            boolean unsafe =
                    Character.isBmpCodePoint(c) && (PlainText.isUnsafe((char) c) || Character.isSurrogate((char) c));
            safe.appendCodePoint(unsafe ? 0xFFFD : c);
        });
        return safe.toString();
    }

    @Override
    public void end() throws IOException {
        out.write(closed ? "" : "  </LevelCollection>\n</SokobanLevels>\n");
        closed = true;
        out.flush();
    }
}
