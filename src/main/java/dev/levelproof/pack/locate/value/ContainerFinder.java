package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.io.Warnings;
import dev.levelproof.pack.locate.value.ValueKinds.Kind;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.LevelPointer;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds the containers of levels in a file that declares none. A list or map is a container if some member
 * holds a board, which is the one guess. From there on structure decides, and each member is a level.
 */
final class ContainerFinder implements Locator {
    private static final int MOST_REMEMBERED = 1000;

    private final PackSettings settings;
    private final RowRuns runs;
    private final boolean isCode;
    private final Warnings warnings;
    private final ParallelLists found;
    private final ValueKinds kinds;

    /** Where the containers of the file have been seen to stand. */
    private final Set<List<String>> containers = new HashSet<>();

    /** The variables that hold a level, which a list of levels may name again. */
    private final Set<String> variables = new HashSet<>();

    /** The places at which members were let go before any was known to hold a board. */
    private final Set<List<String>> passedOver = new HashSet<>();

    /** The documents before the first that holds a board. */
    private final List<Value> waiting = new ArrayList<>();

    private ValuePlace documents = ValuePlace.ROOT;
    private boolean documentsAreLevels;
    private int documentsLetGo;
    private boolean anyLevel;
    private boolean rehearsing;

    ContainerFinder(
            PackSettings settings, BoardSigns signs, boolean isCode, Warnings warnings, Consumer<Member> found) {
        this.settings = settings;
        this.kinds = new ValueKinds(settings, signs, isCode);
        this.runs = new RowRuns(signs);
        this.isCode = isCode;
        this.warnings = warnings;
        this.found = new ParallelLists(settings, found);
    }

    @Override
    public void document(Value value) {
        Value document = runs.gathered(value);
        Kind kind = kinds.survey(document, documents.width(settings), !anyLevel);
        if (kind == Kind.OTHER && !documentsAreLevels && !settings.live()) {
            hold(document);
            return;
        }
        releaseWaiting(document, kind);
        documentsAreLevels = true;
        if (kind == Kind.HOLDER) {
            visitTwice(document, documents);
        } else {
            give(document, "", documents);
        }
    }

    /** Only the place and the keys of a document without a board are kept. */
    private void hold(Value document) {
        if (waiting.size() == MOST_REMEMBERED) {
            documentsLetGo += documentsLetGo < Integer.MAX_VALUE ? 1 : 0;
        } else {
            waiting.add(
                    waiting.isEmpty() || document instanceof Value.Damaged
                            ? document
                            : new Value.Scalar("", false, document.line(), Value.NO_OFFSET, Value.NO_OFFSET));
        }
    }

    private void releaseWaiting(Value first, Kind kind) {
        for (int i = 0; i < waiting.size(); i++) {
            Value earlier = waiting.get(i);
            boolean header = i == 0
                    && !earlier.fields().isEmpty()
                    && !earlier.isBlank()
                    && (kind == Kind.HOLDER
                            || earlier.fields().keySet().stream()
                                    .noneMatch(key -> first.has(key) && !ValueKinds.describesFile(key)));
            if (header) {
                documents = documents.inheriting(earlier, settings);
            } else {
                give(earlier, "", documents);
            }
        }
        if (documentsLetGo > 0) {
            giveLetGo(documentsLetGo, first.line(), documents);
        }
        waiting.clear();
        documentsLetGo = 0;
    }

    private void giveLetGo(int count, int line, ValuePlace place) {
        give(new Value.Damaged(new IOException("the " + count + " members before it hold no board"), line), "", place);
    }

    @Override
    public void members(Value.Group some, int first, ValuePlace place, boolean cutShort) {
        if (some.isList() && isContainer(place)) {
            for (Value item : some.items()) {
                Value member = runs.gathered(item);
                if (kinds.survey(member, place.width(settings), !anyLevel) == Kind.HOLDER) {
                    visitTwice(member, place.enter(LevelPointer.EVERY));
                } else if (!isCode || !isSpokenFor(member)) {
                    give(member, "", place.enter(LevelPointer.EVERY));
                }
            }
            return;
        }
        Value group = runs.gathered(some);
        Kind kind = kinds.survey(group, place.width(settings), !anyLevel);
        boolean liveList = settings.live() && some.isList();
        if (kind.isLevel() && !liveList && some.shape() != Value.Shape.BLOCK && !isContainer(place)) {
            // The rest of a board that is too large follows in further pieces.
            if (!cutShort && (first == 0 || kind == Kind.RECORD)) {
                give(group, "", place);
            }
            return;
        }
        if (liveList) {
            remember(containers, place.steps());
        }
        if (kind != Kind.OTHER
                && some.isList()
                && passedOver.remove(place.steps())
                && group.items().stream().anyMatch(item -> kinds.of(item, 0).isLevel())) {
            giveLetGo(first, some.items().get(0).line(), place);
        } else if (kind == Kind.OTHER && !cutShort) {
            remember(passedOver, place.steps());
        }
        visitTwice(group, place);
    }

    @Override
    public ValuePlace enter(ValuePlace place, String key, int index) {
        return place.enter(stepOf(key));
    }

    @Override
    public boolean isContainer(ValuePlace place) {
        return containers.contains(place.steps());
    }

    @Override
    public void end() {
        waiting.stream().filter(Value.Damaged.class::isInstance).forEach(line -> give(line, "", documents));
    }

    private static String stepOf(String key) {
        return key.isEmpty() || RowRuns.isNumbered(key) ? LevelPointer.EVERY : key;
    }

    private static <T> void remember(Set<T> known, T item) {
        if (known.size() < MOST_REMEMBERED) {
            known.add(item);
        }
    }

