package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldsTest extends StoreFixture {
    /** It rates more than a band above any corridor. */
    static final String HARD = """
            ######
            #    ####
            # ##    #
            # # $#$ #
            #. $@$.##
            ## .# .#
             #######
            """;

    @ParameterizedTest
    @CsvSource({
        "a.sok, .",
        "./a.sok, .",
        "/a.sok, /",
        "w/x/a.sok, w/x",
        "w/wow!.sok, w",
        "w/p.zip!a.sok, w/p.zip",
        "p.zip!x/a.sok, p.zip!x",
        "p.zip!q.tar!a.sok, p.zip!q.tar",
        "-!a.sok, -"
    })
    void aPacksFolderMayBeAnArchive(String pack, String holder) {
        assertThat(Source.folderOf(pack)).isEqualTo(holder);
    }

    @Test
    void oneLevelFilesShareTheirFolderHoweverTheyAreGiven() throws IOException {
        Path caves = folder.resolve("caves");
        Path first = save(caves.resolve("1.sok"), corridor(1) + "Id: a\n");
        Path pack = save(caves.resolve("2.sok"), corridor(2) + "Id: a\n", corridor(3));
        Path emptied = save(caves.resolve("3.sok"), "");
        Path last = save(caves.resolve("10.sok"), corridor(4) + "Id: a\n");
        List<String> worlds = List.of(caves + "", pack + "", pack + "", caves + "", caves + "");

        Invocation whole = solve(caves);
        assertThat(field(whole, "world")).isEqualTo(worlds);
        assertThat(having(whole, "duplicate-id")).containsExactly(last.toString());
        assertThat(field(solve(first, pack, emptied, last), "world")).isEqualTo(worlds);
        assertThat(field(Invocation.piping(corridor(1), "solve", "-", "--format", "jsonl"), "world"))
                .containsExactly("-");

        Path zip = folder.resolve("game.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : List.of("a.sok", "w/1.sok", "w/2.sok")) {
                out.putNextEntry(new ZipEntry(name));
                out.write(corridor(1).getBytes(UTF_8));
            }
        }
        assertThat(field(solve(zip), "world")).containsExactly(zip.toString(), zip + "!w", zip + "!w");
    }

    @Test
    void theSettingsNameAWorldOfSeveralPacks() {
        Path levels = folder.resolve("levels");
        save(levels.resolve("a.sok"), corridor(1) + "Id: a\n", corridor(2));
        save(levels.resolve("b.sok"), corridor(3) + "Id: a\n", corridor(4));
        Path third = save(levels.resolve("c.sok"), corridor(5) + "Id: a\n", corridor(6));
        Path settings = save(
                folder.resolve("named.toml"),
                "[[packs]]\npaths = ['levels/a.sok', 'levels/c.sok']\nworld = 'Harbour'\n");

        Invocation run = solve(levels, "--config", settings);

        assertThat(field(run, "world")).filteredOn("Harbour"::equals).hasSize(4);
        assertThat(having(run, "duplicate-id")).containsExactly(third.toString());
    }

    @Test
    void shardsViewsStatsAndTheReportAgreeOnAWorld() throws IOException {
        Path caves = folder.resolve("caves");
        for (int number : new int[] {1, 2, 10, 11}) {
            save(caves.resolve("level" + number + ".sok"), corridor(number));
        }
        String peak = save(caves.resolve("level9.sok"), HARD).toString();

        List<String> inShards = new ArrayList<>();
        for (int shard = 1; shard <= 3; shard++) {
            inShards.addAll(having(solve(caves, "--shard", shard + "/3"), "difficulty-spike"));
        }
        assertThat(inShards).containsExactly(peak);
        assertThat(having(validate(caves), "difficulty-spike")).containsExactly(peak);
        for (Invocation groups : List.of(
                run("stats", "--by", "world", "--format", "jsonl"),
                run("query", "select * from worlds", "--format", "jsonl"))) {
            assertThat(field(groups, "world")).containsExactly(caves.toString());
            assertThat(field(groups, "levels")).containsExactly("5");
        }
        assertThat(Files.readString(out().resolve("index.html"))).contains(">Worlds<", "\"spans\":[[0,5]]");
    }

    private static Invocation solve(Object... more) {
        List<Object> arguments = new ArrayList<>(List.of("solve", "--format", "jsonl"));
        arguments.addAll(List.of(more));
        return Invocation.of(arguments.toArray());
    }

    private static List<String> having(Invocation run, String rule) {
        return run.results().stream()
                .filter(level -> level.findings().stream()
                        .anyMatch(finding -> finding.rule().equals(rule)))
                .map(level -> level.pack())
                .toList();
    }
}
