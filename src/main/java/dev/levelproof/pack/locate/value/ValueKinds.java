package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tells whether a value is a board, is one level, or holds levels. */
final class ValueKinds {
    /** The most values that a level has where it is written as a list, as in {@code ["Dock", rows, 12]}. */
    static final int LONGEST_TUPLE = 12;

    private static final int MOST_KEYS = 200;

    /** The keys that name a collection of levels. */
    private static final Pattern COLLECTION =
            Pattern.compile("(?i).*(?:levels|stages|puzzles|maps|worlds|rooms|packs|chapters)");

    /** The keys that describe a file, beside its levels. */
    private static final Pattern DESCRIPTION = Pattern.compile(
            "(?i)[$_].*|version|format|description|comments?|notes?|licen[cs]e|copyright|date|url|tags|legend");

    enum Kind {
        OTHER,
        BOARD,
        /** A map or tuple that is one level. */
        RECORD,
        /** Has levels somewhere inside. */
        HOLDER;

        boolean isLevel() {
            return this == BOARD || this == RECORD;
        }
    }

    private final PackSettings settings;
    private final BoardSigns signs;
    private final LevelParts parts;
    private final boolean isCode;
    private final IdentityHashMap<Value, Kind> kinds = new IdentityHashMap<>();
    private final Set<Value> pictures = Collections.newSetFromMap(new IdentityHashMap<>());

    /** The keys that the levels of the file have been seen to have. */
    private final Set<Set<String>> recordKeys = new HashSet<>();

    private boolean takesPictures;

    ValueKinds(PackSettings settings, BoardSigns signs, boolean isCode) {
        this.settings = settings;
        this.signs = signs;
        this.parts = new LevelParts(settings, signs);
        this.isCode = isCode;
    }

    static boolean describesFile(String key) {
        return DESCRIPTION.matcher(key).matches();
    }

    /** Whether a value has been passed over as a grid that the legend hardly fits. */
    boolean isPicture(Value value) {
        return pictures.contains(value);
    }

    /** In code, a map with the keys of a level may as well be the state of a game. */
    boolean hasKeysOfLevel(Value value) {
        return !isCode && recordKeys.contains(value.fields().keySet());
    }

    /**
     * Starts on a new piece of the file. Pictures are levels only where nothing else is, so that a legend that fits
     * nothing is told so.
     */
    Kind survey(Value value, int width, boolean noneSoFar) {
        kinds.clear();
        pictures.clear();
        takesPictures = false;
        Kind kind = of(value, width);
        if (kind == Kind.OTHER && noneSoFar && !pictures.isEmpty()) {
            kinds.clear();
            pictures.clear();
            takesPictures = true;
            kind = of(value, width);
        }
        return kind;
    }

    Kind of(Value value, int width) {
        return of(value, width, false);
    }

    Kind of(Value value, int width, boolean inList) {
        if (!(value instanceof Value.Group) && value.text().length() < 2) {
            return Kind.OTHER;
        }
        Kind kind = kinds.get(value);
        if (kind == null) {
            kind = !(value instanceof Value.Group group)
                    ? lookOf(value, width, inList)
                    : group.isList() ? kindOfList(group, width, inList) : kindOfMap(group, width, inList);
            kinds.put(value, kind);
        }
        return kind;
    }

    private Kind lookOf(Value value, int width, boolean inList) {
        BoardSigns.Look look = signs.lookOf(value, width, inList);
        if (look == BoardSigns.Look.PICTURE && !takesPictures) {
            pictures.add(value);
            return Kind.OTHER;
        }
        return look == BoardSigns.Look.OTHER ? Kind.OTHER : Kind.BOARD;
    }

