package dev.levelproof.job.history;

import dev.levelproof.report.diff.LevelIdentity;
import dev.levelproof.report.diff.NearestBoards;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The solved levels of stored runs that the input no longer has as they were, newest first. */
final class FormerVersions {
    /** What a version takes beside its board, and what each character of that takes, with the indexes. */
    private static final int BYTES_A_VERSION = 1500;

    private static final int BYTES_A_CELL = 10;

    /** Where more levels than this share a name or a board, the newest stand for them. */
    private static final int MOST_ALIKE = 32;

    private final PresentLevels present;
    private final List<Version> versions = new ArrayList<>();
    private final Map<Long, Version> byHash = new HashMap<>();
    private final Map<List<String>, List<Version>> byKey = new HashMap<>();
    private final Map<String, NearestBoards> byPack = new HashMap<>();
    private long bytes;

    /** A version, its newest result, and the runs that have it. */
    record Version(LevelIdentity level, long resultId, BitSet runs) {}

    FormerVersions(PresentLevels present) {
        this.present = present;
    }

    long bytes() {
        return bytes;
    }

    void add(long hash, LevelIdentity level, long resultId, BitSet runs) {
        Version version = byHash.get(hash);
        if (version == null) {
            version = new Version(level, resultId, new BitSet());
            byHash.put(hash, version);
            file(version, "content", level.fingerprint());
            file(version, "id", level.id());
            file(version, "title", level.title());
            byPack.computeIfAbsent(level.pack(), pack -> new NearestBoards()).add(level, versions.size());
            versions.add(version);
            bytes += BYTES_A_VERSION + (long) BYTES_A_CELL * level.board().length();
        }
        version.runs().or(runs);
    }

    /**
     * By {@code Id}, content, title, and nearest board in the same pack. A name that several packs or levels may use
     * counts only where the boards are alike too.
     *
     * @param runs those that have the level as it is now. What stood beside it in one of them is another level.
     */
    Optional<Version> match(LevelIdentity level, BitSet runs) {
        Predicate<Version> samePack = old -> old.level().pack().equals(level.pack());
        Predicate<Version> near = old -> level.isNear(old.level());
        Predicate<Version> free = old -> !present.hasSuccessorOf(old.level());
        boolean ownTitle = level.hasLastingTitle() && !present.sharesTitle(level);
        NearestBoards pack = byPack.get(level.pack());
        return Stream.of(
                        filed("id", level.id(), level.pack()).filter(samePack.or(near.and(free))),
                        filed("content", level.fingerprint(), level.pack()),
                        filed("title", level.title(), level.pack())
                                .filter(old -> level.mayBe(old.level()))
                                .filter(old -> samePack.test(old)
                                        ? ownTitle || near.test(old)
                                        : near.and(free).test(old)),
                        Stream.ofNullable(pack)
                                .flatMap(boards -> boards.nearTo(level).stream())
                                .map(match -> versions.get(match.number()))
                                .filter(free))
                .flatMap(candidates -> candidates)
                .filter(old -> !old.runs().intersects(runs))
                .findFirst();
    }

    /** Under its own pack as well, so that namesakes in other packs cannot crowd it out. */
    private void file(Version version, String kind, @Nullable String value) {
        if (value == null) {
            return;
        }
        for (List<String> key : List.of(List.of(kind, value, version.level().pack()), List.of(kind, value))) {
            List<Version> alike = byKey.computeIfAbsent(key, unused -> new ArrayList<>(1));
            if (alike.size() < MOST_ALIKE) {
                alike.add(version);
            }
        }
    }

    /** Those of the level's own pack come first. */
    private Stream<Version> filed(String kind, @Nullable String value, String pack) {
        return value == null
                ? Stream.empty()
                : Stream.of(List.of(kind, value, pack), List.of(kind, value))
                        .flatMap(key -> byKey.getOrDefault(key, List.of()).stream());
    }
}
