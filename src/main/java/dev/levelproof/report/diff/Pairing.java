package dev.levelproof.report.diff;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.notation.ScriptNotation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds for each new level the old one that it was: by {@code Id}, content, title and nearest board in the same pack,
 * and by position only where a change of the rules has moved a level to another game, with other symbols.
 */
public final class Pairing {
    /** In place of the partner of a level that is new. */
    public static final int NONE = -1;

    /** Among equal keys, those in the same file are paired first. */
    private static final int[] PATH_DEPTHS = {2, 1, 0};

    private final List<LevelIdentity> before;
    private final List<LevelIdentity> after;
    private final boolean[] taken;
    private final int[] formerly;

    private Pairing(List<LevelIdentity> before, List<LevelIdentity> after) {
        this.before = before;
        this.after = after;
        this.taken = new boolean[before.size()];
        this.formerly = new int[after.size()];
        Arrays.fill(formerly, NONE);
    }

    /** For each new level, the place of its partner among the old ones, or {@link #NONE}. */
    public static int[] partners(List<LevelIdentity> before, List<LevelIdentity> after) {
        return paired(before, after).formerly;
    }

    private static Pairing paired(List<LevelIdentity> before, List<LevelIdentity> after) {
        Pairing pairing = new Pairing(before, after);
        pairing.pairByName(LevelIdentity::id, (old, now) -> true);
        for (int depth : PATH_DEPTHS) {
            pairing.pairCopies(level -> Arrays.asList(tail(level.pack(), depth), level.fingerprint(), level.title()));
            pairing.pairCopies(level -> List.of(tail(level.pack(), depth), level.fingerprint()));
        }
        // "Level 7" may be another level since one was inserted, so without a like board it is the last resort.
        pairing.pairByName(
                LevelIdentity::title, (old, now) -> now.mayBe(old) && (now.hasLastingTitle() || now.isNear(old)));
        for (int depth : PATH_DEPTHS) {
            if (depth > 0 || pairing.isOnePackEach()) {
                pairing.pairNearest(depth);
            }
        }
        pairing.pairByName(LevelIdentity::title, LevelIdentity::mayBe);
        return pairing;
    }

    /** The added and changed levels in the new order, then the removed ones in the old. */
    public static List<Change> changes(List<Snapshot> before, List<Snapshot> after, FailOn failOn) {
        Pairing pairing = paired(identities(before), identities(after));
        pairing.pairAcrossGames(before, after);
        int[] partners = pairing.formerly;
        boolean[] kept = new boolean[before.size()];
        List<Change> changes = new ArrayList<>();
        for (int i = 0; i < after.size(); i++) {
            if (partners[i] == NONE) {
                changes.add(Change.added(after.get(i)));
                continue;
            }
            kept[partners[i]] = true;
            Change change = Change.between(before.get(partners[i]), after.get(i), failOn);
            if (!change.details().isEmpty() || !change.newFindings().isEmpty()) {
                changes.add(change);
            }
        }
        IntStream.range(0, kept.length).filter(i -> !kept[i]).forEach(i -> changes.add(Change.removed(before.get(i))));
        return changes;
    }

    public static List<LevelIdentity> identities(List<Snapshot> levels) {
        return levels.stream().map(Snapshot::identity).toList();
    }

    /** The last {@code depth} names of a path. */
    private static String tail(String pack, int depth) {
        int start = pack.length();
        for (int i = 0; i < depth && start > 0; i++) {
            start = pack.lastIndexOf('/', start - 1);
        }
        return pack.substring(Math.min(start + 1, pack.length()));
    }

    /** Two files that are compared with each other are one pack, whatever they are called. */
    private boolean isOnePackEach() {
        return before.stream().map(LevelIdentity::pack).distinct().count() == 1
                && after.stream().map(LevelIdentity::pack).distinct().count() == 1;
    }

