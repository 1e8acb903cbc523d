package dev.levelproof.edit;

import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.engine.Figures;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.read.field.SpeltMoves;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the changes to a level into patches to its fields, spelt as the pack spells them. */
final class FieldPatches {
    private static final String SOLUTION = "solution";
    private static final String PAR = "par";

    /** An editor writes a whole number so in a field for fractions. */
    private static final Pattern WHOLE_FRACTION = Pattern.compile("\\s*+\\d++\\.0\\s*+");

    private final FieldForm form;
    private final PackSettings settings;
    private final boolean marksPushes;

    /** For each role, the first field in the pack that has it and, if any does, a value. */
    private final Map<String, LevelFields.Field> models;

    /** A solution of the pack that is written in keys other than LURD, which its game would then expect of all. */
    private final @Nullable StoredSolution otherKeys;

    FieldPatches(
            FieldForm form,
            PackSettings settings,
            Map<String, LevelFields.Field> models,
            boolean marksPushes,
            @Nullable StoredSolution otherKeys) {
        this.otherKeys = otherKeys;
        this.form = form;
        this.settings = settings;
        this.models = models;
        this.marksPushes = marksPushes;
    }

    /** Throws if the level must be left as it is. */
    List<FieldFile.Patch> of(int level, List<LevelEdit.Change> changes) throws NotEditable {
        Map<LevelFields.Field, Map<Value, FieldText>> values = new LinkedHashMap<>();
        List<FieldFile.Patch> patches = new ArrayList<>();
        for (LevelEdit.Change change : changes) {
            if (change instanceof LevelEdit.SetFigures set) {
                for (LevelFields.Field field : holding(level, PAR, set.note())) {
                    setFigures(field.value(), 0, set.figures(), within(field, values));
                }
            } else if (change instanceof LevelEdit.SetNote set) {
                for (LevelFields.Field field : holding(level, roleOf(set.note().key()), set.note())) {
                    within(field, values).put(scalar(field), FieldText.of(set.value()));
                }
            } else if (change instanceof LevelEdit.ReplaceMoves replace) {
                requireLurd();
                replaceMoves(level, replace, values);
            } else if (change instanceof LevelEdit.AddNote add) {
                patches.addAll(add(level, roleOf(add.key()), add.value()));
            } else if (change instanceof LevelEdit.AddMoves add) {
                requireLurd();
                patches.addAll(add(level, SOLUTION, add.solution().text()));
            }
        }
        for (Map.Entry<LevelFields.Field, Map<Value, FieldText>> field : values.entrySet()) {
            patches.addAll(form.replace(level, field.getKey(), field.getValue()));
        }
        return patches;
    }

    private void requireLurd() throws NotEditable {
        if (otherKeys != null) {
            throw new NotEditable("the solution on line " + otherKeys.line() + " is written in other keys than l, u, r"
                    + " and d, so the game might misread a new one; spell the solutions in those, or give --pars");
        }
    }

    private static Map<Value, FieldText> within(
            LevelFields.Field field, Map<LevelFields.Field, Map<Value, FieldText>> values) {
        return values.computeIfAbsent(field, unused -> new LinkedHashMap<>());
    }

    private static String roleOf(String noteKey) {
        return noteKey.toLowerCase(Locale.ROOT);
    }

    private List<LevelFields.Field> withRole(int level, String role) throws NotEditable {
        return form.fieldsOf(level).stream()
                .filter(field -> field.role().equals(role))
                .toList();
    }

    /** The fields from which a note was read. */
    private List<LevelFields.Field> holding(int level, String role, Note note) throws NotEditable {
        List<LevelFields.Field> fields = new ArrayList<>(withRole(level, role));
        fields.removeIf(field -> {
            LevelFields alone = new LevelFields(settings);
            alone.add(field.name(), field.value());
            return alone.notes().stream().noneMatch(read -> read.value().equals(note.value()));
        });
        if (fields.isEmpty()) {
            throw notItsOwn(role, note.line());
        }
        return fields;
    }

    private static NotEditable notItsOwn(String role, int line) {
        return new NotEditable("the " + role + " on line " + line + " is no field of this level alone; give the level"
                + " its own, or mend it by hand");
    }

    private static Value scalar(LevelFields.Field field) throws NotEditable {
        if (field.value() instanceof Value.Scalar) {
            return field.value();
        }
        throw new NotEditable("its field '" + field.name() + "' is no string; make it one, or mend it by hand");
    }

    /** Gives the place of the figure that follows the value. */
    private static int setFigures(Value value, int first, Map<Integer, Integer> figures, Map<Value, FieldText> into) {
        int next = first;
        for (Value item : value.items()) {
            next = setFigures(item, next, figures, into);
        }
        String old = value.text();
        long count = WHOLE_FRACTION.matcher(old).matches()
                ? 1
                : Figures.FIGURE.matcher(old).results().count();
        Map<Integer, Integer> own = new HashMap<>();
        for (int place = 0; place < count; place++, next++) {
            if (figures.containsKey(next)) {
                own.put(place, figures.get(next));
            }
        }
        if (!own.isEmpty()) {
            into.put(value, FieldText.of(Figures.set(old, own)));
        }
        return next;
    }