    /** The first visit learns the places of the containers, so that one whose levels are all spoilt is known too. */
    private void visitTwice(Value value, ValuePlace place) {
        rehearsing = true;
        visit(value, place);
        rehearsing = false;
        visit(value, place);
    }

    private void give(Value value, String key, ValuePlace place) {
        if (rehearsing) {
            return;
        }
        anyLevel = true;
        found.accept(new Member(value, key.contains("[") ? "" : key, place));
    }

    private void visit(Value value, ValuePlace place) {
        if (!(value instanceof Value.Group group)) {
            return;
        }
        if (group.isList()) {
            visitList(group, place);
        } else {
            ValuePlace around = place.inheriting(group, settings);
            found.within(place, around, () -> visitMap(group, place, around));
        }
    }

    private void visitList(Value.Group list, ValuePlace place) {
        int width = place.width(settings);
        boolean call = list.shape() == Value.Shape.CALL;
        boolean container = (!isCode && isContainer(place))
                || list.items().stream()
                        .anyMatch(item -> kinds.of(item, width, true).isLevel() || kinds.hasKeysOfLevel(item));
        if (container && list.items().stream().anyMatch(item -> !item.isBlank())) {
            remember(containers, place.steps());
        }
        ValuePlace inner = call && list.items().size() == 1 ? place : place.enter(LevelPointer.EVERY);
        for (int i = 0; i < list.items().size(); i++) {
            Value item = list.items().get(i);
            Kind kind = kinds.of(item, width, true);
            boolean terminator = isCode && i == list.items().size() - 1 && BoardSigns.isTerminator(item);
            boolean argument = call && item instanceof Value.Scalar && !item.isBlank() && !Rows.isText(item);
            if (kind.isLevel()
                    || (container
                            && kind == Kind.OTHER
                            && !terminator
                            && !argument
                            && !(isCode && isSpokenFor(item))
                            && !holdsContainer(item, inner))) {
                give(item, "", inner);
            } else {
                visitOrMention(item, inner);
            }
        }
    }

    /** Whether a member of a list in source code only names a level that was read above. */
    private boolean isSpokenFor(Value member) {
        return !member.isString() && variables.contains(member.text());
    }

    private boolean holdsContainer(Value map, ValuePlace place) {
        return map.fields().keySet().stream().anyMatch(key -> isContainer(place.enter(stepOf(key))));
    }

    private void visitOrMention(Value value, ValuePlace place) {
        if (!rehearsing && kinds.isPicture(value)) {
            warnings.warn(value.line(), "hardly a token of this grid is in the legend, so it is not taken for a level");
        }
        visit(value, place);
    }

    private void visitMap(Value.Group map, ValuePlace place, ValuePlace inside) {
        int width = inside.width(settings);
        boolean block = map.shape() == Value.Shape.BLOCK;
        List<Integer> levels = IntStream.range(0, map.items().size())
                .filter(i -> !settings.layout().ignores(map.keyOf(i))
                        && kinds.of(map.items().get(i), width).isLevel())
                .boxed()
                .toList();
        Set<String> stems = levels.stream()
                .map(map::keyOf)
                .filter(RowRuns::isNumbered)
                .map(RowRuns::stemOf)
                .collect(Collectors.toSet());
        LevelStatements statements = new LevelStatements(map, block ? levels : List.of());
        boolean container = !block && (levels.size() * 2 >= map.items().size() - 2 && !levels.isEmpty());
        if (container && levels.size() > 1) {
            remember(containers, place.steps());
        }
        for (int i = 0; i < map.items().size(); i++) {
            String key = map.keyOf(i);
            Value item = map.items().get(i);
            Kind kind = kinds.of(item, width);
            if (settings.layout().ignores(key)) {
                continue;
            }
            Unapplied change = block && kind != Kind.OTHER ? statements.changeTo(i, kinds, width) : null;
            ValuePlace around = change == null ? inside : inside.with(change);
            boolean numbered =
                    RowRuns.isNumbered(key) && stems.contains(RowRuns.stemOf(key)) && !(isCode && isSpokenFor(item));
            boolean spoilt = kind == Kind.OTHER
                    && (numbered
                            || (block && statements.isSpoilt(key, item))
                            || (container
                                    && !kinds.isPicture(item)
                                    && kinds.isSpoiltBeside(map.items().get(levels.get(0)), key, item, true))
                            || (!isCode
                                    && levels.isEmpty()
                                    && isContainer(place)
                                    && kinds.isSpoiltBeside(item, key, item, true)));
            if (!kind.isLevel() && !spoilt) {
                visitOrMention(item, block && key.isEmpty() ? around : around.enter(stepOf(key)));
            } else if (block && levels.size() == 1 && kind == Kind.BOARD && !numbered) {
                Value level = withSettings(map, i);
                give(level, "", place.enter(stepOf(key)).withUnreadOf(around, level));
            } else {
                give(
                        item,
                        block && levels.size() == 1 ? "" : key,
                        around.enter(container ? LevelPointer.EVERY : stepOf(key)));
            }
            if (block && kind != Kind.OTHER && !key.isEmpty()) {
                remember(variables, key);
            }
        }
    }

    /** The one board among some statements, as a level with the variables that describe it. */
    private Value withSettings(Value.Group block, int board) {
        List<String> keys = new ArrayList<>(List.of(settings.layout().fields().getOrDefault("board", "board")));
        List<Value> items = new ArrayList<>(List.of(block.items().get(board)));
        block.fields().forEach((name, value) -> {
            if (value != items.get(0)
                    && (LevelParts.isSetting(name, value, settings) || LevelParts.isLength(name, value, settings))) {
                keys.add(name);
                items.add(value);
            }
        });
        return Value.Group.of(Value.Shape.MAP, keys, items, items.get(0).line(), Value.NO_OFFSET, Value.NO_OFFSET);
    }
}
