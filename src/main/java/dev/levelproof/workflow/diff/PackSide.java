package dev.levelproof.workflow.diff;

import dev.levelproof.config.Settings;
import dev.levelproof.judge.compare.DuplicateIds;
import dev.levelproof.judge.compare.Duplicates;
import dev.levelproof.judge.compare.NearDuplicates;
import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.diff.LevelIdentity;
import dev.levelproof.report.diff.Pairing;
import dev.levelproof.report.diff.Snapshot;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.solve.Solve;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A side of a diff that is packs, which have yet to be judged. */
record PackSide(
        RereadablePath source,
        Settings settings,
        NewPlaces places,
        boolean hasBaseline,
        CacheAccess caches,
        Frontend frontend)
        implements DiffSide {

    PackSide(RereadablePath source, Settings settings, CacheAccess caches, Frontend frontend) {
        this(
                source,
                settings,
                NewPlaces.SAME,
                settings.policy().baseline() != Policy.DEFAULT.baseline(),
                caches,
                frontend);
    }

    /** This side with the settings that it would have in other places. */
    PackSide standingIn(NewPlaces others) {
        return new PackSide(source, others.applyTo(settings), others, hasBaseline, caches, frontend);
    }

    /** This side with its own versions of the files of rules that the settings name for a newer one. */
    PackSide olderThan(RereadablePath newer) {
        Settings own = settings.withRead(OldMechanics.of(source, newer, settings.read(), frontend));
        return new PackSide(source, own, places, hasBaseline, caches, frontend);
    }

    @Override
    public List<Snapshot> all() {
        return judge(place -> true, List.of());
    }

    /**
     * What one reading tells of a side.
     *
     * @param hashes for each level, of all that its result can depend on but its neighbours' difficulty. Where two
     *     sides agree on that, there is nothing to tell, and so nothing to solve.
     * @param identities of some of the levels, by place
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a million boxed hashes would be large.
    record Scan(long[] hashes, SortedMap<Integer, LevelIdentity> identities) {}

    /** Keeps the identities of the levels whose hashes pass the test. */
    Scan scan(LongPredicate identified) {
        LongStream.Builder hashes = LongStream.builder();
        SortedMap<Integer, LevelIdentity> identities = new TreeMap<>();
        int[] place = {0};
        Duplicates duplicates = new Duplicates(settings.policy().mayBeOn(NearDuplicates.RULE));
        DuplicateIds ids = new DuplicateIds();
        LongStream.Builder boards = LongStream.builder();
        Map<String, String> policies = new HashMap<>();
        read(level -> {
            List<String> around = new ArrayList<>();
            around.add(policies.computeIfAbsent(level.source().pack(), this::policyOf));
            around.add(duplicates
                    .repeatIn(level)
                    .map(repeat -> repeat.finding().rule())
                    .orElse("first"));
            around.add(ids.check(level).map(Finding::rule).orElse("own"));
            level.notes().forEach(note -> around.add(note.key() + ":" + note.value()));
            level.solutions().forEach(solution -> around.add(solution.moves()));
            level.faults().forEach(fault -> around.add(fault.rule()));
            level.remarks().forEach(remark -> around.add(remark.rule()));
            if (hasBaseline) {
                boards.add(Fingerprint.of(level, List.of(level.source().pack())));
            }
            long hash = LevelIdentity.hash(level, around.toArray(String[]::new));
            hashes.add(hash);
            if (identified.test(hash)) {
                identities.put(place[0], LevelIdentity.of(level));
            }
            place[0]++;
        });
        return new Scan(withCopies(hashes.build().toArray(), boards.build().toArray()), identities);
    }

    /**
     * The copies of a board in one pack compete for the baseline's lines, in their order. So each takes in the hashes
     * of them all, and where one is judged, all are.
     */
    private static long[] withCopies(long[] hashes, long[] boards) {
        long[] sorted = Arrays.stream(boards).sorted().toArray();
        Map<Long, Long> ofCopies = new HashMap<>();
        for (int i = 1; i < sorted.length; i++) {
            if (sorted[i] == sorted[i - 1]) {
                ofCopies.put(sorted[i], 0L);
            }
        }
        for (int place = 0; place < boards.length; place++) {
            long hash = hashes[place];
            ofCopies.computeIfPresent(boards[place], (board, all) -> 31 * all + hash);
        }
        for (int place = 0; place < boards.length; place++) {
            hashes[place] += ofCopies.getOrDefault(boards[place], 0L);
        }
        return hashes;
    }

    /** Whether a level's place on its curve can fail the run. Only judging every level tells that. */
    boolean gatesCurves() {
        return Rules.OF_CURVES.stream().anyMatch(rule -> settings.policy().mayFail(rule, settings.failOn()));
    }

    /** Equal for two packs whose findings are weighed alike. A baseline accepts a finding in one pack only. */
    private String policyOf(String pack) {
        Policy policy = settings.policy();
        String scopes = policy.scopes().stream()
                .map(scope -> scope.packs().test(pack) ? "+" : "-")
                .collect(Collectors.joining());
        return hasBaseline ? scopes + places.of(pack) : scopes;
    }

    /** Judges the levels that stand at some places of the input, counted from 0, as later versions of the old ones. */
    List<Snapshot> judge(IntPredicate wanted, List<Snapshot> olds) {
        return judgeGuided(wanted, olds.isEmpty() ? Map.of() : earlierVersions(identities(wanted), olds));
    }

    /** The same, without another reading if the scan has identified just those levels. */
    List<Snapshot> judge(BitSet wanted, List<Snapshot> olds, Scan scan) {
        return wanted.stream()
                        .boxed()
                        .toList()
                        .equals(List.copyOf(scan.identities().keySet()))
                ? judgeGuided(wanted::get, earlierVersions(scan.identities(), olds))
                : judge(wanted::get, olds);
    }

    private List<Snapshot> judgeGuided(IntPredicate wanted, Map<Integer, EarlierVersion> earlier) {
        List<Snapshot> results = new ArrayList<>();
        ResultSink sink = result -> results.add(Snapshot.of(result));
        int[] read = {0};
        int[] asked = {0};
        try (LevelStream levels = source.openPacks(settings.read())) {
            Supplier<@Nullable Level> guided = () -> {
                Level level = levels.next();
                return level == null ? null : level.withEarlier(earlier.get(read[0]++));
            };
            caches.use(
                    settings,
                    this::read,
                    cache -> Solve.judge(
                            guided,
                            cache,
                            settings,
                            level -> wanted.test(asked[0]++),
                            settings.rates(),
                            sink,
                            frontend.progress()));
        }
        return results;
    }

    private SortedMap<Integer, LevelIdentity> identities(IntPredicate wanted) {
        SortedMap<Integer, LevelIdentity> identities = new TreeMap<>();
        int[] place = {0};
        read(level -> {
            if (wanted.test(place[0])) {
                identities.put(place[0], LevelIdentity.of(level));
            }
            place[0]++;
        });
        return identities;
    }

    /** By place. */
    private static Map<Integer, EarlierVersion> earlierVersions(
            SortedMap<Integer, LevelIdentity> news, List<Snapshot> olds) {
        List<Integer> newPlaces = List.copyOf(news.keySet());
        int[] partners = Pairing.partners(Pairing.identities(olds), List.copyOf(news.values()));
        Map<Integer, EarlierVersion> earlier = new HashMap<>();
        for (int i = 0; i < partners.length; i++) {
            EarlierVersion version =
                    partners[i] == Pairing.NONE ? null : olds.get(partners[i]).asEarlier();
            if (version != null) {
                earlier.put(newPlaces.get(i), version);
            }
        }
        return earlier;
    }

    private void read(Consumer<Level> action) {
        try (LevelStream levels = source.openPacks(settings.read())) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                action.accept(level);
            }
        }
    }
}