    /** Levels with one key are paired in their order. */
    private void pairCopies(Function<LevelIdentity, @Nullable Object> keyOf) {
        Map<Object, Deque<Integer>> olds = group(before, singleOlds(), keyOf);
        group(after, singleNews(), keyOf).forEach((key, newer) -> {
            Deque<Integer> older = olds.get(key);
            while (older != null && !older.isEmpty() && !newer.isEmpty()) {
                join(older.remove(), newer.remove());
            }
        });
    }

    /** A name that two levels of one side share pairs nothing. */
    private void pairByName(
            Function<LevelIdentity, @Nullable String> nameOf, BiPredicate<LevelIdentity, LevelIdentity> fit) {
        for (int depth : PATH_DEPTHS) {
            Function<LevelIdentity, @Nullable Object> keyOf = level -> {
                String name = nameOf.apply(level);
                return name == null ? null : List.of(tail(level.pack(), depth), name);
            };
            Map<Object, Deque<Integer>> olds = group(before, singleOlds(), keyOf);
            group(after, singleNews(), keyOf).forEach((key, newer) -> {
                Deque<Integer> older = olds.get(key);
                if (older != null
                        && older.size() == 1
                        && newer.size() == 1
                        && fit.test(before.get(older.element()), after.get(newer.element()))) {
                    join(older.element(), newer.element());
                }
            });
        }
    }

    /** The smallest edits are paired first. */
    private void pairNearest(int depth) {
        record Candidate(int old, int now, int distance) {}
        Function<LevelIdentity, @Nullable Object> packOf = level -> tail(level.pack(), depth);
        Map<Object, Deque<Integer>> news = group(after, singleNews(), packOf);
        group(before, singleOlds(), packOf).forEach((pack, older) -> {
            NearestBoards boards = new NearestBoards();
            older.forEach(old -> boards.add(before.get(old), old));
            news.getOrDefault(pack, new ArrayDeque<>()).stream()
                    .flatMap(now -> boards.nearTo(after.get(now)).stream()
                            .map(match -> new Candidate(match.number(), now, match.distance())))
                    .sorted(Comparator.comparingInt(Candidate::distance))
                    .forEachOrdered(pair -> join(pair.old(), pair.now()));
        });
    }

    /** A PuzzleScript game's levels are Sokoban levels for just as long as its rules are Sokoban's. */
    private void pairAcrossGames(List<Snapshot> olds, List<Snapshot> news) {
        int depth = isOnePackEach() ? 0 : 1;
        Function<Snapshot, Object> placeOf = level -> List.of(tail(level.pack(), depth), level.index());
        Map<Object, Integer> byPlace = new HashMap<>();
        singleOlds().forEach(old -> byPlace.putIfAbsent(placeOf.apply(olds.get(old)), old));
        for (int now : singleNews().toArray()) {
            Integer old = byPlace.get(placeOf.apply(news.get(now)));
            if (old != null
                    && hasOwnRules(olds.get(old)) != hasOwnRules(news.get(now))
                    && after.get(now).mayBe(before.get(old))) {
                join(old, now);
            }
        }
    }

    private static boolean hasOwnRules(Snapshot level) {
        return Engines.notations().of(level.game()) instanceof ScriptNotation;
    }

    /** Unless either has a partner already. */
    private void join(int old, int now) {
        if (!taken[old] && formerly[now] == NONE) {
            taken[old] = true;
            formerly[now] = old;
        }
    }

    private IntStream singleOlds() {
        return IntStream.range(0, before.size()).filter(place -> !taken[place]);
    }

    private IntStream singleNews() {
        return IntStream.range(0, after.size()).filter(place -> formerly[place] == NONE);
    }

    private static Map<Object, Deque<Integer>> group(
            List<LevelIdentity> levels, IntStream places, Function<LevelIdentity, @Nullable Object> keyOf) {
        Map<Object, Deque<Integer>> byKey = new HashMap<>();
        places.forEach(place -> {
            Object key = keyOf.apply(levels.get(place));
            if (key != null) {
                byKey.computeIfAbsent(key, unused -> new ArrayDeque<>(1)).add(place);
            }
        });
        return byKey;
    }
}
