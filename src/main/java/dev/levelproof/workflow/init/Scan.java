package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.notation.Sketch;
import dev.levelproof.pack.FileObserver;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import java.io.File;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** One pass over some files: the first of their levels and boards, and what each file gave. */
final class Scan implements FileObserver {
    /** So many levels of a pack are evidence enough. */
    static final int SAMPLE = 100;

    private final Predicate<String> wanted;
    private final BiConsumer<String, Level> listener;
    private final List<Level> levels = new ArrayList<>();
    private final List<Sketch> sketches = new ArrayList<>();
    private final Map<String, Long> counts = new LinkedHashMap<>();
    private final Map<String, String> reasons = new LinkedHashMap<>();

    private Scan(Predicate<String> wanted, BiConsumer<String, Level> listener) {
        this.wanted = wanted;
        this.listener = listener;
    }

    /** Reads all that some paths hold. */
    static Scan ofPaths(List<String> paths, Predicate<String> excluded, BiConsumer<String, Level> listener) {
        List<ReadOptions.PackScope> scopes = List.of(ReadOptions.PackScope.excluding(excluded));
        ReadOptions options = new ReadOptions(Engines.notations(), null, null, null, List.of(), scopes, false);
        return new Scan(file -> true, listener).run(paths, options, true);
    }

    /** Reads files, which may be members of archives, to their ends. */
    static Scan ofFiles(List<String> files, Reading reading, BiConsumer<String, Level> listener) {
        return new Scan(Set.copyOf(files)::contains, listener).run(onDisk(files), reading.options(), true);
    }

    /** Reads only as far as a sample needs. */
    static Scan sampleOf(List<String> files, Reading reading) {
        return new Scan(Set.copyOf(files)::contains, (file, level) -> {}).run(onDisk(files), reading.options(), false);
    }

    private static List<String> onDisk(List<String> files) {
        return files.stream().map(Scan::onDisk).distinct().toList();
    }

    /** The file itself, or the archive that holds it. */
    static String onDisk(String file) {
        int end = file.indexOf('!');
        while (end >= 0 && !new File(file.substring(0, end)).isFile()) {
            end = file.indexOf('!', end + 1);
        }
        return end < 0 ? file : file.substring(0, end);
    }

    private Scan run(List<String> paths, ReadOptions options, boolean whole) {
        try (LevelStream stream = Packs.open(paths, options, InputStream.nullInputStream(), message -> {})) {
            stream.observe(this);
            boolean more = true;
            while (more) {
                more = stream.next() != null && (whole || levels.size() < SAMPLE);
            }
        }
        return this;
    }

    @Override
    public void level(String file, Level level) {
        if (wanted.test(file)) {
            counts.merge(file, 1L, Long::sum);
            listener.accept(file, level);
            if (levels.size() < SAMPLE) {
                levels.add(level);
            }
        }
    }

    @Override
    public boolean wantsBoards(String file) {
        return sketches.size() < SAMPLE && wanted.test(file);
    }

    @Override
    public void boards(String file, List<Sketch> boards) {
        sketches.addAll(boards);
    }

    @Override
    public void passedOver(String file, String reason) {
        reasons.put(file, reason);
    }

    List<Level> levels() {
        return levels;
    }

    List<Sketch> sketches() {
        return sketches;
    }

    /** How many levels each file gave, in input order. */
    Map<String, Long> counts() {
        return counts;
    }

    /** The reason for each file that was passed over. */
    Map<String, String> passedOver() {
        return reasons;
    }
}
