package dev.levelproof.workflow.export;

import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The levels of an export that wait to be sampled or sorted. Of each band it holds no more than the limit. */
final class ExportShortlist {
    private static final Comparator<Entry> OUTPUT_ORDER =
            Comparator.comparingDouble(Entry::rank).thenComparingLong(Entry::place);

    private final ExportSelection selection;
    private final Comparator<Entry> preference;

    /** By band under an even sample, or else all under the first. The head of each is the least preferred. */
    private final Map<Difficulty.Band, PriorityQueue<Entry>> strata = new EnumMap<>(Difficulty.Band.class);

    private long offered;

    /** The lot is drawn from the board, so that a sample repeats whatever the input's order. */
    record Entry(Level level, @Nullable Outcome outcome, double rank, long place, long lot) {}

    ExportShortlist(ExportSelection selection) {
        this.selection = selection;
        this.preference = selection.sample() == ExportSelection.Sample.FIRST
                ? OUTPUT_ORDER
                : Comparator.comparingLong(Entry::lot).thenComparingLong(Entry::place);
    }

    void offer(Level level, @Nullable Outcome outcome, @Nullable Difficulty difficulty) {
        double rank = switch (selection.order()) {
            case INPUT -> 0;
            case EASIEST -> difficulty == null ? Double.POSITIVE_INFINITY : difficulty.score();
            case HARDEST -> difficulty == null ? Double.POSITIVE_INFINITY : -difficulty.score();
        };
        long lot = new SplittableRandom(Fingerprint.of(level, List.of())).nextLong();
        Difficulty.Band stratum = selection.sample() == ExportSelection.Sample.BAND && difficulty != null
                ? difficulty.band()
                : Difficulty.Band.TRIVIAL;
        PriorityQueue<Entry> kept =
                strata.computeIfAbsent(stratum, unused -> new PriorityQueue<>(preference.reversed()));
        kept.add(new Entry(level, outcome, rank, offered++, lot));
        if (kept.size() > selection.limit()) {
            kept.remove();
        }
    }

    long offered() {
        return offered;
    }

    /** In the order of the output. The bands take turns, so what a small one lacks is shared among the others. */
    List<Entry> chosen() {
        Deque<Iterator<Entry>> turns = new ArrayDeque<>();
        strata.values()
                .forEach(kept -> turns.add(kept.stream().sorted(preference).iterator()));
        List<Entry> chosen = new ArrayList<>();
        while (!turns.isEmpty() && chosen.size() < selection.limit()) {
            Iterator<Entry> stratum = turns.remove();
            if (stratum.hasNext()) {
                chosen.add(stratum.next());
                turns.add(stratum);
            }
        }
        chosen.sort(OUTPUT_ORDER);
        return chosen;
    }
}
