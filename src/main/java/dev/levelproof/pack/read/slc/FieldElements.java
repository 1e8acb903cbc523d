package dev.levelproof.pack.read.slc;

import dev.levelproof.pack.parse.xml.XmlCursor;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.FieldRoles;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;

/** Reads the attributes and elements of a level as its fields. */
final class FieldElements {
    private final XmlCursor xml;
    private final PackContext pack;
    private final SlcDialect dialect;
    private final ElementText texts;

    /** In a property list, the name that a {@code key} has given to the next element of the level. */
    private String key = "";

    FieldElements(SlcDialect dialect, ElementText texts) {
        this.xml = dialect.xml();
        this.pack = dialect.pack();
        this.dialect = dialect;
        this.texts = texts;
    }

    void readAttributes(LevelFields fields, Set<String> known, String prefix) {
        for (int i = 0; i < xml.event().getAttributeCount(); i++) {
            String name = xml.event().getAttributeLocalName(i);
            if (known.contains(name.toLowerCase(Locale.ROOT)) || name.equals("space") || name.equals("xml:space")) {
                continue;
            }
            if (prefix.isEmpty()) {
                fields.add(name, xml.event().getAttributeValue(i), xml.line());
            } else {
                fields.addUnknown(prefix + name, xml.line());
            }
        }
    }

    /** An element of a level is a field of it, unless it holds rows or names a cell. */
    void readElement(LevelFields fields, TextRows board, ElementRows rows) throws IOException {
        if (xml.isNamed("key") && dialect.levelName().equals("dict")) {
            key = texts.read().strip();
            return;
        }
        String name = fieldName();
        int line = xml.line();
        boolean placed = dialect.namesCell();
        if (!placed && FieldRoles.isGroup(name) && !pack.settings().layout().ignores(name)) {
            readGroup(name, fields, board, rows);
            return;
        }
        String value = xml.attribute("value");
        Map<String, String> attributes = new LinkedHashMap<>();
        for (int i = 0; i < xml.event().getAttributeCount(); i++) {
            attributes.put(xml.event().getAttributeLocalName(i), xml.event().getAttributeValue(i));
        }
        boolean claiming = dialect.hasClaimingAttribute();
        int rowsBefore = rows.count();
        String whole = texts.read(rows.isEmpty() && dialect.hasOwnRows() ? rows : null);
        String text = whole.strip();
        placed |= texts.namedCell();
        if (rows.count() > rowsBefore && text.isEmpty()) {
            attributes.forEach((its, attribute) -> addOfBoard(fields, its, attribute, line));
        } else if (dialect.isOwn() && !placed && board.isBlank() && TextRows.startsBoard(text)) {
            board.add(whole, line);
            attributes.forEach((its, attribute) -> addOfBoard(fields, its, attribute, line));
        } else if (placed || (text.contains("#") && text.endsWith("#"))) {
            fields.addOnBoard(name, placed ? "names a cell" : "holds a row", line);
        } else if (claiming
                || texts.madeClaim()
                || (dialect.isClaim(name)
                        && (text.contains("<") || (text.isEmpty() && value.isEmpty() && !attributes.isEmpty())))) {
            fields.addUnreadClaim(name, line);
        } else if (text.contains("<") || (text.isEmpty() && value.isEmpty())) {
            fields.addUnknown(name, line);
        } else {
            String given = text.isEmpty() ? value : text;
            String unit = dialect.isClaim(name) && given.matches("\\d++") ? attributes.getOrDefault("unit", "") : "";
            fields.add(name, (given + " " + unit).strip(), line);
        }
    }

    private String fieldName() {
        String name = key.isEmpty() ? xml.event().getLocalName() : key;
        key = "";
        String given = xml.attribute("name").isEmpty() ? xml.attribute("key") : xml.attribute("name");
        return !given.isEmpty() && name.matches("(?i)property|prop|param|field|attribute|entry|setting") ? given : name;
    }

    /** The attributes and elements of one such as {@code meta} are the level's own. */
    private void readGroup(String name, LevelFields fields, TextRows board, ElementRows rows) throws IOException {
        readAttributes(fields, Set.of(), "");
        int outside = xml.depth() - 1;
        while (xml.depth() > outside) {
            int event = xml.advance();
            if (event == XMLStreamConstants.START_ELEMENT) {
                readElement(fields, board, rows);
            } else if (event == XMLStreamConstants.CHARACTERS
                    && !xml.event().getText().isBlank()) {
                fields.addUnknown(name, xml.line());
            }
        }
    }

    /** An attribute of the element that holds the board is the level's. */
    private static void addOfBoard(LevelFields fields, String name, String value, int line) {
        if (!name.matches("(?i)width|height|(?:xml:)?space")) {
            fields.add(name, value, line);
        }
    }
}
