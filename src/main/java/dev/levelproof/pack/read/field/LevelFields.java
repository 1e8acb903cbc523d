package dev.levelproof.pack.read.field;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.RuleNote;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.locate.value.LevelParts;
import dev.levelproof.pack.locate.value.ListedCell;
import dev.levelproof.pack.locate.value.OutsideClaims;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the named fields or properties of one level, and reads, ignores or reports each. A reader hands it every field
 * that is no part of the board, and then lets it {@link #finish} the level.
 */
public final class LevelFields {
    private static final int MOST_REPORTED = 100;
    private static final Pattern TWO_NUMBERS = Pattern.compile("\\d[,;: ][^\\d]{0,12}\\d");
    private static final Map<String, String> UNITS =
            Map.of("push", " pushes", "move", " moves", "step", " moves", "bomb", " bombs");

    /**
     * A field that was read.
     *
     * @param role one of {@link Layout#roles}
     * @param name as the file spells it, with the path to it if it is nested
     */
    public record Field(String role, String name, Value value) {}

    private final PackSettings settings;
    private final List<Field> read = new ArrayList<>();
    private final List<Finding> faults = new ArrayList<>();
    private final List<Finding> marks = new ArrayList<>();

    public LevelFields(PackSettings settings) {
        this.settings = settings;
    }

    /** Takes a field of the level whose value is a text, number or flag. */
    public void add(String name, String text, int line) {
        add(name, new Value.Scalar(text, true, line, Value.NO_OFFSET, Value.NO_OFFSET));
    }

    /** Takes a field of the level. One that is not understood is {@code ignored-field}. */
    public void add(String name, Value value) {
        String role = FieldRoles.of(name, settings);
        if (role == null
                && settings.layout().ignores(name)
                && !settings.layout().declaresWithin(name)) {
            return;
        }
        if (role != null && !Layout.isOfBoard(role)) {
            read.add(new Field(role, name, value));
        } else if (!value.fields().isEmpty()
                && (FieldRoles.isGroup(name) || settings.layout().declaresWithin(name))) {
            value.fields().forEach((key, inner) -> add(FieldName.within(name, key), inner));
        } else if (OutsideClaims.holdsSetting(value, settings)) {
            addUnreadClaim(name, value.line());
        } else {
            addUnknown(name, value.line());
        }
    }

    /** Takes the properties that an editor keeps for a level. Those that name cells lie on the board. */
    public void addProperties(Map<String, Value> properties) {
        Value all = new Value.Group(false, List.of(), properties, 0, Value.NO_OFFSET, Value.NO_OFFSET);
        properties.forEach((name, value) -> {
            String role = FieldRoles.of(name, settings);
            String stem = name.substring(0, Math.max(name.length() - 1, 0));
            boolean pieces = role != null && Layout.isOfBoard(role);
            if ((role != null && !pieces)
                    || settings.layout().ignores(name)
                    || settings.layout().declaresWithin(name)) {
                add(name, value);
            } else if (LevelParts.isAxis(all, name, stem)) {
                addOnBoard(stem.replaceFirst("[_-]$", ""), "names a cell", value.line());
            } else if (pieces ? TWO_NUMBERS.matcher(textOf(value)).find() : isCells(value)) {
                addOnBoard(name, "lists cells", value.line());
            } else {
                add(name, value);
            }
        });
    }

    /** Two bare numbers are more often figures. */
    private static boolean isCells(Value value) {
        return ListedCell.areIn(value) && (!value.fields().isEmpty() || value.get(0) instanceof Value.Group);
    }

    /** Takes a field that is not to be read, whatever its name. It is {@code ignored-field}, unless it is ignored. */
    public void addUnknown(String name, int line) {
        if (!settings.layout().ignores(name) && marks.size() < MOST_REPORTED) {
            marks.add(IgnoredFields.mark(name, line));
        }
    }

    /**
     * Takes something that lies on the board and was not understood. It is {@code unread-field}, unless it is ignored.
     *
     * @param what follows the name in the message, as in "is a property of the tile 'ice'"
     */
    public void addOnBoard(String name, String what, int line) {
        if (!settings.layout().ignores(name)) {
            Finding fault = FieldRules.unread(name, what, line);
            if (faults.stream().noneMatch(other -> other.message().equals(fault.message()))) {
                add(fault);
            }
        }
    }

    /** Takes a field that has a par, solution or rule where none is read. It fails the level, unless it is ignored. */
    public void addUnreadClaim(String name, int line) {
        if (!settings.layout().ignores(name)) {
            add(FieldRules.unapplied(
                    name,
                    "holds a par, solution or rule in a form that is not read; make that a plain"
                            + " field of the level, or declare it with the key fields",
                    line));
        }
    }

    /** Marks the level as one that cannot be judged. */
    public void add(Finding fault) {
        if (faults.size() < MOST_REPORTED) {
            faults.add(fault);
        }
    }

    /** The fields that were read, with their places, in the order in which they were taken. */
    public List<Field> read() {
        return List.copyOf(read);
    }

    /** Gives a draft the notes and faults, and makes the level of it and a board. */
    public Level finish(LevelDraft draft, int index, BoardGrid grid) {
        notes().forEach(draft::add);
        faults.forEach(draft::add);
        return describe(draft.finish(index, grid));
    }

    /** The notes, which a level needs before its board is read. */
    public List<Note> notes() {
        List<Note> notes = new ArrayList<>();
        for (Field field : read) {
            String key = noteKeyOf(field.role());
            boolean length = field.role().equals("par") || field.role().equals("limit");
            String text = length ? lengths(field.name(), field.value()) : textOf(field.value());
            if (key != null && !text.isBlank() && !field.value().isNull()) {
                notes.add(new Note(key, PlainText.title(text), field.value().line()));
            }
        }
        return notes;
    }

    /** A level that has the {@link #notes}, with all else that the fields say of it. */
    public Level describe(Level level) {
        Level reported = withReports(level);
        List<Finding> allFaults = new ArrayList<>(reported.faults());
        List<Finding> remarks = new ArrayList<>(reported.remarks());
        List<StoredSolution> solutions = new ArrayList<>(level.solutions());
        Notation game = settings.games().of(level.game());
        for (Field field : read) {
            if (!servesIn(game, field.role())) {
                remarks.add(IgnoredFields.mark(field.name(), field.value().line()));
            } else if (field.role().equals("solution") && !field.value().isNull()) {
                addSolutions(field.value(), solutions, allFaults);
            }
        }
        String title = title();
        return level.withTitle(title.isEmpty() ? level.title() : title)
                .withSolutions(solutions)
                .withFaults(allFaults)
                .withRemarks(remarks);
    }

    /** As {@link #describe}, where the fields stand beside several levels: a title, id or solution is none's. */
    public Level describeOneOfMany(Level level) {
        List<Note> notes = new ArrayList<>(level.notes());
        notes.removeAll(notes().stream().filter(note -> note.key().equals("Id")).toList());
        read.stream()
                .filter(field -> field.role().equals("solution"))
                .forEach(field -> addUnknown(field.name(), field.value().line()));
        return withReports(level.withNotes(notes));
    }

    private Level withReports(Level level) {
        return level.withFaults(Stream.concat(level.faults().stream(), faults.stream())
                        .distinct()
                        .toList())
                .withRemarks(
                        Stream.concat(level.remarks().stream(), marks.stream()).toList());
    }

    /** A {@code title} goes before a {@code name}. */
    private String title() {
        String title = "";
        for (Field field : read) {
            if (field.role().equals("title")
                    && !field.value().isNull()
                    && (title.isEmpty() || FieldName.normal(field.name()).endsWith("title"))) {
                Value value = field.value();
                // A title in several languages goes by the first.
                String text = PlainText.title(
                        textOf(value.fields().isEmpty() ? value : value.items().get(0)));
                title = text.isEmpty() ? title : text;
            }
        }
        return title;
    }

    /** Whether a role means anything in a game: {@code bombs} does not in Sokoban. */
    private boolean servesIn(Notation game, String role) {
        if (role.equals("solution")) {
            return !game.moveLetters().isEmpty();
        }
        return settings.games().ruleNote(role) == null
                || game.ruleNotes().stream().anyMatch(note -> note.key().equalsIgnoreCase(role));
    }

    private @Nullable String noteKeyOf(String role) {
        RuleNote note = settings.games().judgingNotes().get(role);
        return note != null ? note.key() : role.equals("author") ? "Author" : null;
    }

    private static void addSolutions(Value value, List<StoredSolution> solutions, List<Finding> faults) {
        try {
            solutions.addAll(SpeltMoves.solutionsIn(value));
        } catch (LimitExceeded e) {
            faults.add(LevelDraft.TOO_LARGE.findingAtLine(value.line(), BrokenFile.reason(e)));
        }
    }

    /** The figures of a par or limit. A bare number has the unit that its name holds, as in {@code parPushes}. */
    private static String lengths(String name, Value value) {
        if (!value.fields().isEmpty()) {
            return value.fields().entrySet().stream()
                    .map(field -> lengths(name + "." + field.getKey(), field.getValue()))
                    .filter(figure -> !figure.isEmpty())
                    .collect(Collectors.joining(", "));
        }
        if (value.isList()) {
            return value.items().stream().map(item -> lengths(name, item)).collect(Collectors.joining(", "));
        }
        String figure = value.text().strip().replaceFirst("^(\\d+)\\.0$", "$1");
        String normal = FieldName.normal(name);
        int last = -1;
        String unit = "";
        for (Map.Entry<String, String> word : UNITS.entrySet()) {
            if (normal.lastIndexOf(word.getKey()) > last) {
                last = normal.lastIndexOf(word.getKey());
                unit = word.getValue();
            }
        }
        return figure.matches("\\d+") ? figure + unit : figure;
    }

    /** A list is its members with commas between. A map keeps its keys, so that it is not mistaken for a list. */
    static String textOf(Value value) {
        if (!value.fields().isEmpty()) {
            return value.fields().entrySet().stream()
                    .map(field -> field.getKey() + ": " + textOf(field.getValue()))
                    .collect(Collectors.joining(", "));
        }
        return value.items().isEmpty()
                ? value.text()
                : value.items().stream().map(LevelFields::textOf).collect(Collectors.joining(", "));
    }
}
