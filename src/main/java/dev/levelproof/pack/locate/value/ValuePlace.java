package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.LevelPointer;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Where a value stands in a file.
 *
 * @param steps the keys that lead to it, with {@link LevelPointer#EVERY} for an index or a numbered key
 * @param inherited the fields of the maps around it that bear on all levels in them, the outermost first
 * @param unread the fields of those maps that may bear on the levels, and are only reported
 * @param unapplied what keeps the levels from being judged. A list of pars is among it until it is shared out
 */
public record ValuePlace(
        List<String> steps, List<NamedValue> inherited, List<NamedValue> unread, List<Unapplied> unapplied) {
    static final ValuePlace ROOT = new ValuePlace(List.of(), List.of(), List.of(), List.of());

    private static final int MOST_INHERITED = 100;

    ValuePlace enter(String step) {
        List<String> longer = new ArrayList<>(steps);
        longer.add(step);
        return new ValuePlace(longer, inherited, unread, unapplied);
    }

    ValuePlace with(Unapplied more) {
        return new ValuePlace(
                steps,
                inherited,
                unread,
                Stream.concat(unapplied.stream(), Stream.of(more)).toList());
    }

    boolean has(Unapplied wanted) {
        return unapplied.stream()
                .anyMatch(other -> other.field().value() == wanted.field().value());
    }

    ValuePlace without(Unapplied applied) {
        return new ValuePlace(
                steps,
                inherited,
                unread,
                unapplied.stream()
                        .filter(other ->
                                other.field().value() != applied.field().value())
                        .toList());
    }

    /** This place, with what the map that stands there says of all the levels in it. */
    ValuePlace inheriting(Value map, PackSettings settings) {
        List<NamedValue> all = new ArrayList<>(inherited);
        List<NamedValue> others = new ArrayList<>(unread);
        List<Unapplied> lists = new ArrayList<>(unapplied);
        addInherited("", map, settings, all, others, lists);
        return all.size() == inherited.size() && others.size() == unread.size() && lists.size() == unapplied.size()
                ? this
                : new ValuePlace(steps, all, others, lists);
    }

    /** This place, with the unread fields of another but for those whose values a level has taken as its own. */
    ValuePlace withUnreadOf(ValuePlace other, Value level) {
        List<NamedValue> rest = other.unread.stream()
                .filter(field -> level.items().stream().noneMatch(own -> own == field.value()))
                .toList();
        List<Unapplied> open = other.unapplied.stream()
                .filter(claim -> level.items().stream()
                        .noneMatch(own -> own == claim.field().value()))
                .toList();
        return new ValuePlace(steps, inherited, rest, open);
    }

    private static void addInherited(
            String path,
            Value map,
            PackSettings settings,
            List<NamedValue> all,
            List<NamedValue> unread,
            List<Unapplied> lists) {
        boolean variables = map instanceof Value.Group group && group.shape() == Value.Shape.BLOCK;
        Set<String> repeated = new HashSet<>();
        map.fields().forEach((key, value) -> {
            String name = FieldName.within(path, key);
            String role = FieldRoles.of(name, settings);
            Unapplied claim = variables
                    ? OutsideClaims.ofVariable(name, value, settings)
                    : OutsideClaims.ofField(name, value, settings);
            if (lists.size() < MOST_INHERITED && ParallelLists.entryName(name, value, variables, settings) != null) {
                lists.add(new Unapplied(
                        new NamedValue(name, value),
                        "cannot be matched with levels that are read one at a time; put each entry into its level"));
            } else if (role == null
                    && !variables
                    && !value.isList()
                    && FieldRoles.isGroup(name)
                    && !settings.layout().ignores(name)) {
                addInherited(name, value, settings, all, unread, lists);
            } else if (role != null
                    && all.size() < MOST_INHERITED
                    && (FieldRoles.isInherited(role, settings) || (role.equals("par") && path.equals("defaults")))
                    && !name.contains("[")
                    && (variables ? isSettingOfAll(name, value, settings) : isPlain(value))) {
                all.add(new NamedValue(name, value));
            } else if (claim != null && lists.size() < MOST_INHERITED && !isTemplate(value, map, repeated)) {
                lists.add(claim);
            } else if (unread.size() < MOST_INHERITED
                    && !value.isBlank()
                    && (variables
                            ? OutsideClaims.listsCellsOfBoard(value)
                            : mayBearOnPlay(name, value, map) && !isTemplate(value, map, repeated))) {
                unread.add(new NamedValue(name, value));
            }
        });
        if (variables) {
            OutsideClaims.addNested(map, settings, claim -> {
                if (lists.size() < MOST_INHERITED) {
                    lists.add(claim);
                }
            });
        }
    }

    /** Whether YAML's aliases repeat each field of a map elsewhere. {@code repeated} keeps those that they repeat. */
    private static boolean isTemplate(Value template, Value map, Set<String> repeated) {
        if (template.start() == Value.NO_OFFSET || template.fields().isEmpty()) {
            return false;
        }
        if (repeated.add("")) {
            addRepeated(map, repeated);
        }
        return template.fields().entrySet().stream()
                .allMatch(field -> repeated.contains(
                                field.getKey() + ":" + field.getValue().text())
                        || isTemplate(field.getValue(), map, repeated));
    }

    private static void addRepeated(Value group, Set<String> repeated) {
        group.fields().forEach((key, value) -> {
            if (value instanceof Value.Scalar && value.start() == Value.NO_OFFSET) {
                repeated.add(key + ":" + value.text());
            }
        });
        group.items().forEach(item -> addRepeated(item, repeated));
    }

    /** A limit holds for all boards where it is named as a constant. Any other may be set anew for each level. */
    private static boolean isSettingOfAll(String name, Value value, PackSettings settings) {
        return LevelParts.isSetting(name, value, settings)
                || (LevelParts.isLength(name, value, settings) && name.chars().noneMatch(Character::isLowerCase));
    }

    /** Whether a field beside some levels, which is not read for them, is to be reported. */
    private static boolean mayBearOnPlay(String name, Value value, Value map) {
        return listsCells(value)
                || runsBesideLevels(value, map)
                || (value.text().equals("true") && !ValueKinds.describesFile(name));
    }

    private static boolean listsCells(Value value) {
        return value.get(0) instanceof Value.Group && ListedCell.areIn(value);
    }

    /** Whether a list of numbers or words, such as {@code pars}, has one for each member of a list beside it. */
    private static boolean runsBesideLevels(Value list, Value map) {
        return list.isList()
                && list.items().size() > 1
                && list.items().stream().allMatch(item -> item instanceof Value.Scalar && !Rows.isText(item))
                && map.items().stream()
                        .limit(MOST_INHERITED)
                        .anyMatch(other -> other.isList()
                                && other.items().size() == list.items().size()
                                && (other.get(0) instanceof Value.Group || Rows.isText(other.get(0))));
    }

    /** A map under a key such as {@code game} holds the game, and does not name it. */
    private static boolean isPlain(Value value) {
        return !value.isBlank()
                && value.fields().isEmpty()
                && !value.text().contains("\n")
                && value.items().stream().allMatch(item -> item instanceof Value.Scalar);
    }

    /** The width that the maps around give to all boards; 0 if they give none. */
    int width(PackSettings settings) {
        return LevelParts.widthIn(inherited, settings, 0);
    }

    /** The pointer that {@code levels} would need. */
    public LevelPointer pointer() {
        return new LevelPointer(steps);
    }
}
