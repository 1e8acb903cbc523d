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

/** The levels of an export that wait to be sampled or sorted. Of each band it holds little more than the limit. */
final class ExportShortlist {
    private static final Comparator<Entry> OUTPUT_ORDER =
            Comparator.comparingDouble(Entry::rank).thenComparingLong(Entry::place);

    /** How many more of each band a choice for variety has to pick from. */
    private static final int SPARE_FOR_VARIETY = 2_000;

    private final ExportSelection selection;
    private final Comparator<Entry> preference;

    /** By band under an even sample, or else all under the first. The head of each is the least preferred. */
    private final Map<Difficulty.Band, PriorityQueue<Entry>> strata = new EnumMap<>(Difficulty.Band.class);

    private long offered;

    /** The lot is drawn from the board, so that a sample repeats whatever the input's order. */
    record Entry(
            Level level,
            @Nullable Outcome outcome,
            Map<String, @Nullable Object> others,
            List<Double> traits,
            double rank,
            long place,
            long lot) {}

    ExportShortlist(ExportSelection selection) {
        this.selection = selection;
        this.preference = selection.sample() == ExportSelection.Sample.FIRST
                ? OUTPUT_ORDER
                : Comparator.comparingLong(Entry::lot).thenComparingLong(Entry::place);
    }

    void offer(
            Level level,
            @Nullable Outcome outcome,
            @Nullable Difficulty difficulty,
            Map<String, @Nullable Object> others) {
        boolean varied = selection.sample() == ExportSelection.Sample.VARIED;
        double rank = switch (selection.order()) {
            case INPUT -> 0;
            case EASIEST -> difficulty == null ? Double.POSITIVE_INFINITY : difficulty.score();
            case HARDEST -> difficulty == null ? Double.POSITIVE_INFINITY : -difficulty.score();
        };
        long lot = new SplittableRandom(Fingerprint.of(level, List.of())).nextLong();
        Difficulty.Band stratum = (varied || selection.sample() == ExportSelection.Sample.BAND) && difficulty != null
                ? difficulty.band()
                : Difficulty.Band.TRIVIAL;
        PriorityQueue<Entry> kept =
                strata.computeIfAbsent(stratum, unused -> new PriorityQueue<>(preference.reversed()));
        kept.add(new Entry(
                level,
                selection.format().holdsOutcomes() ? outcome : null,
                others,
                varied && outcome != null ? Variety.traitsOf(level, outcome) : List.of(),
                rank,
                offered++,
                lot));
        if (kept.size() - (varied ? SPARE_FOR_VARIETY : 0) > selection.limit()) {
            kept.remove();
        }
    }

    long offered() {
        return offered;
    }

    /** In the order of the output. The bands take turns, so what a small one lacks is shared among the others. */
    List<Entry> chosen() {
        if (selection.sample() == ExportSelection.Sample.VARIED) {
            List<Entry> pool = strata.values().stream()
                    .flatMap(PriorityQueue::stream)
                    .sorted(preference)
                    .toList();
            return Variety.choose(pool, Entry::traits, (int) selection.limit()).stream()
                    .sorted(OUTPUT_ORDER)
                    .toList();
        }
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
