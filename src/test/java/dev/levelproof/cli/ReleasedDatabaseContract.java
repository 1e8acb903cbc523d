package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * A database that a release wrote, with two completed runs and a killed one, serves this version whole. Nothing here
 * asks what the cache answers, as that changes with an engine's version.
 */
abstract class ReleasedDatabaseContract extends StoreFixture {
    /** The name of the folder with this kind of database, and with what a release said of it. */
    abstract String kind();

    /** Makes a fresh copy of the database, and returns it as {@code --db} takes it. */
    abstract Object restore(Release release) throws IOException;

    @ParameterizedTest
    @EnumSource
    void itsRunsCanBeReadAtOnce(Release release) throws IOException {
        Object db = restore(release);
        for (String view : release.views()) {
            assertAsReleased(release, view, run("query", "select * from " + view, "--db", db, "--format", "jsonl"));
        }
        assertAsReleased(release, "stats", run("stats", "--by", "run", "--db", db, "--format", "jsonl"));

        Invocation report = run("report", "--run", 2, "--db", db);
        assertThat(report.exitCode()).as(report.err()).isZero();
        assertThat(Files.readString(out().resolve("index.html"))).contains("accepted.sok");
    }

    @ParameterizedTest
    @EnumSource
    void itTakesMoreRunsAndKeepsTheOldOnes(Release release) throws IOException {
        Object db = restore(release);
        Invocation added = validate(release.levels(), "-", "--effort", 200_000, "--no-cache", "--db", db);
        // Only the version that began a run resumes it.
        assertThat(added.err()).doesNotContain("Resuming");
        validate(release.levels(), "--effort", 200_000, "--db", db);

        for (String view : List.of("runs", "all_results", "all_findings")) {
            String old = "select * from " + view + " where run_id <= 2";
            assertAsReleased(release, view, run("query", old, "--db", db, "--format", "jsonl"));
        }
        assertThat(field(run("stats", "--by", "run", "--db", db, "--format", "jsonl"), "levels"))
                .hasSize(4)
                .endsWith(String.valueOf(added.results().size()));
        assertThat(run("prune", "--keep", 1, "--db", db).err()).contains("Deleted");
    }

    @Test
    void anUpgradeFillsTheNewViewsForTheOldRuns() throws IOException {
        Object db = restore(Release.V0_1_0);
        assertRefused(run("query", "select fingerprint from results", "--db", db), "the next validate adds them");
        assertRefused(run("stats", "--run", "v1", "--db", db), "no completed run with the label");
        assertThat(run("stats", "--since", "1", "--db", db).exitCode()).isZero();

        assertThat(run("prune", "--keep", 2, "--db", db).exitCode()).isZero();
        Function<String, Invocation> ask = sql -> run("query", sql, "--db", db, "--format", "jsonl");
        assertThat(field(ask.apply("select fingerprint from all_results"), "fingerprint"))
                .allMatch(fingerprint -> fingerprint.matches("[0-9a-f]{16}"))
                .containsAll(field(
                        new Invocation(0, Files.readString(Release.V0_1_0.file("results.jsonl")), ""), "fingerprint"));
        assertThat(field(ask.apply("select content from notes where name = 'expect'"), "content"))
                .contains("DEAD_START");
        assertThat(field(ask.apply("select distinct result_id from factors order by 1"), "result_id"))
                .isNotEmpty()
                .isEqualTo(
                        field(ask.apply("select result_id from results where difficulty > 0 order by 1"), "result_id"));
    }

    @ParameterizedTest
    @EnumSource
    void itsOneLevelFilesShareAWorldBeforeAndAfterTheUpgrade(Release release) throws IOException {
        Object db = restore(release);
        Function<String, Invocation> ask = sql -> run("query", sql, "--db", db, "--format", "jsonl");
        Invocation before = run("stats", "--by", "world", "--db", db, "--format", "jsonl");

        assertThat(run("prune", "--keep", 2, "--db", db).exitCode()).isZero();

        assertThat(run("stats", "--by", "world", "--db", db, "--format", "jsonl")
                        .out())
                .isEqualTo(before.out());
        assertThat(field(ask.apply("select world from worlds"), "world"))
                .containsExactlyInAnyOrderElementsOf(field(before, "world"));
        assertThat(field(ask.apply("select pack from results where world <> pack"), "pack"))
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        field(ask.apply("select pack from packs where levels = 1 and pack <> '-'"), "pack"));
    }

    /** In any order, and with any columns that have been added since. */
    private void assertAsReleased(Release release, String name, Invocation ran) throws IOException {
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        List<Map<String, String>> then =
                rows(Files.readString(release.file(kind()).resolve(name + ".jsonl")));
        List<Map<String, String>> now = rows(ran.out());
        Set<String> columns = then.get(0).keySet();
        now.forEach(row -> row.keySet().retainAll(columns));
        assertThat(now).as(name).containsExactlyInAnyOrderElementsOf(then);
    }

    private static List<Map<String, String>> rows(String jsonl) {
        JsonFactory json = new JsonFactory();
        return jsonl.lines()
                .map(line -> {
                    Map<String, String> row = new LinkedHashMap<>();
                    try (JsonParser parser = json.createParser(ObjectReadContext.empty(), line)) {
                        parser.nextToken();
                        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
                            row.put(parser.currentName(), parser.nextToken() + " " + parser.getString());
                        }
                    }
                    return row;
                })
                .toList();
    }

    byte[] unzip(Release release, String name) throws IOException {
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(release.file(kind()).resolve(name)))) {
            return in.readAllBytes();
        }
    }
}
