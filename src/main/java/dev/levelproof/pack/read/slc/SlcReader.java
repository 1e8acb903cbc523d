package dev.levelproof.pack.read.slc;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.locate.XmlLevels;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.xml.XmlCursor;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.write.SlcWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamConstants;
import org.jspecify.annotations.Nullable;

/** Reads SLC, whose {@code Level} elements hold one {@code L} element a row, and other XML with levels. */
final class SlcReader implements LevelReader {
    /** The attributes of the format. Published packs often misstate a size, so the rows alone count. */
    private static final Set<String> OF_LEVEL = Set.of("id", "copyright", "width", "height");

    private final XmlCursor xml;
    private final PackContext pack;

    /** The name of a level's element in a game's own XML; {@code null} for the elements of SLC. */
    private final @Nullable String ownLevel;

    /** The name of a row's element in a game's own XML, or empty. */
    private final String ownRow;

    /** By their keys. */
    private final Map<String, Note> packNotes = new LinkedHashMap<>();

    private final Surroundings around;

    /** The kinds of text that were passed over since the level before. */
    private final Map<String, Value> unkept = new LinkedHashMap<>();

    /** In a property list, the name that a {@code key} has given to the next element of the level. */
    private String key = "";

    /** Whether an element inside the text that was read last names a cell. */
    private boolean textNamedCell;

    /** Whether an element inside that text, or one of its attributes, is named as a par, solution or rule. */
    private boolean textMadeClaim;

    private int collectionDepth;
    private int index;

    SlcReader(TextInput input, PackContext pack, @Nullable XmlLevels own) throws IOException {
        this.ownLevel = own == null ? null : own.level();
        this.ownRow = own == null ? "" : own.row();
        this.around = new Surroundings(pack.settings());
        this.xml = new XmlCursor(input);
        this.pack = pack;
    }

