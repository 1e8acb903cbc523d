package dev.levelproof.puzzlescript.fast;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Knows which rules are worth trying, so that a turn costs what it changes and not what the game has.
 *
 * <p>A rule that found no match is <i>asleep</i> until a value that it wants appears or one that it shuns goes. That
 * holds across turns, undos and whole states, since all of them are just writes. Apart from that, a rule is
 * <i>shut</i> while the plane that it most rarely has is empty.
 */
final class RuleAgenda {
    private final long[] awake;
    private final long[] open;

    // Sets of rules are sparse: pairs of a word's index and its bits.
    private final long[][] wokenByArrival;
    private final long[][] wokenByDeparture;
    private final long[][] gatedBy;

    /** The agenda of a board whose planes are all empty. */
    RuleAgenda(FastProgram program) {
        int words = program.rules.length / Long.SIZE + 1;
        this.awake = new long[words];
        this.open = new long[words];
        BitSet[] arrivals = sets(program.layout.values());
        BitSet[] departures = sets(program.layout.values());
        IntStack[] gates = new IntStack[program.planes.size()];
        Arrays.setAll(gates, plane -> new IntStack());
        for (int number = 0; number < program.rules.length; number++) {
            FastRule rule = program.rules[number];
            awake[number >>> 6] |= 1L << number;
            subscribe(number, rule.needed(), program.planes, arrivals);
            subscribe(number, rule.shunning(), program.planes, departures);
            if (rule.needed().length == 0) {
                open[number >>> 6] |= 1L << number;
            } else {
                gates[rule.needed()[0]].add(number);
            }
        }
        this.wokenByArrival =
                Stream.of(arrivals).map(set -> sparse(set.stream())).toArray(long[][]::new);
        this.wokenByDeparture =
                Stream.of(departures).map(set -> sparse(set.stream())).toArray(long[][]::new);
        this.gatedBy = Stream.of(gates)
                .map(list -> sparse(IntStream.of(list.toArray())))
                .toArray(long[][]::new);
    }

    /** The first rule from this number on that is awake and open, or any number from the end on if there is none. */
    int next(int from, int end) {
        int word = from >>> 6;
        long ready = awake[word] & open[word] & -1L << from;
        while (ready == 0) {
            word++;
            if (word << 6 >= end) {
                return end;
            }
            ready = awake[word] & open[word];
        }
        return (word << 6) + Long.numberOfTrailingZeros(ready);
    }

    void sleep(int rule) {
        awake[rule >>> 6] &= ~(1L << rule);
    }

    /** A slot has changed from one value to another. */
    void changed(int old, int value) {
        wake(wokenByDeparture[old]);
        wake(wokenByArrival[value]);
    }

    /** A plane has become empty, or has ceased to be. */
    void toggleGate(int plane) {
        long[] rules = gatedBy[plane];
        for (int at = 0; at < rules.length; at += 2) {
            open[(int) rules[at]] ^= rules[at + 1];
        }
    }

    private void wake(long[] rules) {
        for (int at = 0; at < rules.length; at += 2) {
            awake[(int) rules[at]] |= rules[at + 1];
        }
    }

    private static void subscribe(int rule, int[] planes, PlaneCatalogue catalogue, BitSet[] byValue) {
        for (int plane : planes) {
            catalogue.values(plane).forEach(value -> byValue[value].set(rule));
        }
    }

    private static BitSet[] sets(int count) {
        return Stream.generate(BitSet::new).limit(count).toArray(BitSet[]::new);
    }

    private static long[] sparse(IntStream rules) {
        Map<Integer, Long> words = new TreeMap<>();
        rules.forEach(rule -> words.merge(rule >>> 6, 1L << rule, (one, other) -> one | other));
        return words.entrySet().stream()
                .flatMapToLong(word -> LongStream.of(word.getKey(), word.getValue()))
                .toArray();
    }
}
