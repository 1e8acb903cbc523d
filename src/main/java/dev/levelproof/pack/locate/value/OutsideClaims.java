package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.PackSettings;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the pars, limits, solutions, variants and cells outside the levels, where no level is plainly meant. */
public final class OutsideClaims {
    /** A variable that is a field of one member of a list, such as {@code levels[3].par}. */
    private static final Pattern OF_MEMBER = Pattern.compile("[^\\[]++\\[\\d{1,9}](?:\\.|\\[[\"':]).*");

    private static final Pattern NUMBERED = Pattern.compile("\\[\\d{1,9}]");

    private static final String IN_CODE = "is set outside the literal of a level, and code is not run; set it in the"
            + " literal, or declare it with the key fields if it holds for all levels";

    /** A name under which small pairs of numbers are something other than cells. */
    private static final Pattern NOT_OF_CELLS =
            Pattern.compile("(?i).*(?:(?:frame|sprite|anim|atlas|texture|colou?r|palette).*"
                    + "|(?:dir|direction|delta|offset|neighbou?r|uv|size|star|score|time"
                    + "|threshold|range|note|key)s?|vertices)");

    private static final int USUAL_SIDE = 32;

    private OutsideClaims() {}

    /** The claim that a field beside some levels makes, if it makes one. */
    static @Nullable Unapplied ofField(String name, Value value, PackSettings settings) {
        boolean claims = (FieldRoles.isOfOneLevel(FieldRoles.of(name, settings)) && !value.isBlank())
                || holdsOnlySettings(value, settings)
                || placesCells(name, value);
        return claims && !settings.layout().ignores(name)
                ? new Unapplied(
                        new NamedValue(name, value), "stands beside the levels; put it into the level that it is about")
                : null;
    }

    /** Likewise for a variable in source code. */
    static @Nullable Unapplied ofVariable(String name, Value value, PackSettings settings) {
        String last = name.replaceAll("\\[[\"':]([^\\]\"']*+)[\"']?]", ".$1").replaceAll("\\[[^\\]]*+]", "");
        last = last.substring(last.lastIndexOf('.') + 1);
        String bare = last.replaceAll("\\d", "").replaceFirst("(?i)^levels?", "");
        // An entry of a list, as in pars[1], is named in the plural.
        if (name.endsWith("]") && FieldRoles.of(bare, settings) == null) {
            bare = bare.replaceFirst("(?i)s$", "");
        }
        String role = FieldRoles.of(bare, settings);
        boolean literal = value.isString() || ListedCell.isNumber(value);
        boolean claims = LevelParts.isLength(bare, value, settings)
                || (value.isString() && ("variant".equals(role) || "solution".equals(role)))
                || (OF_MEMBER.matcher(name).matches()
                        && role != null
                        && (literal || (value.isList() && role.equals("solution")))
                        && !Set.of("title", "id", "author").contains(role))
                || holdsOnlySettings(value, settings)
                || placesCells(last, value);
        return claims
                        && !value.isBlank()
                        && !settings.layout().ignores(name)
                        && !settings.layout().ignores(last)
                ? new Unapplied(new NamedValue(name, value), IN_CODE)
                : null;
    }

    /** Adds the claims that the bodies of functions among some statements make of a numbered level. */
    static void addNested(Value statements, PackSettings settings, Consumer<Unapplied> claims) {
        for (Value item : statements.items()) {
            if (item instanceof Value.Group body && body.shape() == Value.Shape.BLOCK) {
                body.fields().forEach((name, value) -> {
                    Unapplied claim = NUMBERED.matcher(name).find() ? ofVariable(name, value, settings) : null;
                    if (claim != null) {
                        claims.accept(claim);
                    }
                });
                addNested(body, settings, claims);
            }
        }
    }

    /** Whether a claim is the par or solution of a level, if only one level stands beside it. */
    static boolean suitsOnlyLevel(NamedValue claim, PackSettings settings) {
        return !claim.name().contains("[") && FieldRoles.isOfOneLevel(FieldRoles.of(claim.name(), settings));
    }

    /** Whether a value lists cells that a board may have, or has such a list for each level. */
    private static boolean placesCells(String name, Value value) {
        return !NOT_OF_CELLS.matcher(name).matches()
                && (listsCellsOfBoard(value)
                        || (value.items().stream().anyMatch(OutsideClaims::listsCellsOfBoard)
                                && value.items().stream()
                                        .allMatch(
                                                item -> item.isBlank() || (item.isList() && ListedCell.areIn(item)))));
    }

    /**
     * Directions are smaller than cells or negative, and pixels and key codes are larger. A level or world that has a
     * place on a map is no cell.
     */
    static boolean listsCellsOfBoard(Value value) {
        boolean several = value.get(0) instanceof Value.Group || ListedCell.of(value.get(0), false) != null;
        List<ListedCell> cells = several ? ListedCell.listIn(value, false) : null;
        return cells != null
                && cells.stream()
                        .allMatch(cell -> cell.first() >= 0
                                && cell.second() >= 0
                                && cell.properties().values().stream().allMatch(OutsideClaims::isWordOrNumber))
                && cells.stream()
                        .mapToDouble(cell -> Math.max(cell.first(), cell.second()))
                        .anyMatch(largest -> largest > 1 && largest < USUAL_SIDE);
    }

    /** Whether a map or list has a par, limit or solution at some depth, and nothing that could be a board. */
    private static boolean holdsOnlySettings(Value value, PackSettings settings) {
        return lacksBoard(value, settings) && holdsSetting(value, settings);
    }

    private static boolean lacksBoard(Value value, PackSettings settings) {
        if (!(value instanceof Value.Group group)) {
            return isWordOrNumber(value);
        }
        if (group.isList()) {
            boolean few = group.items().size() <= 2;
            return group.items().stream()
                    .allMatch(
                            item -> (few || !item.fields().isEmpty() || item.isBlank()) && lacksBoard(item, settings));
        }
        return group.shape() == Value.Shape.MAP
                && group.fields().entrySet().stream()
                        .allMatch(field -> field.getValue() instanceof Value.Scalar
                                ? isWordOrNumber(field.getValue())
                                : isListOfClaims(field.getKey(), field.getValue(), settings)
                                        || (!FieldRoles.isOfBoard(field.getKey(), settings)
                                                && lacksBoard(field.getValue(), settings)));
    }

    /** Whether a par, limit or solution stands somewhere inside a value. */
    public static boolean holdsSetting(Value value, PackSettings settings) {
        if (value.isList()) {
            return value.items().stream().anyMatch(item -> holdsSetting(item, settings));
        }
        return value.fields().entrySet().stream()
                .anyMatch(field -> LevelParts.isLength(field.getKey(), field.getValue(), settings)
                        || (field.getValue().isString()
                                && !field.getValue().isBlank()
                                && "solution".equals(FieldRoles.of(field.getKey(), settings)))
                        || isListOfClaims(field.getKey(), field.getValue(), settings)
                        || (!settings.layout().ignores(field.getKey()) && holdsSetting(field.getValue(), settings)));
    }

    private static boolean isListOfClaims(String name, Value value, PackSettings settings) {
        return value.isList() && ParallelLists.entryName(name, value, true, settings) != null;
    }

    private static boolean isWordOrNumber(Value value) {
        return value instanceof Value.Scalar && !Rows.isText(value);
    }
}
