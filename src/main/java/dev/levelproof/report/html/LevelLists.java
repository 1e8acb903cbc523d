package dev.levelproof.report.html;

import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * The three lists that the page's scripts read: packs, a short row a level for the table and the curves, and each
 * level in full. Sorting or searching needs every row, so rows are small and their chunks large; a page of the table
 * needs the boards of levels from anywhere, so those chunks are small.
 */
final class LevelLists {
    private static final int PACKS_A_CHUNK = 5_000;
    private static final int ROWS_A_CHUNK = 10_000;
    private static final int LEVELS_A_CHUNK = 250;

    private final LevelJson levelJson;
    private final ChunkedList packs;
    private final ChunkedList rows;
    private final ChunkedList levels;
    private final Map<Verdict, Integer> packVerdicts = new EnumMap<>(Verdict.class);
    private @Nullable String pack;
    private int packStart;
    private int packCount;
    private int position;

    LevelLists(RunView run, ReportFolder folder) {
        this.levelJson = new LevelJson(run);
        this.packs = new ChunkedList("packs", PACKS_A_CHUNK, folder);
        this.rows = new ChunkedList("rows", ROWS_A_CHUNK, folder);
        this.levels = new ChunkedList("levels", LEVELS_A_CHUNK, folder);
    }

    void add(Result result) {
        String from = result.level().source().pack();
        if (!from.equals(pack)) {
            endPack();
            pack = from;
        }
        packVerdicts.merge(result.verdict(), 1, Integer::sum);
        rows.add(json -> RowJson.write(json, result));
        levels.add(json -> levelJson.write(json, result));
        position++;
    }

    /** Ends the lists, and writes the properties by which the page finds them. */
    void finish(JsonGenerator page) {
        endPack();
        packs.finish(page);
        rows.finish(page);
        levels.finish(page);
        levelJson.writeFactorNames(page);
    }

    int packCount() {
        return packCount;
    }

    private void endPack() {
        if (pack != null) {
            packs.add(this::writePack);
            packCount++;
        }
        packStart = position;
        packVerdicts.clear();
    }

    private void writePack(JsonGenerator json) {
        json.writeStartObject()
                .writeStringProperty("name", pack)
                .writeNumberProperty("start", packStart)
                .writeNumberProperty("size", position - packStart)
                .writeObjectPropertyStart("verdicts");
        packVerdicts.forEach((verdict, count) -> json.writeNumberProperty(verdict.name(), count));
        json.writeEndObject().writeEndObject();
    }
}
