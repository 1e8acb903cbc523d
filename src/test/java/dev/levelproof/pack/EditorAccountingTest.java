package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However one level of an editor is spoilt, the count stays, and that level alone has a fault. */
final class EditorAccountingTest {
    private static final int LEVELS = 4;
    private static final int ROUNDS = 5;

    private static final String TMX =
            TiledTest.map(">", "<objectgroup><object gid='2' x='32' y='32'></object></objectgroup>");
    private static final String TMJ = """
            {"tiledversion": "1.10", "orientation": "orthogonal", "width": 3, "height": 3,
             "tilewidth": 16, "tileheight": 16,
             "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "type": "wall"}]}],
             "layers": [{"type": "tilelayer", "width": 3, "height": 3, "data": [1,1,1,1,0,1,1,1,1]},
              {"objects": [{"type": "box", "x": 16, "y": 16, "width": 16, "height": 16}]}]}""";
    private static final String LDTK = LdtkTest.level("One", """
            {"__gridSize": 16,
             "entityInstances": [{"__identifier": "Box", "px": [16, 16], "width": 16, "height": 16}]}""");

    /** Each is a pattern and what replaces it. */
    private static final List<List<String>> DAMAGES = List.of(
            List.of("1,1,1,1", "1,1,1"),
            List.of("1,1,1,1", "1,1,1,1,1"),
            List.of("1,1,1,1", "1,1,1,77"),
            List.of("1,1,1,1", "1,1,1,null"),
            List.of("1,1,1,1", "1,1,1,\"x\""),
            List.of("1,1,1,1[10, ]*", ""),
            List.of("x='32'|\"x\": 16|\"px\": \\[16", "$0e99"),
            List.of("x='32'", "x='40'"),
            List.of("\"x\": 16", "\"x\": 8"),
            List.of("\\[16, 16]", "[8, 16]"),
            List.of("\\[16, 16]", "[]"),
            List.of("\"[Bb]ox\"", "\"Door\""),
            List.of("<object .*</object>", "$0$0"),
            List.of("\\{\"(type\": \"box|__identifier\": \"Box)[^}]*}", "$0, $0"),
            List.of("\\{\"(type\": \"box|__identifier\": \"Box)[^}]*}", "null"),
            List.of("gid='2'", "template='gone.tx'"),
            List.of("firstgid=\"1\"", "$0 source='gone.tsx'"),
            List.of("\"firstgid\": 1", "$0, \"source\": \"gone.tsj\""),
            List.of("orthogonal", "staggered"),
            List.of("(?s)<layer.*</objectgroup>", ""),
            List.of("(?s)<data.*</data>", ""),
            List.of("(?s)(\"layers\"|\"layerInstances\"): .*", "$1: []}"),
            List.of("(?s)(\"layers\"|\"layerInstances\"): .*", "$1: null}"),
            List.of("(?s)^\\{.*", "{}"),
            List.of("(?s)^\\{\"identifier.*", "null"),
            List.of("(?s)^\\{\"identifier.*", "\"TODO\""),
            List.of("(?s)^\\{\"identifier.*", "[]"),
            List.of("(?s)^(<map|\\{\"tiledversion).*", "$0$0"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj", "ldtk", "ldtkl"})
    void spoilingOneLevelFailsThatLevelAlone(String form) throws IOException {
        Random random = new Random(form.hashCode());
        String good = form.equals("tmx") ? TMX : form.equals("tmj") ? TMJ : LDTK;
        List<String> spoilt = new ArrayList<>();
        DAMAGES.forEach(damage -> spoilt.add(good.replaceFirst(damage.get(0), damage.get(1))));
        spoilt.removeIf(good::equals);
        assertThat(spoilt).hasSizeGreaterThan(14);
        for (int i = 0; i < ROUNDS && !form.equals("ldtk"); i++) {
            spoilt.add(good.substring(0, 1 + random.nextInt(good.length() - 1)));
        }

        for (String damaged : spoilt) {
            List<String> levels = new ArrayList<>(Collections.nCopies(LEVELS, good));
            int place = random.nextInt(LEVELS);
            levels.set(place, damaged);
            save(levels, form);

            assertThat(Read.paths(folder).faults().stream().map(String::isEmpty))
                    .as(damaged)
                    .isEqualTo(
                            IntStream.range(0, LEVELS).mapToObj(i -> i != place).toList());
        }
    }

    private void save(List<String> levels, String form) throws IOException {
        List<String> entries = new ArrayList<>(levels);
        for (int i = 0; i < LEVELS && !form.equals("ldtk"); i++) {
            String name = "game/" + i + "." + form;
            Files.createDirectories(folder.resolve("game"));
            Files.writeString(folder.resolve(name), levels.get(i));
            entries.set(i, "{\"layerInstances\": null, \"externalRelPath\": \"" + name + "\"}");
        }
        if (form.startsWith("ldtk")) {
            Files.writeString(
                    folder.resolve("game.ldtk"), LdtkTest.project("\"levels\": [" + String.join(",", entries) + "]"));
        }
    }
}