    private void replaceMoves(
            int level, LevelEdit.ReplaceMoves replace, Map<LevelFields.Field, Map<Value, FieldText>> values)
            throws NotEditable {
        StoredSolution stale = replace.stale();
        boolean hasActionKey = settings.legend().objects() != null;
        if (!stale.moves().matches(hasActionKey ? "(?i)[lurdx]*+" : "(?i)[lurd]*+")) {
            throw new NotEditable("the solution on line " + stale.line() + " holds more than moves, and would be lost;"
                    + " empty it, or move its words to another field");
        }
        boolean found = false;
        for (LevelFields.Field field : withRole(level, SOLUTION)) {
            for (Value place : SpeltMoves.placesIn(field.value())) {
                if (SpeltMoves.spells(place, stale.moves())) {
                    if (commentOf(place).strip().contains("\n")) {
                        throw new NotEditable("the solution on line " + stale.line()
                                + " has comments between its moves, which would be lost; empty it");
                    }
                    within(field, values).put(place, respelt(place, replace));
                    for (LevelFields.Field count : countsBeside(place, field.value())) {
                        recount(count, replace)
                                .ifPresent(text -> within(field, values).put(count.value(), text));
                    }
                    found = true;
                }
            }
        }
        if (!found) {
            throw notItsOwn(SOLUTION, stale.line());
        }
        for (LevelFields.Field count : form.countsOf(level)) {
            recount(count, replace).ifPresent(text -> within(count, values).put(count.value(), text));
        }
    }

    /** The counts in the map that holds some moves, as in <code>{"moves": "rR", "pushes": 1}</code>. */
    private List<LevelFields.Field> countsBeside(Value moves, Value within) {
        return within.fields().containsValue(moves)
                ? FieldForm.counts(within.fields(), settings)
                : within.items().stream()
                        .flatMap(item -> countsBeside(moves, item).stream())
                        .toList();
    }

    /** Empty unless the figure counted the old moves, and the new ones differ in it. */
    private static Optional<FieldText> recount(LevelFields.Field count, LevelEdit.ReplaceMoves replace) {
        String old = count.value().text();
        return replace.solution().units().stream()
                .filter(unit -> unit.id().equals(count.role()))
                .map(unit -> replace.engine().recountNote(old, unit, replace.stale(), replace.solution()))
                .filter(figure -> !figure.equals(old))
                .map(FieldText::of)
                .findFirst();
    }

    /** A comment behind the moves stays, with its figures counted again. */
    private FieldText respelt(Value old, LevelEdit.ReplaceMoves replace) {
        FieldText moves =
                new MoveSpelling(old, marksPushes).spell(replace.solution().text());
        return moves.isList()
                ? moves
                : FieldText.of(moves.text()
                        + replace.engine().recountHeading(commentOf(old), replace.stale(), replace.solution()));
    }

    private static String commentOf(Value moves) {
        return moves.text()
                .substring(
                        SpeltMoves.withoutComment(moves.text()).stripTrailing().length());
    }

    /** Fills the level's empty field, or else adds one like those of the other levels. */
    private List<FieldFile.Patch> add(int level, String role, String text) throws NotEditable {
        if (!Layout.roles(settings.games()).contains(role)) {
            throw new NotEditable(
                    "no field is read as its " + role + "; 'levelproof export' writes a pack that has it");
        }
        LevelFields.Field model = models.get(role);
        for (LevelFields.Field own : withRole(level, role)) {
            Value empty = role.equals(SOLUTION) ? SpeltMoves.movesOf(own.value()) : scalar(own);
            if (!empty.isBlank() || !empty.fields().isEmpty()) {
                throw new NotEditable("its field '" + own.name() + "' holds something else, which would be lost");
            }
            return form.replace(level, own, Map.of(empty, spelt(role, text, own.name(), empty)));
        }
        LevelFields.Field title = withRole(level, "title").stream().findFirst().orElse(null);
        String usual = title == null
                ? role
                : MoveSpelling.inCaseOf(title.name().substring(title.name().lastIndexOf('.') + 1), role);
        String name = settings.layout().fields().getOrDefault(role, model == null ? usual : model.name());
        if (!role.equals(FieldRoles.of(name, settings))) {
            throw FieldForm.taken(name);
        }
        Value like = model == null ? Value.Scalar.NONE : model.value();
        Value quoted = !like.isBlank() ? like : title == null ? null : title.value();
        return form.add(level, name, spelt(role, text, name, like), quoted);
    }

    /** The text for a field that has, or whose neighbours have, a value of this shape. */
    private FieldText spelt(String role, String text, String name, Value shape) {
        if (!role.equals(SOLUTION)) {
            return FieldText.of(text);
        }
        LevelFields.Field model = models.get(role);
        Value place = model == null
                ? null
                : SpeltMoves.placesIn(model.value()).stream()
                        .filter(moves -> !moves.isBlank())
                        .findFirst()
                        .orElse(null);
        boolean several = place == null ? FieldName.normal(name).endsWith("solutions") : !place.isList();
        FieldText moves =
                new MoveSpelling(place != null ? place : several ? Value.Scalar.NONE : shape, marksPushes).spell(text);
        if (moves.isList()) {
            return shape.isList() || shape.isNull() ? moves : FieldText.of(String.join(" ", moves.items()));
        }
        return new FieldText(moves.items(), shape.isList() || (several && place == null && shape.isNull()));
    }
}
