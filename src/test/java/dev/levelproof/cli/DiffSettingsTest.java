package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How {@code diff} reads and weighs its two sides. */
class DiffSettingsTest {
    private static final String CAVE = "XXXXXX\nX@ $.X\nXXXXXX\n";
    private static final String CAVES = "[[packs]]\npaths = [\"levels/caves\"]\nlegend = \"X=wall\"\n";
    private static final String UNCHANGED = "Passed: no level changed; no new findings\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "json:{\"levels\": [{\"id\": \"a\", \"rows\": [%s]}]}",
                "json:{\"pack\": \"one\", \"levels\": [{\"id\": \"a\", \"rows\": [%s]}]}",
                "jsonl:{\"id\": \"a\", \"rows\": [%s]}"
            })
    void packsInJsonAreNotTakenForResults(String form) {
        String[] parts = form.split(":", 2);
        Path old = save(folder.resolve("old." + parts[0]), parts[1].formatted(quoted("######\n# @$.#\n######")));
        Path now = save(folder.resolve("new." + parts[0]), parts[1].formatted(quoted(CORNER)));

        assertThat(diff(old, now).out()).contains("is now DEAD_START, was SOLVED", "Failed");
    }

    @Test
    void norAreTiledMapsOrExportedLevels() {
        String map = """
                {"tiledversion": "1.10", "orientation": "orthogonal", "width": 6, "height": 3, "tilewidth": 16,
                 "layers": [{"type": "tilelayer", "name": "all", "width": 6, "height": 3,
                             "data": [1,1,1,1,1,1, 1,%s,3,1, 1,1,1,1,1,1]}]}""";
        Path old = save(folder.resolve("old/a.tmj"), map.formatted("0,4,2"));
        Path now = save(folder.resolve("new/a.tmj"), map.formatted("2,4,0"));
        assertThat(diff(old, now, "--legend", "0=floor,1=wall,2=box,3=goal,4=player")
                        .out())
                .contains("is now DEAD_START, was SOLVED");

        Path pack = save(folder.resolve("a.sok"), corridor(2));
        Path exported = folder.resolve("a.jsonl");
        Invocation.of("export", pack, "-o", exported);
        assertThat(diff(exported, pack).out()).isEqualTo(UNCHANGED);
    }

    @Test
    void theOldSideIsReadAsInTheNewSidesPlace() throws IOException {
        Path now = save(folder.resolve("levels/caves/a.txt"), CAVE.replace("@ $", "$@ "));
        Path levels = folder.resolve("levels");
        Path old = save(folder.resolve("base/levels/caves/a.txt"), CAVE);
        Path archive = folder.resolve("released.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            zip.putNextEntry(new ZipEntry("levels/caves/a.txt"));
            Files.copy(old, zip);
        }
        Path config = save(folder.resolve("levelproof.toml"), CAVES);

        for (Invocation run : List.of(
                diff(folder.resolve("base/levels"), levels),
                diff(folder.resolve("base/levels") + "/", levels + "/"),
                diff(old, now),
                diff(old, levels),
                diff(old.getParent(), now),
                diff(archive, levels),
                Invocation.piping(CAVE, "diff", "-", now, "--config", config))) {
            assertThat(run.out()).as(run.err()).contains("is now DEAD_START, was SOLVED", "Failed: 1 level changed;");
        }
        assertThat(Invocation.piping(CAVE, "diff", now, "-", "--config", config).out())
                .contains("is now SOLVED in 1 push, was DEAD_START");
    }

    @Test
    void aPipeIsReadUnderTheNewFilesEnding() {
        Map.of("a.bomb", "#####\n#@.G#\n#####\n", "a.dat", corridor(1), "a.bin", corridor(1), "a", corridor(1))
                .forEach((name, level) -> assertThat(
                                Invocation.piping(level, "diff", "-", save(folder.resolve(name), level))
                                        .out())
                        .as(name)
                        .isEqualTo(UNCHANGED));
    }

    @Test
    void theOldSideIsReadAsThePacksOfANewSidesResults() {
        Path config = save(folder.resolve("levelproof.toml"), CAVES);
        Path now = save(folder.resolve("levels/caves/a.txt"), CAVE);
        String line = Invocation.of("solve", now, "--config", config, "--format", "jsonl")
                .out();
        Path results = save(folder.resolve("new.jsonl"), line);

        assertThat(diff(save(folder.resolve("base").resolve(now.getRoot().relativize(now)), CAVE), results)
                        .out())
                .isEqualTo(UNCHANGED);
    }

    @Test
    void aLevelThatMovesIsWeighedByItsNewPack() {
        save(
                folder.resolve("levelproof.toml"),
                "[[packs]]\npaths = [\"levels/strict.sok\"]\n[packs.rules]\nstale-solution = \"error\"\n");
        String stale = corridor(2) + "Solution: R\n";
        save(folder.resolve("base/loose.sok"), stale, corridor(3));
        save(folder.resolve("base/strict.sok"), corridor(4) + "Solution: R\n");
        save(folder.resolve("levels/loose.sok"), corridor(3));
        save(folder.resolve("levels/strict.sok"), corridor(4) + "Solution: R\n", stale);

        assertThat(diff(folder.resolve("base"), folder.resolve("levels")).out())
                .contains("level 2 has 1 new finding", "stale-solution")
                .endsWith("Failed: 1 level changed; 1 new finding\n");
    }

    @Test
    void theBaselineHoldsForTheOldSideAndDoesNotFollowALevelToAnotherPack() throws IOException {
        Path levels = folder.resolve("levels");
        Path base = folder.resolve("base");
        Path baseline = folder.resolve("baseline");
        save(base.resolve("a.sok"), CORNER);
        Invocation.of("solve", save(levels.resolve("a.sok"), CORNER), "--write-baseline", baseline);
        assertThat(diff(base, levels, "--baseline", baseline).out()).isEqualTo(UNCHANGED);

        Files.move(levels.resolve("a.sok"), levels.resolve("b.sok"));
        assertThat(diff(base, levels).out()).isEqualTo(UNCHANGED);
        assertThat(diff(base, levels, "--baseline", baseline).out()).contains("dead-square", "Failed");
    }

    @Test
    void anOldVersionThatWasNotReadExcusesNothing() {
        save(folder.resolve("levelproof.toml"), "[rules]\nbudget-spent = \"warning\"\n");
        Path old = save(folder.resolve("base/a.json"), "{\"levels\": [{\"rows\": [\"####")
                .getParent();
        String level = "{\"levels\": [{\"rows\": [%s]}]}";
        Path now = save(folder.resolve("levels/a.json"), level.formatted(quoted(CORNER)));
        assertThat(diff(old, now.getParent()).out()).contains("dead-square", "Failed");

        save(now, level.formatted(quoted(RegressionTest.EDITED)));
        assertThat(diff(old, now.getParent(), "--effort", 1).exitCode()).isZero();
        assertThat(diff(old, now.getParent(), "--effort", 1, "--deny-regression")
                        .out())
                .contains("no-longer-solved the earlier version could not be read", "Failed");

        Path misnoted = save(folder.resolve("old.sok"), CORNER + "Par: some\n");
        assertThat(diff(misnoted, save(folder.resolve("new.sok"), CORNER)).out())
                .contains("is now DEAD_START, was INVALID", "Failed");
    }

    @Test
    void anEditThatCutsTheFewestPushesIsAShortcutUnderReview() {
        Path old = save(folder.resolve("old.sok"), "Hall\n", corridor(32));
        Path half = save(folder.resolve("half.sok"), "Hall\n", corridor(16));
        Path little = save(folder.resolve("little.sok"), "Hall\n", corridor(26));

        Invocation reviewed = diff(old, half, "--review", "--fail-on", "warning");
        assertThat(reviewed.exitCode()).isOne();
        assertThat(reviewed.out())
                .contains("half.sok:3: shortcut the level can be won in 16 pushes, where it needed 32");
        assertThat(diff(old, half).out()).doesNotContain("shortcut");
        assertThat(diff(old, little, "--review").out()).doesNotContain("shortcut");
        assertThat(diff(half, old, "--review").out()).doesNotContain("shortcut");
        save(folder.resolve("levelproof.toml"), "[rules]\nshortcut = \"error\"\n");
        assertThat(diff(old, half).exitCode()).isOne();
    }

    private Invocation diff(Object... arguments) {
        Path config = folder.resolve("levelproof.toml");
        Stream<Object> command = Files.exists(config) ? Stream.of("diff", "--config", config) : Stream.of("diff");
        return Invocation.of(Stream.concat(command, Stream.of(arguments)).toArray());
    }

    private static String quoted(String board) {
        return board.lines().map(row -> '"' + row + '"').collect(Collectors.joining(", "));
    }
}
