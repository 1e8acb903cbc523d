package dev.levelproof.report.diff;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.report.Fingerprint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;

/** Compares two runs of any size. Only the levels that differ are held in memory, and those without their JSONL. */
public final class RunDiff {
    /** Hands over a run's results in input order, as often as it is asked. */
    public interface Results {
        void forEach(Consumer<Result> action);
    }

    private RunDiff() {}

    /** Reads each run once if they are the same, and otherwise twice. */
    public static List<Change> between(Results before, Results after) {
        return between(before, after, Long.MAX_VALUE).orElseThrow();
    }

    /** Empty if that would hold more than so many levels in memory. */
    public static Optional<List<Change>> between(Results before, Results after, long mostLevels) {
        Unmatched unmatched = Unmatched.among(identities(before), identities(after));
        if ((long) unmatched.before().cardinality() + unmatched.after().cardinality() > mostLevels) {
            return Optional.empty();
        }
        return Optional.of(Pairing.changes(pick(before, unmatched.before()), pick(after, unmatched.after())));
    }

    private static long[] identities(Results results) {
        LongStream.Builder identities = LongStream.builder();
        results.forEach(result -> {
            StringBuilder told = new StringBuilder(result.verdict().name());
            for (Finding finding : result.findings()) {
                told.append(finding.rule()).append(finding.severity()).append(finding.excuse());
            }
            String title = Snapshot.withoutNumbers(result.level().title());
            identities.add(Fingerprint.of(result.level(), List.of(title, told.toString())));
        });
        return identities.build().toArray();
    }

    private static List<Snapshot> pick(Results results, BitSet places) {
        List<Snapshot> picked = new ArrayList<>();
        int[] place = {0};
        if (!places.isEmpty()) {
            results.forEach(result -> {
                if (places.get(place[0]++)) {
                    picked.add(Snapshot.of(result).withoutJson());
                }
            });
        }
        return picked;
    }
}
