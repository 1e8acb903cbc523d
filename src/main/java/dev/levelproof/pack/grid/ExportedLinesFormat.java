package dev.levelproof.pack.grid;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.draft.BrokenFile;
import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.GridBuilder;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.JsonText;
import dev.levelproof.pack.draft.LevelDraft;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.draft.SymbolTable;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.PlainText;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The JSON Lines that {@code export} writes. Unlike in other JSON, the game and every note can be trusted. */
public final class ExportedLinesFormat implements InputFormat {
    /** A script may have put the fields in another order, and a long line ends beyond the head. */
    @Override
    public boolean recognises(FileHead head) {
        String first = head.text().strip().lines().findFirst().orElse("");
        return first.startsWith("{\"source\":{\"pack\":")
                || (first.startsWith("{") && first.contains("\"storedSolutions\":") && first.contains("\"board\":"));
    }

    @Override
    public LevelReader open(Reader text, PackContext pack) {
        return new ExportedLines(new LineReader(text), pack);
    }

    private static final class ExportedLines implements LevelReader {
        private static final JsonMapper JSON = new JsonMapper();

        private final LineReader lines;
        private final PackContext pack;
        private int count;

        ExportedLines(LineReader lines, PackContext pack) {
            this.lines = lines;
            this.pack = pack;
        }

        @Override
        public @Nullable Level next() throws IOException {
            String line = lines.next();
            while (line != null && line.isBlank()) {
                line = lines.next();
            }
            if (line == null) {
                return null;
            }
            count++;
            try {
                return levelOf(JSON.readTree(line));
            } catch (JacksonException e) {
                return unread(JsonText.failure(e, line()));
            }
        }

        private Level unread(IOException reason) {
            return BrokenFile.part(pack, count, line(), "line " + line() + " was not read: ", reason);
        }

        private Level levelOf(JsonNode fields) {
            JsonNode board = fields.path("board");
            if (!board.isArray() || board.isEmpty() || !board.valueStream().allMatch(JsonNode::isString)) {
                return unread(new IOException("its board is no list of rows"));
            }
            LevelDraft draft = new LevelDraft(pack);
            draft.setTitle(textOf(fields, "title"));
            notesOf(fields).forEach(draft::add);
            addNote(draft, "Id", textOf(fields, "id"));
            // Sokoban is the default, so it needs saying only against another default.
            String game = textOf(fields, "game");
            addNote(draft, "Game", pack.game() == null && game.equals(Game.SOKOBAN.id()) ? "" : game);
            for (JsonNode stored : fields.path("storedSolutions")) {
                draft.add(new StoredSolution(
                        PlainText.title(textOf(stored, "title")),
                        PlainText.printable(textOf(stored, "moves")),
                        line(),
                        notesOf(stored)));
            }
            GridBuilder grid = new GridBuilder(SymbolTable.EMPTY);
            board.forEach(row -> grid.addQuoted(row.stringValue()));
            return draft.finish(count, grid.build(line(), Source.ENCODED));
        }

        private void addNote(LevelDraft draft, String key, String value) {
            if (!value.isEmpty() && draft.note(key) == null) {
                draft.add(new Note(key, PlainText.title(value), line()));
            }
        }

        private List<Note> notesOf(JsonNode fields) {
            return fields.path("notes")
                    .valueStream()
                    .map(note -> new Note(
                            PlainText.title(textOf(note, "key")),
                            textOf(note, "value").lines().map(PlainText::of).collect(Collectors.joining("\n")),
                            line()))
                    .toList();
        }

        private static String textOf(JsonNode fields, String name) {
            JsonNode value = fields.path(name);
            return value.isValueNode() && !value.isNull() ? value.asString() : "";
        }

        @Override
        public int line() {
            return lines.number();
        }
    }
}
