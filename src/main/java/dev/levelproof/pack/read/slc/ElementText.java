package dev.levelproof.pack.read.slc;

import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.parse.xml.XmlCursor;
import java.io.IOException;
import javax.xml.stream.XMLStreamConstants;
import org.jspecify.annotations.Nullable;

/** Reads the text of an element, and notes what the elements inside it might have meant. */
final class ElementText {
    private final XmlCursor xml;
    private final SlcDialect dialect;
    private boolean namedCell;
    private boolean madeClaim;

    ElementText(SlcDialect dialect) {
        this.xml = dialect.xml();
        this.dialect = dialect;
    }

    String read() throws IOException {
        return read(null);
    }

    /**
     * The text of an element. An entity that XML does not define stays as it was written.
     *
     * @param rows takes the rows in the element, if it may hold the board
     */
    String read(@Nullable ElementRows rows) throws IOException {
        StringBuilder row = new StringBuilder();
        namedCell = false;
        madeClaim = false;
        int outside = xml.depth() - 1;
        while (xml.depth() > outside) {
            String text = switch (xml.advance()) {
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    xml.event().getText();
                case XMLStreamConstants.ENTITY_REFERENCE -> entity();
                case XMLStreamConstants.START_ELEMENT -> {
                    if (rows == null || !dialect.isAtRow()) {
                        namedCell |= dialect.namesCell();
                        madeClaim |= dialect.isClaim(xml.event().getLocalName()) || dialect.hasClaimingAttribute();
                        yield "<";
                    }
                    int line = xml.line();
                    int column = xml.column();
                    rows.add(read(), line, column);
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

    String entity() {
        return xml.event().getLocalName().equals("nbsp")
                ? " "
                : "&" + xml.event().getLocalName() + ";";
    }

    /** Whether an element inside the text that was read last names a cell. */
    boolean namedCell() {
        return namedCell;
    }

    /** Whether an element inside that text, or one of its attributes, is named as a par, solution or rule. */
    boolean madeClaim() {
        return madeClaim;
    }
}
