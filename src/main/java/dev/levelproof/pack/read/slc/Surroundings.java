package dev.levelproof.pack.read.slc;

import dev.levelproof.level.Note;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.xml.XmlCursor;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The open elements around the levels of an XML file. What they say holds for the levels in them, or is reported. */
final class Surroundings {
    private static final Pattern DESCRIBING =
            Pattern.compile("(?i)id|name|title|copyright|maxwidth|maxheight|version|xml.*|xsi:.*|.*schemaLocation");
    private static final int MOST_FIELDS = 100;

    private record Field(String name, String text, int line, boolean namesCell) {
        Field(String name, String text, int line) {
            this(name, text, line, false);
        }
    }

    private static final class Open {
        final String name;
        final int line;
        final List<Field> fields = new ArrayList<>();
        final StringBuilder text = new StringBuilder();
        boolean holdsLevels;

        Open(String name, int line) {
            this.name = name;
            this.line = line;
        }
    }

    private final PackSettings settings;

    /** Innermost first. */
    private final Deque<Open> open = new ArrayDeque<>();

    Surroundings(PackSettings settings) {
        this.settings = settings;
    }

    /** Takes the start of an element that is no level. */
    void enter(XmlCursor xml) {
        Open element = new Open(xml.event().getLocalName(), xml.line());
        for (int i = 0; i < Math.min(xml.event().getAttributeCount(), MOST_FIELDS); i++) {
            String name = xml.event().getAttributeLocalName(i);
            if (!DESCRIBING.matcher(name).matches()
                    && !"xmlns".equals(xml.event().getAttributePrefix(i))) {
                element.fields.add(new Field(name, xml.event().getAttributeValue(i), xml.line()));
            }
        }
        open.push(element);
    }

    void addText(String text) {
        Open element = open.peek();
        if (element != null && element.text.length() < Limits.TITLE_LENGTH) {
            element.text.append(text.strip());
        }
    }

    /** Takes the end of an element. Gives a failure if it bears on levels that have been read without it. */
    @Nullable
    IOException leave() {
        Open element = open.pop();
        Open parent = open.peek();
        if (parent == null || element.holdsLevels) {
            return null;
        }
        List<Field> claims = new ArrayList<>();
        element.fields.stream().filter(field -> isOfOneLevel(field.name())).forEach(claims::add);
        String text = element.fields.stream()
                .filter(field -> field.name().equalsIgnoreCase("value"))
                .map(Field::text)
                .findFirst()
                .orElse(element.text.toString());
        if (isOfOneLevel(element.name) || (isRule(element.name) && !text.isEmpty())) {
            claims.add(0, new Field(element.name, text, element.line));
        }
        if (namesCell(element)) {
            claims.add(new Field(element.name, text, element.line, true));
        }
        if (claims.isEmpty() || settings.layout().ignores(element.name)) {
            return null;
        }
        if (parent.holdsLevels) {
            return new IOException("'" + claims.get(0).name() + "' follows the levels that it may bear on; put it"
                    + " into each level, or name it under ignore in levelproof.toml");
        }
        if (parent.fields.size() < 2 * MOST_FIELDS) {
            parent.fields.add(claims.get(0));
        }
        return null;
    }

    /** Reports to a level what cannot be read for it, and gives the notes that hold for it, the innermost last. */
    List<Note> applyTo(LevelFields level) {
        LevelFields rules = new LevelFields(settings);
        for (Iterator<Open> inward = open.descendingIterator(); inward.hasNext(); ) {
            Open element = inward.next();
            element.holdsLevels = true;
            for (Field field : element.fields) {
                String role = FieldRoles.of(field.name(), settings);
                if (role != null && FieldRoles.isInherited(role, settings)) {
                    rules.add(field.name(), field.text(), field.line());
                } else if (field.namesCell() || isOfOneLevel(field.name())) {
                    level.add(FieldRules.unapplied(field.name(), FieldRules.OUTSIDE_LEVELS, field.line()));
                } else {
                    level.addUnknown(field.name(), field.line());
                }
            }
        }
        return rules.notes();
    }

    /** Whether an element has an x and a y small enough for a board, or holds one that has. */
    private static boolean namesCell(Open element) {
        long axes = element.fields.stream()
                .filter(field ->
                        field.name().matches("(?i)[xy]") && field.text().matches("[12]?\\d"))
                .count();
        boolean sized = element.fields.stream().anyMatch(field -> field.name().matches("(?i)w|width"));
        return (axes == 2 && !sized) || element.fields.stream().anyMatch(Field::namesCell);
    }

    private boolean isRule(String name) {
        String role = FieldRoles.of(name, settings);
        return role != null
                && settings.games().judgingNotes().containsKey(role)
                && FieldRoles.isInherited(role, settings);
    }

    private boolean isOfOneLevel(String name) {
        return !settings.layout().ignores(name)
                && (FieldRoles.isOfOneLevel(FieldRoles.of(name, settings))
                        || FieldRoles.isOfOneLevel(FieldRoles.of(name.replaceFirst("(?i)s$", ""), settings)));
    }
}
