package dev.levelproof.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.Rule;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/** Writes the report of a run: a static page that needs no server and no network. */
public final class HtmlReport {
    private static final String TEMPLATES = "dev.levelproof.report.html.templates";

    private HtmlReport() {}

    /**
     * Reads the run once, in memory that does not grow with it. The report that was in the folder stays until the new
     * one is whole, also when this fails, and no other file there is touched.
     *
     * @param outDir is made if it does not exist
     * @return the page to open
     */
    public static Path write(RunView run, Path outDir) throws IOException {
        try (ReportFolder folder = new ReportFolder(outDir)) {
            LevelLists lists = new LevelLists(run, folder);
            OverviewBuilder overview = new OverviewBuilder(run);
            run.forEachResult(result -> {
                lists.add(result);
                overview.add(result);
            });
            run.forEachChange(overview::add);
            String data = ChunkedList.text(json -> {
                json.writeStartObject()
                        .writeStringProperty("folder", folder.dataFolderName())
                        .writeNumberProperty("run", run.facts().id())
                        .writeStringProperty("failOn", Wording.style(run.facts().failOn()));
                writeVocabulary(json, run);
                lists.finish(json);
                json.writeEndObject();
            });
            return folder.publish(render(overview.build(lists.packCount(), lists.hasWorlds()), data));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** The names that the scripts would otherwise have to repeat. */
    private static void writeVocabulary(JsonGenerator json, RunView run) {
        json.writeObjectPropertyStart("verdicts");
        for (Verdict verdict : Verdict.values()) {
            json.writeObjectPropertyStart(verdict.name())
                    .writeStringProperty("label", Wording.label(verdict))
                    .writeStringProperty("style", Wording.style(verdict))
                    .writeStringProperty("meaning", Wording.meaning(verdict))
                    .writeEndObject();
        }
        json.writeEndObject().writeArrayPropertyStart("bands");
        for (Difficulty.Band band : Difficulty.Band.values()) {
            json.writeString(Wording.label(band));
        }
        json.writeEndArray().writeObjectPropertyStart("rules");
        for (Rule rule : run.rules()) {
            json.writeObjectPropertyStart(rule.id())
                    .writeStringProperty("summary", rule.summary())
                    .writeStringProperty("remedy", rule.remedy())
                    .writeEndObject();
        }
        json.writeEndObject();
    }

    private static byte[] render(Overview overview, String data) throws IOException {
        // In JSON a "<" can stand only inside a string, where its escape keeps a title from ending the script element.
        String inertData = data.replace("<", "\\u003c");
        Map<String, Object> parameters = Map.of(
                "run",
                overview,
                "data",
                inertData,
                "styles",
                Assets.styles(),
                "theme",
                Assets.themeScript(),
                "scripts",
                Assets.scripts());
        StringOutput page = new StringOutput();
        TemplateEngine.createPrecompiled(null, ContentType.Html, null, TEMPLATES)
                .render("page.jte", parameters, page);
        return page.toString().getBytes(UTF_8);
    }
}
