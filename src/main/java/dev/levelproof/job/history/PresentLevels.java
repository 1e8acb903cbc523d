package dev.levelproof.job.history;

import dev.levelproof.judge.engine.Fingerprint;
import dev.levelproof.level.Level;
import dev.levelproof.report.PackPaths;
import dev.levelproof.report.diff.LevelIdentity;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The levels that the input has now, and their names, as sorted hashes: at most 24 bytes for each. */
final class PresentLevels {
    private final PackPaths paths = new PackPaths(Path.of(""));
    private final Map<String, String> packNames = new HashMap<>();
    private final long[] levels;
    private final long[] names;

    /** Reads the input, which hands each of its levels to the consumer that it is given. */
    PresentLevels(Consumer<Consumer<Level>> input) {
        LongStream.Builder hashes = LongStream.builder();
        LongStream.Builder named = LongStream.builder();
        input.accept(level -> {
            hashes.add(hashOf(level));
            if (level.id() != null) {
                named.add(nameOf(packOf(level), "id", level.id()));
            }
            if (level.title() != null) {
                named.add(nameOf(packOf(level), "title", level.title()));
            }
        });
        levels = hashes.build().sorted().toArray();
        names = named.build().sorted().toArray();
    }

    int size() {
        return levels.length;
    }

    /** It stays the same while a level is neither edited, renamed nor moved to another pack. */
    long hashOf(Level level) {
        return LevelIdentity.hash(level, packOf(level));
    }

    /** With its pack's path spelt in one way, however it was given. */
    LevelIdentity identityOf(Level level) {
        LevelIdentity given = LevelIdentity.of(level);
        return new LevelIdentity(packOf(level), given.id(), given.fingerprint(), given.title(), given.board());
    }

    /** A number below {@link #size} that stands for the level with this hash, or a negative one if there is none. */
    int placeOf(long hash) {
        return Arrays.binarySearch(levels, hash);
    }

    /** Whether a level of the same pack has the old one's {@code Id} or lasting title. */
    boolean hasSuccessorOf(LevelIdentity old) {
        return (old.id() != null && Arrays.binarySearch(names, nameOf(old.pack(), "id", old.id())) >= 0)
                || (old.hasLastingTitle() && Arrays.binarySearch(names, nameOf(old.pack(), "title", old.title())) >= 0);
    }

    boolean sharesTitle(LevelIdentity level) {
        long name = nameOf(level.pack(), "title", level.title());
        int at = Arrays.binarySearch(names, name);
        return at >= 0 && ((at > 0 && names[at - 1] == name) || (at + 1 < names.length && names[at + 1] == name));
    }

    private String packOf(Level level) {
        return packNames.computeIfAbsent(level.source().pack(), paths::relative);
    }

    private static long nameOf(String pack, String kind, @Nullable String name) {
        return Fingerprint.ofLines(pack, kind, String.valueOf(name));
    }
}
