package dev.levelproof.workflow;

import dev.levelproof.config.Settings;
import dev.levelproof.judge.Duplicates;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.Fingerprint;
import dev.levelproof.report.diff.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;

/** A side of a diff that is packs, which have yet to be judged. */
record PackSide(RereadablePath source, Settings settings, Frontend frontend) implements DiffSide {

    @Override
    public List<Snapshot> all() {
        return judge(place -> true);
    }

    /**
     * For each level, a hash of all that its result can depend on but its neighbours' difficulty. Where two sides
     * agree on that, there is nothing to tell, and so nothing to solve.
     */
    long[] identities() {
        LongStream.Builder identities = LongStream.builder();
        Duplicates duplicates = new Duplicates();
        try (LevelStream levels = source.openPacks(settings.read())) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                List<String> around = new ArrayList<>(List.of(
                        Snapshot.withoutNumbers(level.title()),
                        level.note("Expect").map(Note::value).orElse("none"),
                        level.note("Par").map(Note::value).orElse("none"),
                        duplicates.earlierCopyOf(level).isPresent() ? "repeat" : "first"));
                level.solutions().forEach(solution -> around.add(solution.moves()));
                level.faults().forEach(fault -> around.add(fault.rule()));
                identities.add(Fingerprint.of(level, around));
            }
        }
        return identities.build().toArray();
    }

    /** Judges the levels that stand at some places of the input, counted from 0. */
    List<Snapshot> judge(IntPredicate places) {
        List<Snapshot> results = new ArrayList<>();
        int[] place = {0};
        try (LevelStream levels = source.openPacks(settings.read())) {
            ResultSink sink = result -> results.add(Snapshot.of(result));
            Solve.judge(
                    levels, settings, level -> places.test(place[0]++), settings.rates(), sink, frontend.progress());
        }
        return results;
    }
}
