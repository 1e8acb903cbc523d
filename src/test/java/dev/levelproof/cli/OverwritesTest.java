package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OverwritesTest {
    @TempDir
    Path folder;

    private Path pack;

    @BeforeEach
    void savePack() {
        pack = save(folder.resolve("levels/a.sok"), corridor(2), CORNER);
    }

    @Test
    void eachOutputReplacesItsOwnFormAndNoOther() throws IOException {
        Map<String, Function<Path, Object[]>> commands = new LinkedHashMap<>();
        for (String format : List.of("text", "github", "jsonl", "junit", "sarif")) {
            commands.put(format, to -> new Object[] {"solve", pack, "--write", format + "=" + to});
        }
        commands.put("baseline", to -> new Object[] {"solve", pack, "--write-baseline", to});
        for (String format : List.of("sok", "xsb", "slc", "jsonl")) {
            commands.put("export-" + format, to -> new Object[] {"export", pack, "--format", format, "-o", to});
        }
        Map<String, String> contents = new LinkedHashMap<>(Map.of(
                "game", "[{\"music\": \"rain.ogg\", \"rows\": [\"#####\", \"#@$.#\", \"#####\"]}]",
                "settings", "# Our policy\npaths = [\"levels\"]\n",
                "tileset", "<?xml version=\"1.0\"?>\n<tileset name=\"dock\"/>\n",
                "symbols", "XXXXX\nXPoTX\nXXXXX\n",
                "page", "<html><pre>\n" + corridor(1) + "</pre></html>\n",
                "prose", "Buy milk.\n"));
        for (String name : commands.keySet()) {
            Path empty = Files.createFile(folder.resolve(name));
            assertThat(Invocation.of(commands.get(name).apply(empty)).exitCode())
                    .isLessThan(2);
            contents.put(name, Files.readString(empty));
        }
        Map<String, String> sameForm = Map.of("github", "text", "export-xsb", "export-sok");
        commands.forEach((name, command) -> contents.forEach((old, content) -> {
            Path file = save(folder.resolve("out"), content);
            Invocation ran = Invocation.of(command.apply(file));
            boolean allowed = sameForm.getOrDefault(name, name).equals(sameForm.getOrDefault(old, old));
            assertThat(ran.exitCode() < 2).as("%s over %s: %s", name, old, ran).isEqualTo(allowed);
            if (!allowed) {
                assertThat(ran.err()).contains("is left as it is");
                assertThat(file).hasContent(content);
            }
        }));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void noOtherNameOfAnInputOrOutputGetsPast() throws IOException {
        Path levels = pack.getParent();
        Path linked = Files.createSymbolicLink(folder.resolve("linked"), levels);
        for (Path name : List.of(
                pack,
                levels.resolve("../levels/./a.sok"),
                linked.resolve("a.sok"),
                Files.createSymbolicLink(folder.resolve("soft"), pack),
                Files.createLink(folder.resolve("hard"), pack))) {
            assertRefused("it is an input", "solve", pack, "--write", "jsonl=" + name);
            assertRefused("it is not a baseline", "solve", levels, "--write-baseline", name);
        }
        Path fresh = levels.resolve("new/out");
        for (Path name :
                List.of(linked.resolve("new/out"), Files.createSymbolicLink(folder.resolve("dangling"), fresh))) {
            assertRefused("two outputs", "solve", pack, "--write", "text=" + fresh, "--write-baseline", name);
        }
    }

    @Test
    void aReportInAnInputFolderIsReplacedNightAfterNight() {
        Path results = pack.resolveSibling("results.jsonl");
        for (int night = 0; night < 2; night++) {
            assertThat(Invocation.of("solve", pack.getParent(), "--write", "jsonl=" + results)
                            .exitCode())
                    .isEqualTo(1);
        }
        assertThat(results).content().hasLineCount(2);
    }

    @Test
    void aPackThatIsPipedOverItselfLosesNoLevel() throws IOException {
        Path broken = save(folder.resolve("broken.sok"), corridor(2), "#####\n#@$?.#\n#####\n");
        for (Path file : List.of(pack, broken)) {
            String before = Files.readString(file);
            Invocation ran = Invocation.piping(before, "export", "-", "-o", file);
            assertThat(ran.exitCode()).as(ran.err()).isEqualTo(ExitCode.USAGE);
            assertThat(ran.err()).contains("a level of the input that would be left out");
            assertThat(file).hasContent(before);
        }
    }

    @Test
    void aPackThatIsPipedOverItselfLosesNoLevelThatItsNameWouldExplain() throws IOException {
        Path maps = save(folder.resolve("maps.bomb"), "#######\n#..B.G#\n#######\n", corridor(2));
        String before = Files.readString(maps);
        Invocation ran = Invocation.piping(before, "export", "-", "-o", maps);
        assertThat(ran.err()).contains("a level of the input that would be left out");
        assertThat(maps).hasContent(before);
    }

    @Test
    void aPackThatIsPipedOverItselfLosesNoText() throws IOException {
        String before = ":: Ask before changing these\n\n" + corridor(2);
        Files.writeString(pack, before);
        Invocation ran = Invocation.piping(before, "export", "-", "-o", pack);
        assertThat(ran.exitCode()).as(ran.err()).isEqualTo(ExitCode.USAGE);
        assertThat(ran.err()).contains("holds levels of the input and would lose text");
        assertThat(pack).hasContent(before);

        Invocation other = Invocation.piping(corridor(3), "export", "-", "-o", pack);
        assertThat(other.exitCode()).as(other.err()).isZero();
    }

    @Test
    void aPackThatIsPipedOverItselfLosesNoByteThatCannotBeDecoded() throws IOException {
        byte[] before = (corridor(2) + "Author: Ren\u00e9\n").getBytes(ISO_8859_1);
        Files.write(pack, before);
        Invocation ran = Invocation.piping(new String(before, UTF_8), "export", "-", "--encoding", "utf-8", "-o", pack);
        assertThat(ran.err()).contains("bytes that do not fit its encoding");
        assertThat(pack).hasBinaryContent(before);
    }

    @Test
    void aPipedPackReplacesItsOwnExportNightAfterNight() throws IOException {
        Path chosen = folder.resolve("chosen.sok");
        for (int night = 0; night < 2; night++) {
            Invocation ran = Invocation.piping(Files.readString(pack), "export", "-", "-o", chosen);
            assertThat(ran.exitCode()).as(ran.err()).isZero();
            assertThat(ran.err()).contains("Exported 1 of 2 levels");
        }
    }

    @Test
    void aGamesOwnSymbolsAreNotExportedOver() throws IOException {
        Path own = save(folder.resolve("own.txt"), "#####\n#@o.#\n#####\n");
        assertRefused("not a plain SOK", "export", own, "--legend", "o=box", "-o", own);
        for (int night = 0; night < 2; night++) {
            assertThat(Invocation.of("export", own, "--legend", "o=box", "-o", pack)
                            .exitCode())
                    .isZero();
        }
    }

    @Test
    void theHtmlReportKeepsOffAnotherPageAndOtherOutputsKeepOffIt() throws IOException {
        Path site = save(folder.resolve("site/index.html"), "<!DOCTYPE html>\n<title>Our game</title>\n")
                .getParent();
        assertRefused("not an HTML report", "validate", pack, "--out", site);
        assertRefused("not an HTML report", "report", "--out", site);
        assertRefused("not an HTML report", "merge", folder.resolve("shard"), "--out", site);
        Path out = folder.resolve("out");
        for (String name : List.of("index.html", "levelproof.mv.db")) {
            assertRefused("two outputs", "validate", pack, "--out", out, "--write", "text=" + out.resolve(name));
        }
    }

    private void assertRefused(String reason, Object... args) throws IOException {
        Map<Path, String> before = tree();
        Invocation ran = Invocation.of(args);
        assertThat(ran.exitCode()).as(ran.err()).isEqualTo(ExitCode.USAGE);
        assertThat(ran.err()).contains(reason);
        assertThat(tree()).isEqualTo(before);
    }

    private Map<Path, String> tree() throws IOException {
        Map<Path, String> tree = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.toList()) {
                tree.put(path, Files.isRegularFile(path) ? Files.readString(path, ISO_8859_1) : "");
            }
        }
        return tree;
    }
}
