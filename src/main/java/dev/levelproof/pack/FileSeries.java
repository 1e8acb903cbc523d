package dev.levelproof.pack;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Finds the files of a folder or archive that give no level, though a file that is named like them but for its numbers
 * does. Either may come first, so a bare file waits here until such a pack is met or the listing ends.
 */
final class FileSeries {
    /** Names are sorted, so the files of a series lie near each other, and the oldest can be forgotten. */
    private static final int MOST_KEPT = 10_000;

    /** The name of one pack, by its series. */
    private final Map<String, String> packs = new LinkedHashMap<>();

    private final Map<String, List<BareFile>> waiting = new LinkedHashMap<>();
    private final Consumer<BareFile> passOver;
    private final BiConsumer<BareFile, String> fail;

    /** {@code fail} takes a file, and why it should hold levels. */
    FileSeries(Consumer<BareFile> passOver, BiConsumer<BareFile, String> fail) {
        this.passOver = passOver;
        this.fail = fail;
    }

    void addPack(String name) {
        String series = FileNames.seriesOf(name);
        if (series != null && packs.putIfAbsent(series, name) == null) {
            waiting.getOrDefault(series, List.of()).forEach(file -> failBeside(file, name));
            waiting.remove(series);
            if (packs.size() > MOST_KEPT) {
                packs.remove(packs.keySet().iterator().next());
            }
        }
    }

    void add(BareFile file) {
        String series = FileNames.seriesOf(file.name());
        String pack = packs.get(series);
        if (series == null) {
            passOver.accept(file);
        } else if (pack != null) {
            failBeside(file, pack);
        } else {
            waiting.computeIfAbsent(series, unused -> new ArrayList<>()).add(file);
            if (waiting.size() > MOST_KEPT) {
                Iterator<List<BareFile>> oldest = waiting.values().iterator();
                oldest.next().forEach(passOver);
                oldest.remove();
            }
        }
    }

    private void failBeside(BareFile file, String pack) {
        fail.accept(file, FileNames.lastPart(pack) + " does");
    }

    void end() {
        waiting.values().forEach(files -> files.forEach(passOver));
        waiting.clear();
    }
}
