package dev.levelproof.sokoban.search.fess;

import dev.levelproof.sokoban.tuning.MoveLog;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A move that a feature search has played.
 *
 * @param values for each {@link MoveTrait}, and then for each of the circumstances that are not the move's own merit:
 *     the level, how long the search had been stalled, and whether the move came from the best cell
 * @param gained whether it lay on the way to the search's last gain
 */
record MoveSample(short[] values, boolean gained) {
    /** Of the moves that led nowhere, which are nearly all, one in this many is kept. */
    private static final int FAILURES_PER_SAMPLE = 8;

    private record Played(int parent, Long traits, int fruitless, boolean fromBestCell) {}

    /** A log that hands over the samples of one search as it ends. */
    static MoveLog log(int level, Consumer<MoveSample> samples) {
        Map<Long, Long> queued = new HashMap<>();
        Map<Integer, Played> played = new LinkedHashMap<>();
        return new MoveLog() {
            @Override
            public void queued(long move, long traits) {
                queued.putIfAbsent(move, traits);
            }

            @Override
            public void played(long move, int parent, int position, int fruitless, boolean fromBestCell) {
                played.put(position, new Played(parent, queued.get(move), fruitless, fromBestCell));
            }

            @Override
            public void ended(int lastGain) {
                Set<Integer> way = new HashSet<>();
                for (int at = lastGain;
                        played.containsKey(at);
                        at = played.get(at).parent()) {
                    way.add(at);
                }
                played.forEach((position, move) -> {
                    // A move that gains at once is played without a rating.
                    boolean gained = way.contains(position);
                    if (move.traits() != null && (gained || (position + played.size()) % FAILURES_PER_SAMPLE == 0)) {
                        samples.accept(new MoveSample(values(level, move), gained));
                    }
                });
            }
        };
    }

    private static short[] values(int level, Played move) {
        int traits = MoveTrait.values().length;
        short[] values = new short[traits + 3];
        for (int trait = 0; trait < traits; trait++) {
            values[trait] = (short) (move.traits() >>> MoveTrait.BITS * trait & MoveTrait.VALUES - 1);
        }
        values[traits] = (short) level;
        values[traits + 1] = (short) (Integer.SIZE - Integer.numberOfLeadingZeros(move.fruitless()));
        values[traits + 2] = (short) (move.fromBestCell() ? 1 : 0);
        return values;
    }
}
