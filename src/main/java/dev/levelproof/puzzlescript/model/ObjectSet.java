package dev.levelproof.puzzlescript.model;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of a game's objects, by their {@link GameObject#id() ids}. */
public final class ObjectSet {
    public static final ObjectSet EMPTY = new ObjectSet(new BitSet());

    private final BitSet ids;
    private final int hash;

    private ObjectSet(BitSet ids) {
        this.ids = ids;
        // BitSet's own hash is linear, so the lists of sets that rules are made of would often collide.
        int mixed = 0;
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            mixed = Integer.rotateLeft((mixed + id + 1) * 0x9E3779B9, 15) * 0x85EBCA6B;
        }
        this.hash = mixed;
    }

    public static ObjectSet of(int... ids) {
        return of(IntStream.of(ids));
    }

    public static ObjectSet of(IntStream ids) {
        return new ObjectSet(ids.collect(BitSet::new, BitSet::set, BitSet::or));
    }

    /** False for a negative id, which stands for no object. */
    public boolean contains(int id) {
        return id >= 0 && ids.get(id);
    }

    public boolean containsAll(ObjectSet other) {
        return other.minus(this).isEmpty();
    }

    public boolean intersects(ObjectSet other) {
        return ids.intersects(other.ids);
    }

    public boolean isEmpty() {
        return ids.isEmpty();
    }

    public int size() {
        return ids.cardinality();
    }

    /** The lowest id, or -1 if the set is empty. */
    public int first() {
        return ids.nextSetBit(0);
    }

    /** The next higher id in the set, or -1. */
    public int after(int id) {
        return ids.nextSetBit(id + 1);
    }

    public IntStream stream() {
        return ids.stream();
    }

    public ObjectSet union(ObjectSet other) {
        return other.isEmpty() ? this : changed(copy -> copy.or(other.ids));
    }

    public ObjectSet intersection(ObjectSet other) {
        return changed(copy -> copy.and(other.ids));
    }

    public ObjectSet minus(ObjectSet other) {
        return intersects(other) ? changed(copy -> copy.andNot(other.ids)) : this;
    }

    private ObjectSet changed(Consumer<BitSet> change) {
        // Not clone(), which may trim the original while another thread reads it.
        BitSet copy = new BitSet();
        copy.or(ids);
        change.accept(copy);
        return new ObjectSet(copy);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ObjectSet set && ids.equals(set.ids);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return ids.toString();
    }
}