    private Kind kindOfList(Value.Group list, int width, boolean inList) {
        List<Value> items = list.items();
        if (items.size() == 1) {
            Kind inner =
                    of(items.get(0), width, inList || !items.get(0).fields().isEmpty());
            boolean brackets =
                    list.shape() == Value.Shape.CALL || (isCode && items.get(0).isString());
            return brackets || inner == Kind.OTHER ? inner : Kind.HOLDER;
        }
        List<Value> holding = items.stream()
                .filter(item -> of(item, width, true) != Kind.OTHER)
                .toList();
        // A wide row may happen to fold into a room.
        if (holding.size() * 2 < items.size()
                && holding.stream().allMatch(signs::isFlat)
                && lookOf(list, width, inList) == Kind.BOARD) {
            return Kind.BOARD;
        }
        if (holding.isEmpty()) {
            return Kind.OTHER;
        }
        return holding.size() == 1 && isTuple(list, holding.get(0), width, inList) ? Kind.RECORD : Kind.HOLDER;
    }

    /** Whether the values beside the one board of a list describe it, rather than being levels that were spoilt. */
    private boolean isTuple(Value.Group list, Value board, int width, boolean inList) {
        boolean call = list.shape() == Value.Shape.CALL;
        boolean titled = inList && board != list.get(0);
        return list.items().size() <= LONGEST_TUPLE
                && of(board, width) == Kind.BOARD
                && list.items().stream()
                        .allMatch(item -> item == board
                                || ListedCell.areIn(item)
                                || ListedCell.isNumber(item)
                                || (item instanceof Value.Scalar
                                        && !Rows.isText(item, settings.legend())
                                        && (call || !item.isBlank())
                                        && (call || titled || !item.isString() || !board.isString())));
    }

    private Kind kindOfMap(Value.Group map, int outerWidth, boolean inList) {
        if (hasKeysOfLevel(map)) {
            return Kind.RECORD;
        }
        boolean block = map.shape() == Value.Shape.BLOCK;
        List<NamedValue> fields = block ? List.of() : parts.of(map);
        int width = widthIn(map, fields, outerWidth);
        List<Integer> holding = IntStream.range(0, map.items().size())
                .filter(i -> !settings.layout().ignores(map.keyOf(i))
                        && of(map.items().get(i), width) != Kind.OTHER)
                .boxed()
                .toList();
        boolean collection = holding.stream()
                .anyMatch(i -> COLLECTION.matcher(map.keyOf(i)).matches()
                        && of(map.items().get(i), width) == Kind.HOLDER);
        if (!block
                && !collection
                && (hasNamedBoard(map, fields, holding, width) || hasOneBoard(map, holding, width, inList))) {
            if ((map.fields().size() > 1 || (inList && FieldRoles.isOfBoard(map.keyOf(0), settings)))
                    && map.fields().size() < MOST_KEYS
                    && recordKeys.size() < MOST_KEYS
                    && holding.stream().allMatch(i -> of(map.items().get(i), width) == Kind.BOARD)) {
                recordKeys.add(Set.copyOf(map.fields().keySet()));
            }
            return Kind.RECORD;
        }
        return holding.isEmpty() ? Kind.OTHER : Kind.HOLDER;
    }

    private int widthIn(Value.Group map, List<NamedValue> fields, int outerWidth) {
        return LevelParts.widthIn(
                fields.isEmpty() ? ValuePlace.ROOT.inheriting(map, settings).inherited() : fields,
                settings,
                outerWidth);
    }

