package dev.levelproof.report.diff;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Result;
import dev.levelproof.level.rule.FindingCap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Compares two runs of any size. Only the levels that differ are held in memory, and those without their JSONL. */
public final class RunDiff {
    /** What a level that differs takes, without its board and findings. */
    private static final int BYTES_A_LEVEL = 1024;

    /** The bytes that are left for boards and findings. */
    private long room;

    /** Hands over a run's results in input order, as often as it is asked. */
    public interface Results {
        void forEach(Consumer<Result> action);
    }

    private RunDiff(long room) {
        this.room = room;
    }

    /**
     * Reads each run once if they are the same, and otherwise twice. Empty if the levels that differ would take more
     * than so much of the heap.
     */
    public static Optional<List<Change>> between(Results before, Results after, long mostBytes) {
        Unmatched unmatched = Unmatched.among(identities(before), identities(after));
        long levels =
                (long) unmatched.before().cardinality() + unmatched.after().cardinality();
        RunDiff diff = new RunDiff(mostBytes - levels * BYTES_A_LEVEL);
        List<Snapshot> olds = diff.pick(before, unmatched.before());
        List<Snapshot> news = diff.pick(after, unmatched.after());
        return diff.room < 0 ? Optional.empty() : Optional.of(Pairing.changes(olds, news, FailOn.ERROR));
    }

    private static long[] identities(Results results) {
        LongStream.Builder identities = LongStream.builder();
        results.forEach(result -> {
            StringBuilder told = new StringBuilder(result.verdict().name());
            for (Finding finding : result.findings()) {
                told.append(finding.rule())
                        .append(finding.severity())
                        .append(finding.excuse())
                        .append(FindingCap.countOf(finding));
            }
            identities.add(LevelIdentity.hash(result.level(), told.toString()));
        });
        return identities.build().toArray();
    }

    private List<Snapshot> pick(Results results, BitSet places) {
        List<Snapshot> picked = new ArrayList<>();
        int[] place = {0};
        if (room >= 0 && !places.isEmpty()) {
            results.forEach(result -> {
                if (places.get(place[0]++) && room >= 0) {
                    Snapshot level = Snapshot.withoutJson(result);
                    room -= Footprint.of(level.findings())
                            + level.identity().board().length();
                    picked.add(level);
                }
            });
        }
        return picked;
    }
}
