package dev.levelproof.pack.read.slc;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.locate.XmlLevels;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.xml.XmlCursor;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.write.SlcWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import org.jspecify.annotations.Nullable;

/** Reads SLC, whose {@code Level} elements hold one {@code L} element a row, and other XML with levels. */
final class SlcReader implements LevelReader {
    /** The attributes of the format. Published packs often misstate a size, so the rows alone count. */
    private static final Set<String> OF_LEVEL = Set.of("id", "copyright", "width", "height");

    private final XmlCursor xml;
    private final PackContext pack;
    private final SlcDialect dialect;
    private final ElementText texts;
    private final FieldElements elements;
    private final Instructions instructions;

    /** By their keys. */
    private final Map<String, Note> packNotes = new LinkedHashMap<>();

    private final Surroundings around;

    /** The kinds of text that were passed over since the level before. */
    private final Map<String, Value> unkept = new LinkedHashMap<>();

    private int collectionDepth;
    private int index;

    SlcReader(TextInput input, PackContext pack, @Nullable XmlLevels own) throws IOException {
        this.around = new Surroundings(pack.settings());
        this.xml = new XmlCursor(input);
        this.pack = pack;
        this.dialect = new SlcDialect(xml, pack, own);
        this.texts = new ElementText(dialect);
        this.elements = new FieldElements(dialect, texts);
        this.instructions = new Instructions(xml);
    }