    /** Whether a map has a board under a name that says so, or lists the pieces of one. */
    private boolean hasNamedBoard(Value.Group map, List<NamedValue> fields, List<Integer> holding, int width) {
        Set<String> roles = new HashSet<>();
        for (NamedValue field : fields) {
            String role = FieldRoles.of(field.name(), settings);
            boolean own = field.name().indexOf('.') < 0 || holding.isEmpty();
            if (role == null || !Layout.isOfBoard(role) || role.equals("width") || role.equals("height")) {
                continue;
            }
            if (settings.layout().roleOf(field.name()) != null
                    && !(isCode && field.value().isBlank())) {
                return true;
            }
            if (own && role.equals("board") && of(field.value(), width) == Kind.BOARD) {
                return true;
            }
            if (own && role.equals("objects") && listsPieces(field.value())) {
                return true;
            }
            if (own
                    && (ListedCell.areIn(field.value())
                            || (!role.equals("boxes") && field.value().get(0).isList()))) {
                roles.add(role);
            }
        }
        return (roles.contains("boxes") && roles.size() > (isCode ? 2 : 1) && roles.contains("goals"))
                || holding.stream().anyMatch(i -> LevelParts.isLayers(map.keyOf(i)));
    }

    private boolean listsPieces(Value objects) {
        Set<Character> meanings = objects.items().stream()
                .filter(ListedCell::areIn)
                .map(object -> settings.legend().meaningOf(object.text("type")))
                .collect(Collectors.toCollection(HashSet::new));
        return meanings.contains('@')
                && (meanings.contains('$') || settings.legend().objects() != null);
    }

    /** Whether a map is one level, though no name says where its board is. */
    private boolean hasOneBoard(Value.Group map, List<Integer> holding, int width, boolean inList) {
        if (holding.isEmpty()
                || holding.stream()
                        .anyMatch(i -> RowRuns.isNumbered(map.keyOf(i))
                                && !map.keyOf(i).matches("(?i)layer.*"))) {
            return false;
        }
        List<Value> values = holding.stream().map(i -> map.items().get(i)).toList();
        if (values.size() > 1) {
            // Several grids are the layers of one level, unless each is whole by itself.
            return values.stream().allMatch(value -> of(value, width) == Kind.BOARD)
                    && values.stream().filter(signs::showsPlayer).count() < 2
                    && (inList
                            || values.stream().anyMatch(signs::showsPlayer)
                            || holding.stream().anyMatch(i -> FieldRoles.isOfBoard(map.keyOf(i), settings)));
        }
        Value only = values.get(0);
        boolean named = "board".equals(FieldRoles.of(map.keyOf(holding.get(0)), settings));
        Kind kind = of(only, width);
        if (kind == Kind.HOLDER) {
            return named && only.isList() && only.items().size() == 1 && of(only.get(0), width) == Kind.BOARD;
        }
        boolean alone = IntStream.range(0, map.items().size())
                .noneMatch(i -> map.items().get(i) != only
                        && isSpoiltBeside(only, map.keyOf(i), map.items().get(i), kind == Kind.RECORD));
        boolean described = map.fields().keySet().stream().anyMatch(key -> FieldRoles.of(key, settings) != null);
        return kind == Kind.BOARD
                ? alone || inList || described
                : alone
                        && (named
                                || map.fields().keySet().stream()
                                        .anyMatch(key -> FieldRoles.isOfOneLevel(FieldRoles.of(key, settings)))
                                || (inList
                                        && described
                                        && parts.of(map).size() > map.items().size()));
    }

    /** Whether a member of a map that holds no board has the shape of a level beside it. */
    boolean isSpoiltBeside(Value level, String key, Value member, boolean amongLevels) {
        if (key.isEmpty()
                || FieldRoles.of(key, settings) != null
                || FieldRoles.isGroup(key)
                || ParallelLists.entryName(key, member, false, settings) != null
                || DESCRIPTION.matcher(key).matches()
                || settings.layout().ignores(key)) {
            return false;
        }
        if (member.isBlank() || member instanceof Value.Damaged) {
            return true;
        }
        if (!level.fields().isEmpty()) {
            long shared = member.fields().keySet().stream().filter(level::has).count();
            return shared * 2 >= member.fields().size() && shared > 0;
        }
        return amongLevels
                && !ListedCell.areIn(member)
                && member.isList() == level.isList()
                && (member.isList() ? member.get(0).isList() == level.get(0).isList() : member.isString());
    }
}
