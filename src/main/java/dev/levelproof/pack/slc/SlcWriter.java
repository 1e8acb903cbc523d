package dev.levelproof.pack.slc;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.draft.LevelWriter;
import dev.levelproof.pack.draft.ProseLine;
import dev.levelproof.pack.io.PlainText;
import java.io.IOException;
import java.io.Writer;
import java.util.List;

/**
 * Writes SLC. The format has no place for notes or solutions, so they go into processing instructions, which leave the
 * file valid and which other programs pass over.
 */
public final class SlcWriter implements LevelWriter {
    static final String NOTE = "levelproof-note";
    static final String SOLUTION = "levelproof-solution";

    private static final String START = """
            <?xml version="1.0" encoding="UTF-8"?>
            <SokobanLevels>
              <Title>Levels</Title>
              <Description></Description>
              <LevelCollection>
            """;

    private final Writer out;
    private boolean started;
    private boolean closed;

    public SlcWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(Level level, List<Note> notes) throws IOException {
        start();
        int width = level.rows().stream().mapToInt(String::length).max().orElse(0);
        Note author = notes.isEmpty() || !isAuthor(notes.get(0)) ? null : notes.get(0);
        out.write("    <Level Id=\"" + xml(level.title() == null ? "" : PlainText.title(level.title())) + "\"");
        out.write(" Width=\"" + width + "\" Height=\"" + level.rows().size() + "\"");
        out.write(author == null ? ">\n" : " Copyright=\"" + xml(author.value()) + "\">\n");
        for (String row : level.rows()) {
            out.write("      <L>" + xml(row) + "</L>\n");
        }
        for (Note note : notes.subList(author == null ? 0 : 1, notes.size())) {
            writeExtra(NOTE, escape(note.key() + ": " + note.value()));
        }
        for (StoredSolution solution : level.solutions()) {
            if (!solution.moves().isEmpty()) {
                writeExtra(SOLUTION, escape(solution.moves() + " " + solution.title()));
            }
        }
        out.write("    </Level>\n");
    }

    private static boolean isAuthor(Note note) {
        return note.key().equalsIgnoreCase(ProseLine.AUTHOR) && !note.value().isBlank();
    }

    private void start() throws IOException {
        out.write(started ? "" : START);
        started = true;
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

    static String unescape(String data) {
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
        start();
        out.write(closed ? "" : "  </LevelCollection>\n</SokobanLevels>\n");
        closed = true;
        out.flush();
    }
}
