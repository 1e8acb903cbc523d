package dev.levelproof.report;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The items of a document that must stay within a CI system's limits. Where they would not, the latest of the lowest
 * rank give way, and are counted.
 */
final class GravestFirst<R extends Enum<R>, T> {
    private record Held<T>(long arrival, long bytes, T item) {}

    private final Map<R, Deque<Held<T>>> byRank;
    private final Map<R, Long> leftOut;
    private long freeItems;
    private long freeBytes;
    private long arrivals;

    /** The ranks rise in the order of their constants. */
    GravestFirst(Class<R> ranks, long mostItems, long mostBytes) {
        this.byRank = new EnumMap<>(ranks);
        this.leftOut = new EnumMap<>(ranks);
        this.freeItems = mostItems;
        this.freeBytes = mostBytes;
    }

    void add(R rank, T item, long bytes) {
        byRank.computeIfAbsent(rank, unused -> new ArrayDeque<>()).add(new Held<>(arrivals++, bytes, item));
        freeItems--;
        freeBytes -= bytes;
        byRank.forEach((lowest, held) -> {
            while ((freeItems < 0 || freeBytes < 0) && !held.isEmpty()) {
                freeItems++;
                freeBytes += held.removeLast().bytes();
                leftOut.merge(lowest, 1L, Long::sum);
            }
        });
    }

    /** In the order in which they came. */
    List<T> kept() {
        return byRank.values().stream()
                .flatMap(Deque::stream)
                .sorted(Comparator.comparingLong(Held::arrival))
                .map(Held::item)
                .toList();
    }

    /** Has only the ranks that lost any. */
    Map<R, Long> leftOut() {
        return leftOut;
    }
}