    @Override
    public @Nullable Level next() throws IOException {
        unkept.clear();
        for (int event = advance(); event != XMLStreamConstants.END_DOCUMENT; event = advance()) {
            if (event == XMLStreamConstants.CHARACTERS && !xml.event().getText().isBlank()) {
                unkept.put(TEXT_APART, Value.Scalar.NONE);
            }
            if (instructions.isAt(event, SlcWriter.NOTE)) {
                share(instructions.note());
            }
            if (dialect.isOwn()
                    && event == XMLStreamConstants.CHARACTERS
                    && TextRows.startsBoard(xml.event().getText())) {
                throw new IOException(
                        "the element on line " + line() + " has rows outside any <" + dialect.levelName() + ">");
            }
            if (event == XMLStreamConstants.CHARACTERS) {
                around.addText(xml.event().getText());
            }
            IOException late = event == XMLStreamConstants.END_ELEMENT ? around.leave() : null;
            if (late != null) {
                return BrokenFile.part(pack, ++index, line(), "line " + line() + " was not read: ", late);
            }
            if (event != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            if (dialect.isAtLevel()) {
                return readLevel();
            } else if (dialect.isAtRow()) {
                throw new IOException("line " + line() + " has a row outside any <" + dialect.levelName() + ">");
            } else if (xml.depth() == collectionDepth + 1
                    && collectionDepth > 0
                    && !xml.attribute("Id").isEmpty()) {
                // It stands where levels do, and is named as they are.
                return readLevel();
            } else if (xml.isNamed("LevelCollection")) {
                collectionDepth = xml.depth();
                packNotes.remove("Author");
                share(note("Author", xml.attribute("Copyright")));
                around.enter(xml);
            } else if (xml.isNamed("Title") && xml.depth() == 2) {
                share(note("Collection", texts.read()));
            } else {
                around.enter(xml);
            }
        }
        return null;
    }

    @Override
    public Map<String, Value> otherFields() {
        return new LinkedHashMap<>(unkept);
    }

    private int advance() throws IOException {
        int event = xml.advance();
        if (event == XMLStreamConstants.COMMENT) {
            unkept.put(REMARKS, Value.Scalar.NONE);
        }
        return event;
    }

    private void share(List<Note> notes) {
        notes.forEach(note -> packNotes.put(note.key(), note));
    }

    private Level readLevel() throws IOException {
        LevelDraft draft = new LevelDraft(pack);
        draft.setTitle(xml.attribute("Id"));
        note("Author", xml.attribute("Copyright")).forEach(draft::add);
        LevelFields fields = new LevelFields(pack.settings());
        if (!dialect.isAtLevel()) {
            fields.add(misplaced("<" + PlainText.title(xml.event().getLocalName()) + "> stands in place of a <Level>"));
        }
        elements.readAttributes(fields, OF_LEVEL, "");
        List<Note> outer = around.applyTo(fields);
        ElementRows rows = new ElementRows(line());
        List<StoredSolution> solutions = new ArrayList<>();
        List<List<Note>> solutionNotes = new ArrayList<>();
        Finding stray = null;
        TextRows text = new TextRows();
        int outside = xml.depth() - 1;
        while (xml.depth() > outside) {
            int startLine = xml.lineOfEvent();
            int event = advance();
            if (event == XMLStreamConstants.START_ELEMENT) {
                text.skipBlank();
            }
            if (event == XMLStreamConstants.START_ELEMENT && dialect.isAtRow()) {
                int line = line();
                int column = xml.column();
                elements.readAttributes(fields, Set.of(), "L.");
                rows.add(dialect.hasOwnRows() ? texts.read() : pack.legend().translate(texts.read()), line, column);
            } else if (event == XMLStreamConstants.START_ELEMENT && dialect.isAtLevel()) {
                throw new IOException("line " + line() + " opens a <Level> inside another");
            } else if (event == XMLStreamConstants.START_ELEMENT && !dialect.groupsRows()) {
                elements.readElement(fields, text, rows);
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                elements.readAttributes(fields, Set.of("width", "height"), "");
            } else if (dialect.isOwn() && event == XMLStreamConstants.CHARACTERS) {
                text.add(xml.event().getText(), startLine);
            } else if (dialect.isOwn() && event == XMLStreamConstants.ENTITY_REFERENCE) {
                text.add(texts.entity(), startLine);
            } else if (instructions.isAt(event, SlcWriter.NOTE)) {
                instructions.note().forEach(draft::add);
            } else if (instructions.isAt(event, SlcWriter.SOLUTION)) {
                solutions.add(instructions.solution());
                solutionNotes.add(new ArrayList<>());
            } else if (instructions.isAt(event, SlcWriter.SOLUTION_NOTE) && !solutions.isEmpty()) {
                solutionNotes.get(solutions.size() - 1).addAll(instructions.note());
            } else if (event == XMLStreamConstants.CHARACTERS
                    && !xml.event().getText().isBlank()
                    && xml.depth() > outside) {
                stray = stray == null ? misplaced("the <Level> has text outside any <L>") : stray;
            }
        }
        for (int i = 0; i < solutions.size(); i++) {
            StoredSolution bare = solutions.get(i);
            draft.add(new StoredSolution(bare.title(), bare.moves(), bare.line(), solutionNotes.get(i)));
        }
        xml.levelEnded();
        draft.inherit(outer.stream()
                .filter(note -> Note.last(fields.notes(), note.key()).isEmpty())
                .toList());
        return finish(draft, fields, rows, text, stray);
    }

    private Level finish(
            LevelDraft draft, LevelFields fields, ElementRows rows, TextRows text, @Nullable Finding stray) {
        draft.inherit(List.copyOf(packNotes.values()));
        if (!text.isBlank() && rows.isEmpty()) {
            return fields.finish(draft, ++index, text.grid(pack.legend()));
        }
        if (!text.isBlank()) {
            fields.add(misplaced("the <Level> has text outside any <L>"));
        } else if (dialect.isOwn() && rows.isEmpty()) {
            fields.add(FieldRules.NO_BOARD.finding("this level is empty"));
        } else if (stray != null) {
            fields.add(stray);
        } else if (rows.isEmpty()) {
            fields.add(misplaced("the <Level> has no row"));
        }
        return fields.finish(draft, ++index, rows.grid(dialect.hasOwnRows(), pack));
    }

    private Finding misplaced(String what) {
        return FieldRules.NO_BOARD.findingAtLine(
                line(), what + "; write each level as a <Level> with an <L> for each row");
    }

    private List<Note> note(String key, String value) {
        String plain = PlainText.of(value);
        return plain.isEmpty() ? List.of() : List.of(new Note(key, plain, line()));
    }

    @Override
    public int line() {
        return xml.line();
    }
}
