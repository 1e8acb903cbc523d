package dev.levelproof.workflow;

import dev.levelproof.config.Settings;
import dev.levelproof.judge.Duplicates;
import dev.levelproof.judge.NearDuplicates;
import dev.levelproof.judge.Policy;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.diff.LevelIdentity;
import dev.levelproof.report.diff.Pairing;
import dev.levelproof.report.diff.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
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

    @Override
    public List<Snapshot> all() {
        return judge(place -> true, List.of());
    }

    /**
     * For each level, a hash of all that its result can depend on but its neighbours' difficulty. Where two sides
     * agree on that, there is nothing to tell, and so nothing to solve.
     */
    long[] hashes() {
        LongStream.Builder hashes = LongStream.builder();
        Duplicates duplicates = new Duplicates(settings.policy().mayBeOn(NearDuplicates.RULE));
        Map<String, String> policies = new HashMap<>();
        read(level -> {
            List<String> around = new ArrayList<>();
            around.add(policies.computeIfAbsent(level.source().pack(), this::policyOf));
            around.add(duplicates
                    .repeatIn(level)
                    .map(repeat -> repeat.finding().rule())
                    .orElse("first"));
            level.notes().forEach(note -> around.add(note.key() + ":" + note.value()));
            level.solutions().forEach(solution -> around.add(solution.moves()));
            level.faults().forEach(fault -> around.add(fault.rule()));
            hashes.add(LevelIdentity.hash(level, around.toArray(String[]::new)));
        });
        return hashes.build().toArray();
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
        Map<Integer, EarlierVersion> earlier = olds.isEmpty() ? Map.of() : earlierVersions(wanted, olds);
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

    /** By place. */
    private Map<Integer, EarlierVersion> earlierVersions(IntPredicate wanted, List<Snapshot> olds) {
        List<LevelIdentity> news = new ArrayList<>();
        List<Integer> newPlaces = new ArrayList<>();
        int[] place = {0};
        read(level -> {
            if (wanted.test(place[0]++)) {
                news.add(LevelIdentity.of(level));
                newPlaces.add(place[0] - 1);
            }
        });
        int[] partners = Pairing.partners(Pairing.identities(olds), news);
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
