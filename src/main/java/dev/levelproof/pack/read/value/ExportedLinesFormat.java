package dev.levelproof.pack.read.value;

import dev.levelproof.level.ExportedFields;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.board.GridBuilder;
import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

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
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        return new ExportedLines(new LineReader(input.text()), pack);
    }

    private static final class ExportedLines implements LevelReader {

        private final LineReader lines;
        private final PackContext pack;
        private Value record = Value.Scalar.NONE;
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
            record = Value.Scalar.NONE;
            try {
                JsonValues values = new JsonValues(new StringReader(line), line() - 1);
                record = values.tree();
                // The end of the document comes first.
                values.next();
                return values.next() == null
                        ? levelOf(record)
                        : unread(new IOException("it holds more than one value"));
            } catch (IOException e) {
                return unread(e);
            }
        }

        @Override
        public Map<String, Value> otherFields() {
            Map<String, Value> others = new LinkedHashMap<>(record.fields());
            others.keySet().removeAll(ExportedFields.OWN);
            return others;
        }

        private Level unread(IOException reason) {
            return BrokenFile.part(pack, count, line(), "line " + line() + " was not read: ", reason);
        }

        private Level levelOf(Value fields) {
            Value board = fields.get("board");
            if (!board.isList()
                    || board.items().isEmpty()
                    || !board.items().stream().allMatch(Value::isString)) {
                return unread(new IOException("its board is no list of rows"));
            }
            LevelDraft draft = new LevelDraft(pack);
            draft.setTitle(fields.text("title"));
            notesOf(fields).forEach(draft::add);
            addNote(draft, "Id", fields.text("id"));
            // The default game needs saying only against another default.
            String game = fields.text("game");
            addNote(
                    draft,
                    "Game",
                    pack.settings().game() == null
                                    && game.equals(pack.games().defaultGame().id())
                            ? ""
                            : game);
            for (Value stored : fields.get("storedSolutions").items()) {
                draft.add(new StoredSolution(
                        PlainText.title(stored.text("title")),
                        PlainText.printable(stored.text("moves")),
                        line(),
                        notesOf(stored)));
            }
            GridBuilder grid = new GridBuilder(new SymbolTable(
                    pack.games().alphabet(), Map.of(), pack.legend().objects()));
            board.items().forEach(row -> grid.addQuoted(row.text()));
            return draft.finish(count, grid.build(line(), Source.ENCODED));
        }

        private void addNote(LevelDraft draft, String key, String value) {
            if (!value.isEmpty() && draft.note(key) == null) {
                draft.add(new Note(key, PlainText.title(value), line()));
            }
        }

        private List<Note> notesOf(Value fields) {
            return fields.get("notes").items().stream()
                    .map(note -> new Note(
                            PlainText.title(note.text("key")),
                            note.text("value").lines().map(PlainText::of).collect(Collectors.joining("\n")),
                            line()))
                    .toList();
        }

        @Override
        public int line() {
            return lines.number();
        }
    }
}
