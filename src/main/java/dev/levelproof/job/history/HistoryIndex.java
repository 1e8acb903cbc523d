package dev.levelproof.job.history;

import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import dev.levelproof.store.StoredSections;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the stored runs know of the input's levels. Most stored levels are still in the input, and cost a few bytes
 * each; only the others are held whole. Reading stops early where a generator has made all levels anew in every run.
 */
final class HistoryIndex {
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory() / 8;
    private static final int RESULTS_ALWAYS_READ = 1_000_000;
    private static final int RESULTS_READ_A_LEVEL = 3;
    private static final BitSet NO_RUNS = new BitSet();

    private final PresentLevels present;
    private final FormerVersions former;

    /** By a present level's place: the id of its newest solved result, or 0. */
    private final long[] solvedAs;

    /** Likewise: the runs in which it was not solved. Levels share these sets, which therefore never change. */
    private final @Nullable BitSet[] unsolvedIn;

    private final boolean whole;

    HistoryIndex(StoredSections stored, List<StoredSections.Section> sections, PresentLevels present) {
        this.present = present;
        this.former = new FormerVersions(present);
        this.solvedAs = new long[present.size()];
        this.unsolvedIn = new BitSet[present.size()];
        long unread = Math.max(RESULTS_ALWAYS_READ, (long) RESULTS_READ_A_LEVEL * present.size());
        int next = 0;
        while (next < sections.size() && unread > 0 && former.bytes() < MOST_BYTES) {
            StoredSections.Section section = sections.get(next++);
            List<Result> results = stored.results(section);
            add(section, results);
            unread -= results.size();
        }
        this.whole = next == sections.size();
    }

    /** Whether every stored result was read. */
    boolean isWhole() {
        return whole;
    }

    /** The id of the result in which the level, or its latest version that was solved, is stored. */
    Optional<Long> solvedVersionOf(Level level) {
        int place = present.placeOf(present.hashOf(level));
        if (place >= 0 && solvedAs[place] != 0) {
            return Optional.of(solvedAs[place]);
        }
        return former.bytes() == 0
                ? Optional.empty()
                : former.match(present.identityOf(level), runsAt(place)).map(FormerVersions.Version::resultId);
    }

    private void add(StoredSections.Section section, List<Result> results) {
        Map<BitSet, BitSet> widened = new HashMap<>();
        for (int i = 0; i < results.size(); i++) {
            Level level = results.get(i).level();
            boolean solved = results.get(i).verdict() == Verdict.SOLVED;
            long hash = present.hashOf(level);
            int place = present.placeOf(hash);
            if (place < 0 && solved) {
                former.add(hash, present.identityOf(level), section.resultId(i), section.runs());
            } else if (place >= 0 && !solved) {
                unsolvedIn[place] = widened.computeIfAbsent(runsAt(place), runs -> union(runs, section.runs()));
            } else if (place >= 0 && solvedAs[place] == 0) {
                solvedAs[place] = section.resultId(i);
            }
        }
    }

    private BitSet runsAt(int place) {
        BitSet runs = place < 0 ? null : unsolvedIn[place];
        return runs == null ? NO_RUNS : runs;
    }

    private static BitSet union(BitSet some, BitSet others) {
        BitSet all = (BitSet) some.clone();
        all.or(others);
        return all;
    }
}
