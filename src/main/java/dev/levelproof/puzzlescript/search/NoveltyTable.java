package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.fast.IntStack;
import dev.levelproof.puzzlescript.fast.SlotLayout;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.Arrays;

/**
 * Tells whether a state has a fact, or a pair of facts, that no earlier state of its class had. It keeps hashes only,
 * so now and then it takes something new for old, which costs no more than a worse order.
 */
final class NoveltyTable {
    private static final int NEW_FACT = 0;
    private static final int NEW_PAIR = 1;
    private static final int NOTHING_NEW = 2;

    private static final int HASH_BITS = 23;
    private static final int MOST_PAIRS = 400;
    private static final int TICKS_PER_PAIR = 5;

    private final long[] seen = new long[(1 << HASH_BITS) / Long.SIZE];
    private final SlotLayout layout;
    private final WorkClock clock;

    /** By place, the value that the parent state has there if that is one of its facts, or else -1. */
    private final int[] parentValues;

    private final IntStack parentPlaces = new IntStack();

    NoveltyTable(SlotLayout layout, WorkClock clock) {
        this.layout = layout;
        this.clock = clock;
        this.parentValues = new int[layout.places()];
        Arrays.fill(parentValues, -1);
    }

    /** Names the state that those rated next come from. What they share with it is not looked at again. */
    void setParent(IntStack facts) {
        for (int at = 0; at < parentPlaces.size(); at++) {
            parentValues[parentPlaces.get(at)] = -1;
        }
        parentPlaces.clear();
        for (int at = 0; at < facts.size(); at++) {
            int place = layout.placeOfFact(facts.get(at));
            parentPlaces.add(place);
            parentValues[place] = layout.valueOfFact(facts.get(at));
        }
    }

    /** Records a state, and gives 0 if it has a new fact, 1 if it has a new pair, and else 2. */
    int rate(int stateClass, IntStack facts) {
        long salt = StateGraph.hash((long) stateClass << Integer.SIZE);
        boolean newFact = false;
        boolean newPair = false;
        int pairs = 0;
        for (int at = 0; at < facts.size(); at++) {
            int fact = facts.get(at);
            if (parentValues[layout.placeOfFact(fact)] == layout.valueOfFact(fact)) {
                continue;
            }
            long first = StateGraph.hash(fact) + salt;
            newFact |= add(first);
            for (int other = 0; other < facts.size() && pairs < MOST_PAIRS; other++, pairs++) {
                newPair |= add(first + StateGraph.hash(facts.get(other)));
            }
        }
        clock.tick((long) TICKS_PER_PAIR * (pairs + facts.size()));
        return newFact ? NEW_FACT : newPair ? NEW_PAIR : NOTHING_NEW;
    }

    long bytes() {
        return (long) seen.length * Long.BYTES + (long) parentValues.length * Integer.BYTES;
    }

    private boolean add(long hash) {
        int bit = (int) (hash >>> (Long.SIZE - HASH_BITS));
        long before = seen[bit >>> 6];
        seen[bit >>> 6] = before | 1L << bit;
        return (before & 1L << bit) == 0;
    }
}
