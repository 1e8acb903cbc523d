package dev.levelproof.report;

import dev.levelproof.judge.compare.NearDuplicates;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import java.io.IOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.core.JsonGenerator;

/** The output of {@code duplicates}. */
public interface DuplicatesWriter {

    /** Takes a level that repeats the one at {@code first}, wholly or, if the finding says so, nearly. */
    void write(Level repeat, Source first, Finding finding) throws IOException;

    default void finish(long levels, int files) throws IOException {}

    /** One object a repeat. */
    static DuplicatesWriter jsonl(Writer out) {
        JsonGenerator json = Json.generator(out);
        return (repeat, first, finding) -> {
            json.writeStartObject();
            Json.source(json, repeat.source());
            json.writeStringProperty("title", repeat.title());
            Json.source(json.writeObjectPropertyStart(isNear(finding) ? "nearDuplicateOf" : "duplicateOf"), first);
            json.writeEndObject();
            if (isNear(finding)) {
                Json.cells(json, "cells", finding.cells());
            }
            json.writeEndObject();
            Json.endLine(json);
        };
    }

    /** A line for each repeat, then the counts between folders, which show a leak from one split into another. */
    static DuplicatesWriter text(Writer out, Style style) {
        record Folders(String ofRepeat, String ofFirst) {}
        Map<Folders, Long> counts =
                new TreeMap<>(Comparator.comparing(Folders::ofRepeat).thenComparing(Folders::ofFirst));
        return new DuplicatesWriter() {
            private long repeats;
            private long nearRepeats;

            @Override
            public void write(Level repeat, Source first, Finding finding) throws IOException {
                out.write(Diagnostics.headline(repeat.source(), finding, style));
                if (!finding.cells().isEmpty()) {
                    out.write(BoardFrame.draw(repeat, finding.cells(), style, mark -> style.of(finding, mark)));
                }
                nearRepeats += isNear(finding) ? 1 : 0;
                counts.merge(new Folders(folderOf(repeat.source()), folderOf(first)), 1L, Long::sum);
                repeats++;
            }

            @Override
            public void finish(long levels, int files) throws IOException {
                out.write(repeats == 0 ? "" : "\n");
                for (Map.Entry<Folders, Long> entry : counts.entrySet()) {
                    Folders folders = entry.getKey();
                    String where = folders.ofRepeat().equals(folders.ofFirst())
                            ? "within " + folders.ofRepeat()
                            : "in " + folders.ofRepeat() + ", first seen in " + folders.ofFirst();
                    String count = Text.grouped(entry.getValue());
                    out.write(" ".repeat(Math.max(0, BoardFrame.GUTTER - count.length())) + count + " " + where + "\n");
                }
                out.write(style.bold(repeats == 0 ? "No repeats" : Text.count(repeats, "repeat"))
                        + (nearRepeats == 0 ? "" : " (" + Text.grouped(nearRepeats) + " near)") + " among "
                        + Text.count(levels, "level") + " in " + Text.count(files, "file") + "\n");
            }
        };
    }

    private static boolean isNear(Finding finding) {
        return finding.rule().equals(NearDuplicates.RULE.id());
    }

    private static String folderOf(Source source) {
        int end = Math.max(source.pack().lastIndexOf('/'), source.pack().lastIndexOf('!'));
        return end < 0 ? "." : Text.printable(source.pack().substring(0, Math.max(1, end)));
    }
}
