package dev.levelproof.report.html;

import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * The lists that the page's scripts read: worlds, packs, a short row a level for the table and the curves, and each
 * level in full. Sorting or searching needs every row, so rows are small and their chunks large; a page of the table
 * needs the boards of levels from anywhere, so those chunks are small.
 */
final class LevelLists {
    private static final int PACKS_A_CHUNK = 5_000;
    private static final int ROWS_A_CHUNK = 10_000;
    private static final int LEVELS_A_CHUNK = 250;

    private final LevelJson levelJson;
    private final WorldList worlds;
    private final ChunkedList packs;
    private final ChunkedList rows;
    private final ChunkedList levels;
    private final Map<Verdict, Integer> packVerdicts = new EnumMap<>(Verdict.class);

    /** Of the first level of the pack that is being added. */
    private @Nullable Source pack;

    private boolean anyWorldShared;
    private int packStart;
    private int packCount;
    private int position;

    LevelLists(RunView run, ReportFolder folder) {
        this.levelJson = new LevelJson(run, folder);
        this.worlds = new WorldList(folder);
        this.packs = new ChunkedList("packs", PACKS_A_CHUNK, folder);
        this.rows = new ChunkedList("rows", ROWS_A_CHUNK, folder);
        this.levels = new ChunkedList("levels", LEVELS_A_CHUNK, folder);
    }

    void add(Result result) {
        Source from = result.level().source();
        if (pack == null || !from.pack().equals(pack.pack()) || !from.world().equals(pack.world())) {
            endPack();
            pack = from;
            anyWorldShared |= from.sharesWorld();
        }
        packVerdicts.merge(result.verdict(), 1, Integer::sum);
        rows.add(json -> RowJson.write(json, result));
        levels.add(json -> levelJson.write(json, result));
        position++;
    }

    /** Ends the lists, and writes the properties by which the page finds them. */
    void finish(JsonGenerator page) {
        endPack();
        worlds.finish(page);
        packs.finish(page);
        rows.finish(page);
        levels.finish(page);
        levelJson.finish(page);
    }

    int packCount() {
        return packCount;
    }

    /** Whether some world is more than a pack. */
    boolean hasWorlds() {
        return anyWorldShared;
    }

    private void endPack() {
        Source ended = pack;
        if (ended != null) {
            packs.add(json -> writePack(json, ended));
            worlds.add(ended, packCount++, packVerdicts);
        }
        packStart = position;
        packVerdicts.clear();
    }

    private void writePack(JsonGenerator json, Source source) {
        json.writeStartObject()
                .writeStringProperty("name", source.pack())
                .writeNumberProperty("start", packStart)
                .writeNumberProperty("size", position - packStart);
        if (source.sharesWorld()) {
            json.writeStringProperty("world", source.world());
        }
        json.writeEndObject();
    }
}