    @Override
    public @Nullable Level next() throws IOException {
        unkept.clear();
        for (int event = advance(); event != XMLStreamConstants.END_DOCUMENT; event = advance()) {
            if (event == XMLStreamConstants.CHARACTERS && !xml.event().getText().isBlank()) {
                unkept.put(TEXT_APART, Value.Scalar.NONE);
            }
            if (isInstruction(event, SlcWriter.NOTE)) {
                share(writtenNote());
            }
            if (ownLevel != null
                    && event == XMLStreamConstants.CHARACTERS
                    && TextRows.startsBoard(xml.event().getText())) {
                throw new IOException("the element on line " + line() + " has rows outside any <" + ownLevel + ">");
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
            if (isAtLevel()) {
                return readLevel();
            } else if (isAtRow()) {
                throw new IOException("line " + line() + " has a row outside any <" + levelName() + ">");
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
                share(note("Collection", readText()));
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

    private boolean isAtLevel() {
        return xml.isNamed(levelName());
    }

    private String levelName() {
        return Objects.requireNonNullElse(ownLevel, "Level");
    }

    private boolean isAtRow() {
        return ownRow.isEmpty() ? xml.isNamed("L") || xml.isNamed("row") || xml.isNamed("line") : xml.isNamed(ownRow);
    }

    private boolean groupsRows() {
        return ownLevel != null
                ? "board".equals(FieldRoles.of(xml.event().getLocalName(), pack.settings()))
                : xml.isNamed("rows") && xml.event().getAttributeCount() == 0;
    }

    private void share(List<Note> notes) {
        notes.forEach(note -> packNotes.put(note.key(), note));
    }

    private Level readLevel() throws IOException {
        LevelDraft draft = new LevelDraft(pack);
        draft.setTitle(xml.attribute("Id"));
        note("Author", xml.attribute("Copyright")).forEach(draft::add);
        LevelFields fields = new LevelFields(pack.settings());
        if (!isAtLevel()) {
            fields.add(misplaced("<" + PlainText.title(xml.event().getLocalName()) + "> stands in place of a <Level>"));
        }
        readAttributes(fields, OF_LEVEL, "");
        List<Note> outer = around.applyTo(fields);
        Rows rows = new Rows(line());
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
            if (event == XMLStreamConstants.START_ELEMENT && isAtRow()) {
                int line = line();
                int column = xml.column();
                readAttributes(fields, Set.of(), "L.");
                rows.add(ownRow.isEmpty() ? pack.legend().translate(readText()) : readText(), line, column);
            } else if (event == XMLStreamConstants.START_ELEMENT && isAtLevel()) {
                throw new IOException("line " + line() + " opens a <Level> inside another");
            } else if (event == XMLStreamConstants.START_ELEMENT && !groupsRows()) {
                readElement(fields, text, rows);
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                readAttributes(fields, Set.of("width", "height"), "");
            } else if (ownLevel != null && event == XMLStreamConstants.CHARACTERS) {
                text.add(xml.event().getText(), startLine);
            } else if (ownLevel != null && event == XMLStreamConstants.ENTITY_REFERENCE) {
                text.add(entity(), startLine);
            } else if (isInstruction(event, SlcWriter.NOTE)) {
                writtenNote().forEach(draft::add);
            } else if (isInstruction(event, SlcWriter.SOLUTION)) {
                solutions.add(writtenSolution());
                solutionNotes.add(new ArrayList<>());
            } else if (isInstruction(event, SlcWriter.SOLUTION_NOTE) && !solutions.isEmpty()) {
                solutionNotes.get(solutions.size() - 1).addAll(writtenNote());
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

    private Level finish(LevelDraft draft, LevelFields fields, Rows rows, TextRows text, @Nullable Finding stray) {
        draft.inherit(List.copyOf(packNotes.values()));
        if (!text.isBlank() && rows.isEmpty()) {
            return fields.finish(draft, ++index, text.grid(pack.legend()));
        }
        if (!text.isBlank()) {
            fields.add(misplaced("the <Level> has text outside any <L>"));
        } else if (ownLevel != null && rows.isEmpty()) {
            fields.add(FieldRules.NO_BOARD.finding("this level is empty"));
        } else if (stray != null) {
            fields.add(stray);
        } else if (rows.isEmpty()) {
            fields.add(misplaced("the <Level> has no row"));
        }
        return rows.finish(draft, fields);
    }

    private Finding misplaced(String what) {
        return FieldRules.NO_BOARD.findingAtLine(
                line(), what + "; write each level as a <Level> with an <L> for each row");
    }

    private void readAttributes(LevelFields fields, Set<String> known, String prefix) {
        for (int i = 0; i < xml.event().getAttributeCount(); i++) {
            String name = xml.event().getAttributeLocalName(i);
            if (known.contains(name.toLowerCase(Locale.ROOT)) || name.equals("space") || name.equals("xml:space")) {
                continue;
            }
            if (prefix.isEmpty()) {
                fields.add(name, xml.event().getAttributeValue(i), line());
            } else {
                fields.addUnknown(prefix + name, line());
            }
        }
    }

    /** An element of a level is a field of it, unless it holds rows or names a cell. */
    private void readElement(LevelFields fields, TextRows board, Rows rows) throws IOException {
        if (xml.isNamed("key") && "dict".equals(ownLevel)) {
            key = readText().strip();
            return;
        }
        String name = fieldName();
        int line = line();
        boolean placed = namesCell();
        if (!placed && FieldRoles.isGroup(name) && !pack.settings().layout().ignores(name)) {
            readGroup(name, fields, board, rows);
            return;
        }
        String value = xml.attribute("value");
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < xml.event().getAttributeCount(); i++) {
            attributes.put(xml.event().getAttributeLocalName(i), xml.event().getAttributeValue(i));
        }
        boolean claiming = hasClaimingAttribute();
        int rowsBefore = rows.lines.size();
        String whole = readText(rows.isEmpty() && !ownRow.isEmpty() ? rows : null);
        String text = whole.strip();
        placed |= textNamedCell;
        if (rows.lines.size() > rowsBefore && text.isEmpty()) {
            attributes.forEach((its, attribute) -> addOfBoard(fields, its, attribute, line));
        } else if (ownLevel != null && !placed && board.isBlank() && TextRows.startsBoard(text)) {
            board.add(whole, line);
            attributes.forEach((its, attribute) -> addOfBoard(fields, its, attribute, line));
        } else if (placed || (text.contains("#") && text.endsWith("#"))) {
            fields.addOnBoard(name, placed ? "names a cell" : "holds a row", line);
        } else if (claiming
                || textMadeClaim
                || (isClaim(name)
                        && (text.contains("<") || (text.isEmpty() && value.isEmpty() && !attributes.isEmpty())))) {
            fields.addUnreadClaim(name, line);
        } else if (text.contains("<") || (text.isEmpty() && value.isEmpty())) {
            fields.addUnknown(name, line);
        } else {
            String given = text.isEmpty() ? value : text;
            String unit = isClaim(name) && given.matches("\\d++") ? attributes.getOrDefault("unit", "") : "";
            fields.add(name, (given + " " + unit).strip(), line);
        }
    }

    private String fieldName() {
        String name = key.isEmpty() ? xml.event().getLocalName() : key;
        key = "";
        String given = xml.attribute("name").isEmpty() ? xml.attribute("key") : xml.attribute("name");
        return !given.isEmpty() && name.matches("(?i)property|prop|param|field|attribute|entry|setting") ? given : name;
    }

    private boolean namesCell() {
        return !xml.attribute("x").isEmpty()
                || !xml.attribute("col").isEmpty()
                || !xml.attribute("column").isEmpty();
    }

    private boolean isClaim(String name) {
        String role = FieldRoles.of(name, pack.settings());
        return role != null && Set.of("par", "limit", "solution", "variant").contains(role);
    }

    private boolean hasClaimingAttribute() {
        return IntStream.range(0, xml.event().getAttributeCount())
                .mapToObj(xml.event()::getAttributeLocalName)
                .anyMatch(this::isClaim);
    }

    /** The attributes and elements of one such as {@code meta} are the level's own. */
    private void readGroup(String name, LevelFields fields, TextRows board, Rows rows) throws IOException {
        readAttributes(fields, Set.of(), "");
        int outside = xml.depth() - 1;
        while (xml.depth() > outside) {
            int event = xml.advance();
            if (event == XMLStreamConstants.START_ELEMENT) {
                readElement(fields, board, rows);
            } else if (event == XMLStreamConstants.CHARACTERS
                    && !xml.event().getText().isBlank()) {
                fields.addUnknown(name, line());
            }
        }
    }

    /** An attribute of the element that holds the board is the level's. */
    private static void addOfBoard(LevelFields fields, String name, String value, int line) {
        if (!name.matches("(?i)width|height|(?:xml:)?space")) {
            fields.add(name, value, line);
        }
    }

    private String readText() throws IOException {
        return readText(null);
    }

    /**
     * The text of an element. An entity that XML does not define stays as it was written.
     *
     * @param rows takes the rows in the element, if it may hold the board
     */
    private String readText(@Nullable Rows rows) throws IOException {
        StringBuilder row = new StringBuilder();
        textNamedCell = false;
        textMadeClaim = false;
        int outside = xml.depth() - 1;
        while (xml.depth() > outside) {
            String text = switch (xml.advance()) {
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    xml.event().getText();
                case XMLStreamConstants.ENTITY_REFERENCE -> entity();
                case XMLStreamConstants.START_ELEMENT -> {
                    if (rows == null || !isAtRow()) {
                        textNamedCell |= namesCell();
                        textMadeClaim |= isClaim(xml.event().getLocalName()) || hasClaimingAttribute();
                        yield "<";
                    }
                    int line = line();
                    int column = xml.column();
                    rows.add(readText(), line, column);
                    yield "";
                }
                default -> "";
            };
            for (int i = 0; i < text.length(); i++) {
                LineReader.appendVisible(row, text.charAt(i));
            }
        }
        // A formatter may have put the row on a line of its own.
        String text = row.toString().stripTrailing();
        int lineBreak = text.lastIndexOf('\n');
        return text.substring(0, lineBreak + 1).isBlank() ? text.substring(lineBreak + 1) : text;
    }

    private String entity() {
        return xml.event().getLocalName().equals("nbsp")
                ? " "
                : "&" + xml.event().getLocalName() + ";";
    }

    /** {@link SlcWriter} puts notes and solutions into processing instructions, which other programs pass over. */
    private boolean isInstruction(int event, String target) {
        return event == XMLStreamConstants.PROCESSING_INSTRUCTION
                && xml.event().getPITarget().equals(target);
    }

    private String instruction() {
        return Objects.requireNonNullElse(xml.event().getPIData(), "");
    }

    private List<Note> writtenNote() {
        ProseLine note = ProseLine.of(xml.lineOfEvent(), SlcWriter.unescape(instruction()));
        return note.isNote() ? List.of(note.toNote()) : List.of();
    }

    private StoredSolution writtenSolution() {
        String data = instruction();
        int space = data.indexOf(' ') < 0 ? data.length() : data.indexOf(' ');
        String title = PlainText.title(SlcWriter.unescape(data.substring(space)));
        return new StoredSolution(
                title, PlainText.printable(SlcWriter.unescape(data.substring(0, space))), xml.lineOfEvent());
    }

    private List<Note> note(String key, String value) {
        String plain = PlainText.of(value);
        return plain.isEmpty() ? List.of() : List.of(new Note(key, plain, line()));
    }

    @Override
    public int line() {
        return xml.line();
    }

    /** The rows of one level, and whether they stand one below the other so that cells map to the file. */
    private final class Rows {
        private final List<String> lines = new ArrayList<>();
        private int firstLine;
        private int firstColumn;
        private boolean aligned = true;
        private boolean tooLarge;

        Rows(int levelLine) {
            firstLine = levelLine;
        }

        void add(String row, int rowLine, int column) {
            if (lines.isEmpty() && !tooLarge) {
                firstLine = rowLine;
                firstColumn = column;
            }
            aligned &= column == firstColumn && rowLine == firstLine + lines.size();
            tooLarge |= lines.size() > Limits.BOARD_SIDE || row.length() > Limits.BOARD_SIDE * Limits.BOARD_SIDE;
            if (!tooLarge) {
                lines.add(row);
            }
        }

        boolean isEmpty() {
            return lines.isEmpty() && !tooLarge;
        }

        Level finish(LevelDraft draft, LevelFields fields) {
            if (isEmpty()) {
                lines.add("");
            }
            int margin = aligned && firstColumn > 0 ? firstColumn - 1 : Source.ENCODED;
            BoardGrid grid = tooLarge || ownRow.isEmpty()
                    ? new BoardGrid(tooLarge ? List.of() : lines, firstLine, margin)
                    : CellRows.ofQuoted(lines, firstLine, margin, pack.legend());
            return fields.finish(draft, ++index, grid);
        }
    }
}
