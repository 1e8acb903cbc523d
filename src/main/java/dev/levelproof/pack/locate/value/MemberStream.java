package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.Warnings;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.parse.value.ValueStream;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.LevelPointer;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the values of a file into the members of its containers of levels. What fits in memory is looked at whole. A
 * larger list or map is taken some members at a time, so that a file may have any length.
 */
public final class MemberStream {
    /** What is held whole, and so the most that one level may have. */
    private static final int MOST_VALUES = 300_000;

    /** A list or map that is too large to hold, with the members that the locator has not seen. */
    private static final class Open {
        final List<String> keys = new ArrayList<>();
        final List<Value> items = new ArrayList<>();
        final int line;
        final int membersBefore;
        ValuePlace place;
        Value.Shape shape;
        String nextKey = "";
        int first;
        int weight;

        Open(ValuePlace place, Value.Shape shape, int line, int membersBefore) {
            this.place = place;
            this.shape = shape;
            this.line = line;
            this.membersBefore = membersBefore;
        }
    }

    private final PackSettings settings;
    private final BoardSigns signs;
    private final Locator locator;
    private final Deque<Open> open = new ArrayDeque<>();
    private final Deque<Member> found = new ArrayDeque<>();
    private int count;

    public MemberStream(PackSettings settings, BoardSigns signs, boolean isCode, Warnings warnings) {
        this.settings = settings;
        this.signs = signs;
        LevelPointer pointer = settings.layout().levels();
        this.locator = pointer == null
                ? new ContainerFinder(settings, signs, isCode, warnings, this::add)
                : new PointerWalk(pointer, settings, this::add);
        if (isCode) {
            open.push(new Open(ValuePlace.ROOT, Value.Shape.BLOCK, 1, 0));
        }
    }

    private void add(Member member) {
        found.add(member);
        count += count < Integer.MAX_VALUE ? 1 : 0;
    }

    /** The next member that has been found, if there is one. */
    public @Nullable Member poll() {
        return found.poll();
    }

    /** How many have been found. */
    public int count() {
        return count;
    }

    /** Takes a little more of some values, and tells whether there was any. */
    public boolean advance(ValueStream values) throws IOException {
        ValueEvent event = values.peek();
        if (event == null) {
            return false;
        }
        switch (event.kind()) {
            case KEY -> open.element().nextKey = event.literal().text();
            case STATEMENT -> open.element().shape = Value.Shape.BLOCK;
            case CLOSE -> flush(open.pop(), false);
            case END -> {}
            default -> {
                takeValue(values, event);
                return true;
            }
        }
        values.next();
        return true;
    }

    private void takeValue(ValueStream values, ValueEvent start) throws IOException {
        Open outer = open.peek();
        // Whoever writes a list as it is read waits for each level's answer.
        boolean awaited = outer == null && settings.live() && values.isAtListOfMaps();
        int weight = awaited ? -1 : values.weightOfNext(MOST_VALUES);
        if (weight >= 0) {
            take(values.tree(), weight);
            return;
        }
        int line = start.literal().line();
        ValuePlace place = ValuePlace.ROOT;
        if (outer != null) {
            flush(outer, false);
            place = locator.enter(outer.place, outer.nextKey, outer.first);
        }
        LevelPointer pointer = settings.layout().levels();
        boolean isLevel = place != null
                && (pointer != null
                        ? place.steps().size() == pointer.steps().size()
                        : outer != null && outer.nextKey.isEmpty() && locator.isContainer(outer.place));
        if (isLevel) {
            values.skipValue();
            take(new Value.Damaged(new LimitExceeded("a level may have " + MOST_VALUES + " values at most"), line), 1);
            return;
        }
        if (outer != null) {
            outer.nextKey = "";
            outer.first++;
        }
        if (place == null) {
            values.skipValue();
        } else if (open.size() >= Limits.NESTING_DEPTH) {
            throw new LimitExceeded("lists and objects may nest " + Limits.NESTING_DEPTH + " deep at most");
        } else {
            values.next();
            open.push(new Open(place, Value.Shape.valueOf(start.kind().name()), line, count));
        }
    }

    private void take(Value value, int weight) {
        Open outer = open.peek();
        if (outer == null) {
            locator.document(value);
            return;
        }
        outer.keys.add(outer.nextKey);
        outer.items.add(value);
        outer.weight += weight + outer.nextKey.length() / Long.BYTES;
        outer.nextKey = "";
        boolean settled = outer.shape == Value.Shape.LIST
                && outer.keys.get(0).isEmpty()
                && (settings.live() || locator.isContainer(outer.place));
        // Statements that each hold a row are kept together where they can be.
        if (settled || outer.weight > (Rows.isRow(value) ? 2 : 1) * MOST_VALUES / 2) {
            flush(outer, false);
        }
    }

    private void flush(Open group, boolean cutShort) {
        if (group.items.isEmpty()) {
            return;
        }
        Value.Group some =
                Value.Group.of(group.shape, group.keys, group.items, group.line, Value.NO_OFFSET, Value.NO_OFFSET);
        group.keys.clear();
        group.items.clear();
        group.weight = 0;
        boolean late = count > group.membersBefore && !some.isList();
        locator.members(
                some.shape() == Value.Shape.BLOCK ? NamedBoards.resolved(some, settings, signs) : some,
                group.first,
                group.place,
                cutShort);
        if (late) {
            refuseLateFields(some, group.place);
        }
        group.place = group.place.inheriting(some, settings);
        group.first += some.items().size();
    }

    /** The levels that such a field bears on have been given already. */
    private void refuseLateFields(Value.Group some, ValuePlace place) {
        some.fields().forEach((name, value) -> {
            String role = FieldRoles.of(name, settings);
            boolean rule = role != null
                    && some.shape() == Value.Shape.MAP
                    && !role.equals("id")
                    && (role.equals("solution")
                            || settings.games().judgingNotes().containsKey(role));
            boolean list = ParallelLists.entryName(name, value, some.shape() != Value.Shape.MAP, settings) != null;
            if (list || (rule && !value.isBlank())) {
                IOException cause = new IOException("'" + name + "' follows more values than can be held back, so"
                        + " the levels above were read without it; move it above them");
                add(new Member(new Value.Damaged(cause, value.line()), "", place));
            }
        });
    }

    /** Gives the levels that were whole when the values broke off. */
    public void abandon() {
        while (!open.isEmpty()) {
            flush(open.pop(), true);
        }
    }

    /** Takes a document that was parsed elsewhere, such as a line that is damaged. */
    public void document(Value value) {
        locator.document(value);
    }

    /** Ends the file. */
    public void end() {
        while (!open.isEmpty()) {
            flush(open.pop(), false);
        }
        locator.end();
    }
}
