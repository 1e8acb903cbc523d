package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.LevelPointer;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes for levels the values that {@code levels} points to, and no others. */
final class PointerWalk implements Locator {
    private final LevelPointer pointer;
    private final PackSettings settings;
    private final ParallelLists found;
    private boolean matched;

    PointerWalk(LevelPointer pointer, PackSettings settings, Consumer<Member> found) {
        this.pointer = pointer;
        this.settings = settings;
        this.found = new ParallelLists(settings, found);
    }

    @Override
    public void document(Value value) {
        visit(value, "", ValuePlace.ROOT, value instanceof Value.Damaged);
    }

    @Override
    public void members(Value.Group some, int first, ValuePlace place, boolean cutShort) {
        if (place.steps().size() == pointer.steps().size()) {
            give(some, "", place);
            return;
        }
        ValuePlace around = place.inheriting(some, settings);
        found.within(place, around, () -> visitEach(some, first, around));
    }

    private void visitEach(Value.Group some, int first, ValuePlace around) {
        int depth = around.steps().size();
        for (int i = 0; i < some.items().size(); i++) {
            String key = some.keyOf(i);
            Value item = some.items().get(i);
            String step = pointer.steps().get(depth);
            boolean every = step.equals(LevelPointer.EVERY);
            if (takes(depth, key, first + i) && (some.shape() != Value.Shape.BLOCK || !key.isEmpty())) {
                visit(item, every ? key : "", around.enter(step), !every || key.isEmpty());
            } else if (key.isEmpty() && item instanceof Value.Group inner && isTransparent(inner)) {
                members(inner, 0, around, false);
            }
        }
    }

    /** The body of a class or function has no key of its own. */
    private static boolean isTransparent(Value.Group group) {
        return group.shape() == Value.Shape.BLOCK || group.shape() == Value.Shape.CALL;
    }

    /** A variable is named without its dimensions. */
    private boolean takes(int depth, String key, int index) {
        return pointer.takes(depth, key.isEmpty() ? String.valueOf(index) : key)
                || (key.indexOf('[') > 0 && pointer.takes(depth, key.substring(0, key.indexOf('['))));
    }

    /** {@code expected} says that levels would be lost if the pointer led nowhere from here. */
    private void visit(Value value, String key, ValuePlace place, boolean expected) {
        int depth = place.steps().size();
        if (depth == pointer.steps().size()) {
            give(value, key, place);
            return;
        }
        String step = pointer.steps().get(depth);
        Value inner = value instanceof Value.Group call
                        && call.shape() == Value.Shape.CALL
                        && call.items().size() == 1
                        && call.get(0).get(0) instanceof Value.Group
                ? call.get(0)
                : value;
        boolean leadsOn =
                inner instanceof Value.Group && (step.equals(LevelPointer.EVERY) || inner.isList() || inner.has(step));
        if (leadsOn) {
            members((Value.Group) inner, 0, place, false);
        } else if (expected) {
            IOException cause = new IOException("levels = \"" + pointer + "\" leads nowhere from this value");
            give(value instanceof Value.Damaged ? value : new Value.Damaged(cause, value.line()), "", place);
        }
    }

    private void give(Value value, String key, ValuePlace place) {
        matched = true;
        found.accept(new Member(value, key, place));
    }

    @Override
    public @Nullable ValuePlace enter(ValuePlace place, String key, int index) {
        int depth = place.steps().size();
        return depth < pointer.steps().size() && takes(depth, key, index)
                ? place.enter(pointer.steps().get(depth))
                : null;
    }

    @Override
    public boolean isContainer(ValuePlace place) {
        return place.steps().size() == pointer.steps().size() - 1
                && pointer.steps().get(place.steps().size()).equals(LevelPointer.EVERY);
    }

    @Override
    public void end() {
        if (!matched) {
            IOException cause = new IOException("levels = \"" + pointer + "\" of [[packs]] matches nothing in it");
            give(new Value.Damaged(cause, 1), "", ValuePlace.ROOT);
        }
    }
}
