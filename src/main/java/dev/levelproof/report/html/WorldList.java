package dev.levelproof.report.html;

import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/**
 * The list of worlds that the page's cards read, in the order of their first levels. Other packs may stand between
 * those of a world, so a world names its packs as spans of the list of packs.
 */
final class WorldList {
    private static final int WORLDS_A_CHUNK = 5_000;

    /** A world that goes on after so many others have begun gets a second card. */
    private static final int MOST_OPEN = 10_000;

    private final ChunkedList list;
    private final Map<String, World> open = new LinkedHashMap<>();

    /** The packs from {@code from} up to {@code to}. */
    private record Span(int from, int to) {}

    private record World(boolean shared, List<Span> spans, Map<Verdict, Integer> verdicts) {}

    WorldList(ReportFolder folder) {
        this.list = new ChunkedList("worlds", WORLDS_A_CHUNK, folder);
    }

    /** Adds the pack that has this place in the list of packs. */
    void add(Source source, int pack, Map<Verdict, Integer> verdicts) {
        World world = open.computeIfAbsent(
                source.world(),
                unused -> new World(source.sharesWorld(), new ArrayList<>(), new EnumMap<>(Verdict.class)));
        List<Span> spans = world.spans();
        boolean adjoins = !spans.isEmpty() && spans.get(spans.size() - 1).to() == pack;
        spans.add(new Span(adjoins ? spans.remove(spans.size() - 1).from() : pack, pack + 1));
        verdicts.forEach((verdict, count) -> world.verdicts().merge(verdict, count, Integer::sum));
        if (open.size() > MOST_OPEN) {
            Map.Entry<String, World> oldest = open.entrySet().iterator().next();
            write(oldest.getKey(), oldest.getValue());
            open.remove(oldest.getKey());
        }
    }

    void finish(JsonGenerator page) {
        open.forEach(this::write);
        open.clear();
        list.finish(page);
    }

    private void write(String name, World world) {
        list.add(json -> {
            json.writeStartObject()
                    .writeStringProperty("name", name)
                    .writeBooleanProperty("shared", world.shared())
                    .writeArrayPropertyStart("spans");
            world.spans().forEach(span -> json.writeArray(new int[] {span.from(), span.to()}, 0, 2));
            json.writeEndArray().writeObjectPropertyStart("verdicts");
            world.verdicts().forEach((verdict, count) -> json.writeNumberProperty(verdict.name(), count));
            json.writeEndObject().writeEndObject();
        });
    }
}
