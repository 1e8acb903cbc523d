package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.PackSettings;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the pars, limits, solutions and variants that stand outside the levels, where no level is plainly meant. */
final class OutsideClaims {
    /** A variable that is a field of one member of a list, such as {@code levels[3].par}. */
    private static final Pattern OF_MEMBER = Pattern.compile("[^\\[]++\\[\\d{1,9}](?:\\.|\\[[\"':]).*");

    private static final Pattern NUMBERED = Pattern.compile("\\[\\d{1,9}]");

    private static final String IN_CODE = "is set outside the literal of a level, and code is not run; set it in the"
            + " literal, or declare it with the key fields if it holds for all levels";

    private OutsideClaims() {}

    /** The claim that a field beside some levels makes, if it makes one. */
    static @Nullable Unapplied ofField(String name, Value value, PackSettings settings) {
        boolean claims = (FieldRoles.isOfOneLevel(FieldRoles.of(name, settings)) && !value.isBlank())
                || holdsOnlySettings(value, settings)
                || (!value.items().isEmpty()
                        && value.items().stream().allMatch(item -> holdsOnlySettings(item, settings)));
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
                || (value.isList() && value.items().stream().allMatch(item -> holdsOnlySettings(item, settings)));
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

    /** Whether a map has a par, limit or solution and no list or text, so that it is no level. */
    private static boolean holdsOnlySettings(Value map, PackSettings settings) {
        return map instanceof Value.Group group
                && group.shape() == Value.Shape.MAP
                && map.items().stream().allMatch(item -> item instanceof Value.Scalar && !Rows.isText(item))
                && map.fields().entrySet().stream()
                        .anyMatch(field -> LevelParts.isLength(field.getKey(), field.getValue(), settings)
                                || (field.getValue().isString()
                                        && "solution".equals(FieldRoles.of(field.getKey(), settings))));
    }
}
