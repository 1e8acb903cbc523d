package dev.levelproof.report.diff;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds for each new level the old one that it was: by content, then by title, and never by position. */
public final class Pairing {
    /** Among equal boards, or equal titles, those in the same file are paired first. */
    private static final int[] PATH_DEPTHS = {2, 1, 0};

    private final List<Snapshot> before;
    private final List<Snapshot> after;
    private final boolean[] taken;
    private final @Nullable Snapshot[] formerly;

    private Pairing(List<Snapshot> before, List<Snapshot> after) {
        this.before = before;
        this.after = after;
        this.taken = new boolean[before.size()];
        this.formerly = new Snapshot[after.size()];
    }

    /** The added and changed levels in the new order, then the removed ones in the old. */
    public static List<Change> changes(List<Snapshot> before, List<Snapshot> after) {
        Pairing pairing = new Pairing(before, after);
        for (int depth : PATH_DEPTHS) {
            pairing.pair(level -> Arrays.asList(tail(level.pack(), depth), level.fingerprint(), level.title()), false);
            pairing.pair(level -> List.of(tail(level.pack(), depth), level.fingerprint()), false);
        }
        for (int depth : PATH_DEPTHS) {
            pairing.pair(
                    level -> level.title() == null ? null : List.of(tail(level.pack(), depth), level.title()), true);
        }
        return pairing.collect();
    }

    /** The last {@code depth} names of a path. */
    private static String tail(String pack, int depth) {
        int start = pack.length();
        for (int i = 0; i < depth && start > 0; i++) {
            start = pack.lastIndexOf('/', start - 1);
        }
        return pack.substring(Math.min(start + 1, pack.length()));
    }

    /**
     * Pairs what is still single and has the same key.
     *
     * @param onlyIfSure whether a key that two levels of one side share pairs nothing
     */
    private void pair(Function<Snapshot, @Nullable Object> keyOf, boolean onlyIfSure) {
        Map<Object, Deque<Integer>> olds = new HashMap<>();
        Map<Object, Deque<Integer>> news = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            file(olds, taken[i] ? null : keyOf.apply(before.get(i)), i);
        }
        for (int i = 0; i < after.size(); i++) {
            file(news, formerly[i] != null ? null : keyOf.apply(after.get(i)), i);
        }
        news.forEach((key, newer) -> {
            Deque<Integer> older = olds.get(key);
            if (older == null || (onlyIfSure && (older.size() > 1 || newer.size() > 1))) {
                return;
            }
            while (!older.isEmpty() && !newer.isEmpty()) {
                int old = older.remove();
                taken[old] = true;
                formerly[newer.remove()] = before.get(old);
            }
        });
    }

    private static void file(Map<Object, Deque<Integer>> byKey, @Nullable Object key, int place) {
        if (key != null) {
            byKey.computeIfAbsent(key, unused -> new ArrayDeque<>(1)).add(place);
        }
    }

    private List<Change> collect() {
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < after.size(); i++) {
            Snapshot old = formerly[i];
            Change change = old == null ? Change.added(after.get(i)) : Change.between(old, after.get(i));
            if (!change.details().isEmpty() || !change.newFindings().isEmpty()) {
                changes.add(change);
            }
        }
        for (int i = 0; i < before.size(); i++) {
            if (!taken[i]) {
                changes.add(Change.removed(before.get(i)));
            }
        }
        return changes;
    }
}
