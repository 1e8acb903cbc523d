package dev.levelproof.pack.slc;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.draft.BoardGrid;
import dev.levelproof.pack.draft.LevelDraft;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.draft.ProseLine;
import dev.levelproof.pack.draft.SymbolTable;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.XmlBody;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads SLC, the XML format: {@code Level} elements that hold one {@code L} element a row. */
final class SlcReader implements LevelReader {
    private static final String PARSER_PREAMBLE = "Message: ";

    private final XmlBody body;
    private final XMLStreamReader xml;
    private final PackContext pack;

    private List<Note> packNotes = List.of();
    private int depth;
    private int index;
    private int line = 1;

    private SlcReader(XmlBody body, XMLStreamReader xml, PackContext pack) {
        this.body = body;
        this.xml = xml;
        this.pack = pack;
    }

    static LevelReader open(Reader text, PackContext pack) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        // Files use the xsi prefix without declaring it.
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // The JDK counts each &amp; and &quot; towards a total that a long pack would pass.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        XmlBody body = new XmlBody(text);
        try {
            return new SlcReader(body, factory.createXMLStreamReader(body), pack);
        } catch (XMLStreamException e) {
            throw failure(e, body.lineInFile(1));
        }
    }

    @Override
    public @Nullable Level next() throws IOException {
        try {
            while (xml.hasNext()) {
                if (advance() != XMLStreamConstants.START_ELEMENT) {
                    continue;
                }
                if (isNamed("Level")) {
                    return readLevel();
                }
                if (isNamed("L")) {
                    throw new IOException("line " + line + " has a row outside any <Level>");
                }
                if (isNamed("LevelCollection")) {
                    packNotes = author();
                }
            }
            return null;
        } catch (XMLStreamException e) {
            line = e.getLocation() == null
                    ? line
                    : Math.max(line, body.lineInFile(e.getLocation().getLineNumber()));
            throw failure(e, line);
        }
    }

    private static IOException failure(XMLStreamException e, int line) {
        if (e.getNestedException() instanceof IOException beneath) {
            return beneath;
        }
        String message = String.valueOf(e.getMessage());
        int preamble = message.indexOf(PARSER_PREAMBLE);
        String reason = preamble < 0 ? message : message.substring(preamble + PARSER_PREAMBLE.length());
        return new IOException("the XML is damaged on line " + line + ": " + reason, e);
    }

    private int advance() throws XMLStreamException, LimitExceeded {
        int event = xml.next();
        if (event == XMLStreamConstants.START_ELEMENT) {
            line = body.lineInFile(xml.getLocation().getLineNumber());
            if (++depth > Limits.XML_DEPTH) {
                throw new LimitExceeded("XML elements may nest " + Limits.XML_DEPTH + " deep at most");
            }
        } else if (event == XMLStreamConstants.END_ELEMENT) {
            depth--;
        }
        return event;
    }

    private Level readLevel() throws XMLStreamException, IOException {
        LevelDraft draft = new LevelDraft(pack);
        draft.setTitle(attribute("Id"));
        author().forEach(draft::add);
        Rows rows = new Rows(line);
        int outside = depth - 1;
        while (depth > outside) {
            int event = advance();
            if (event == XMLStreamConstants.START_ELEMENT && isNamed("L")) {
                Location start = xml.getLocation();
                int column = body.columnInFile(start.getLineNumber(), start.getColumnNumber());
                int rowLine = line;
                String row = readRow();
                SymbolTable legend = pack.legend();
                rows.add(legend == null ? row : legend.translate(row), rowLine, column);
            } else if (event == XMLStreamConstants.START_ELEMENT && isNamed("Level")) {
                throw new IOException("line " + line + " opens a <Level> inside another");
            } else if (event == XMLStreamConstants.PROCESSING_INSTRUCTION) {
                readExtra(draft);
            } else if (event == XMLStreamConstants.CHARACTERS
                    && xml.getText().indexOf('#') >= 0
                    && depth == outside + 1) {
                throw new IOException("the <Level> near line " + line + " has a row outside any <L>");
            }
        }
        body.levelEnded();
        draft.inherit(packNotes);
        return rows.finish(draft);
    }

    /** The text of an {@code L} element. An entity that XML does not define stays as it was written. */
    private String readRow() throws XMLStreamException, LimitExceeded {
        StringBuilder row = new StringBuilder();
        int outside = depth - 1;
        while (depth > outside) {
            String text = switch (advance()) {
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> xml.getText();
                case XMLStreamConstants.ENTITY_REFERENCE ->
                    xml.getLocalName().equals("nbsp") ? " " : "&" + xml.getLocalName() + ";";
                case XMLStreamConstants.START_ELEMENT -> "<";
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

    /** Reads a note or solution that {@link SlcWriter} has put where other programs pass over it. */
    private void readExtra(LevelDraft draft) {
        int at = body.lineInFile(xml.getLocation().getLineNumber());
        String data = xml.getPIData() == null ? "" : xml.getPIData();
        if (xml.getPITarget().equals(SlcWriter.NOTE)) {
            ProseLine note = ProseLine.of(at, SlcWriter.unescape(data));
            if (note.isNote()) {
                draft.add(note.toNote());
            }
        } else if (xml.getPITarget().equals(SlcWriter.SOLUTION)) {
            int space = data.indexOf(' ') < 0 ? data.length() : data.indexOf(' ');
            String title = PlainText.title(SlcWriter.unescape(data.substring(space)));
            draft.add(new StoredSolution(title, PlainText.printable(SlcWriter.unescape(data.substring(0, space))), at));
        }
    }

    private List<Note> author() {
        String copyright = PlainText.of(attribute("Copyright"));
        return copyright.isEmpty() ? List.of() : List.of(new Note("Author", copyright, line));
    }

    private String attribute(String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equalsIgnoreCase(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return "";
    }

    private boolean isNamed(String name) {
        String tag = xml.getLocalName();
        return tag.substring(tag.indexOf(':') + 1).equalsIgnoreCase(name);
    }

    @Override
    public int line() {
        return line;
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

        Level finish(LevelDraft draft) {
            if (lines.isEmpty() && !tooLarge) {
                lines.add("");
            }
            int margin = aligned && firstColumn > 0 ? firstColumn - 1 : Source.ENCODED;
            return draft.finish(++index, new BoardGrid(tooLarge ? List.of() : lines, firstLine, margin));
        }
    }
}
