package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tiled, LDtk and PuzzleScript. */
final class EditorsTest {
    private static final int[] GROUND = {1, 1, 1, 1, 1, 1, 5, 5, 3, 1, 1, 1, 1, 1, 0x80000001};
    private static final String TILESET = """
            <tileset name="t" tilewidth="8" tileheight="8"><tile id="1" type="Crate"/>
            <tile id="3"><properties><property name="type" value="hero"/></properties></tile></tileset>
            """;

    static final String LDTK = """
            {"__header__": {"fileType": "LDtk Project JSON"},
             "defs": {"layers": [{"uid": 9, "intGridValues": [{"value": 7, "identifier": "stone"}]}]},
             "levels": [{"identifier": "Hall", "layerInstances": [
              {"__gridSize": 8, "entityInstances": [
               {"__identifier": "Player", "px": [12, 16], "__pivot": [0.5, 1], "width": 8, "height": 8},
               {"__identifier": "Crate", "px": [16, 8], "__pivot": [0, 0], "width": 8, "height": 8}]},
              {"__gridSize": 8, "__cWid": 5, "__cHei": 3, "layerDefUid": 9, "autoLayerTiles": [{"t": 1}],
               "intGridCsv": [7,7,7,7,7, 7,0,0,3,7, 7,7,7,7,7]}]},
              {"identifier": "Away", "layerInstances": null, "externalRelPath": "../secret.txt"}]}
            """;

    static final String PUZZLE_SCRIPT = """
            title Shed
            OBJECTS
            Background .
            green

            Hedge H
            green

            Player
            blue

            Crate
            brown

            Spot
            red

            LEGEND
            P = Player
            c = Crate (pushed
            about)
            O = Spot
            & = Crate and Spot
            SOUNDS
            COLLISIONLAYERS
            Background
            Spot
            Player, Hedge, Crate
            RULES
            [> Player|Crate] -> [ > Player | > Crate ] sfx0
            WINCONDITIONS
            All Spot on Crate
            LEVELS
            message (hello
            hhhhh
            HpCoh
            hhhhh

            pco&c
            """;

    @TempDir
    Path folder;

    private Read read(String name, String text) {
        return Read.file(folder, name, text, Read.options("1=wall,5=floor,3=goal,crate=box,hero=player,stone=wall"));
    }

    static String tmx(String data) {
        return """
                <map orientation="orthogonal" width="5" height="3" tilewidth="8" tileheight="8">
                 <tileset firstgid="1" source="t.tsx"/>
                 <group><layer name="ground" width="5" height="3">%s</layer></group>
                 <objectgroup><object gid="4" x="8" y="16" width="8" height="8"/>
                 <object gid="2" x="16" y="8" width="8" height="8" rotation="90"/></objectgroup>
                </map>
                """.formatted(data);
    }

    private static String base64(String compression) throws IOException {
        ByteBuffer ids = ByteBuffer.allocate(Integer.BYTES * GROUND.length).order(ByteOrder.LITTLE_ENDIAN);
        ids.asIntBuffer().put(GROUND);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = compression.isEmpty()
                ? bytes
                : compression.equals("gzip") ? new GZIPOutputStream(bytes) : new DeflaterOutputStream(bytes)) {
            out.write(ids.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    static String csv() {
        return Arrays.stream(GROUND).mapToObj(Integer::toUnsignedString).collect(Collectors.joining(","));
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "xml", "", "zlib", "gzip"})
    void readsATiledMapInAnyLayerFormat(String format) throws IOException {
        Files.writeString(folder.resolve("t.tsx"), TILESET);
        String data = switch (format) {
            case "csv" -> "<data encoding='csv'>" + csv() + "</data>";
            case "xml" -> "<data>" + csv().replaceAll("(\\d+),?", "<tile gid='$1'/>") + "</data>";
            default -> "<data encoding='base64' compression='" + format + "'>\n" + base64(format) + "\n</data>";
        };

        assertThat(read("a.tmx", tmx(data)).boards()).containsExactly(Read.ROWS);
        assertThat(Read.paths(folder).filesPassedOver()).isOne();
    }

    @Test
    void readsAnInfiniteTiledMapInJsonAndStacksItsLayers() {
        Read read = read("a.json", """
                {"infinite": true, "layers": [
                 {"chunks": [{"x": -5, "y": -3, "width": 5, "height": 3, "data": [%s]}], "type": "tilelayer"},
                 {"objects": [{"class": "hero", "x": -28, "y": -12}, {"name": "crate", "x": -16, "y": -16}]}],
                 "properties": [{"name": "Title", "value": "Hall"}], "tilewidth": 8, "tileheight": 8}
                """.formatted(csv()));

        assertThat(read.only().rows()).containsExactly("#####", "#@ *#", "#####");
        assertThat(read.titles()).containsExactly("Hall");
        assertThat(read.lines()).containsExactly(2);
    }

    @Test
    void saysWhatKeepsATiledMapFromBeingRead() throws IOException {
        Files.writeString(folder.resolve("t.tsx"), TILESET);
        String good = tmx("<data encoding='csv'>" + csv() + "</data>");

        assertThat(read("a.tmx", tmx("<data encoding='base64' compression='zstd'>AAAA</data>"))
                        .fault())
                .contains("zstd");
        assertThat(read("a.tmx", tmx("<data encoding='csv'>1,1</data>")).fault())
                .contains("15 cells");
        assertThat(read("a.tmx", good.replace("orthogonal", "hexagonal")).faults())
                .containsExactly("unsupported-game");
        assertThat(read("a.tmx", good.replace("width=\"5\"", "width=\"2000000000\""))
                        .faults())
                .containsExactly("too-large");
    }

    @Test
    void opensOnlyATilesetAtARelativePath() throws IOException {
        Path tileset = Files.writeString(folder.resolve("t.tsx"), TILESET);
        Files.copy(tileset, folder.resolve("t.txt"));
        for (String source :
                List.of(tileset.toString(), "t.txt", tileset.toUri().toString())) {
            Read read = read(
                    "a.tmx", tmx("<data encoding='csv'>" + csv() + "</data>").replace("t.tsx", source));

            assertThat(read.fault()).contains("is not a tileset file", "embed the tileset");
            assertThat(read.only().faults().get(0).line()).isEqualTo(2);
        }
    }

    @Test
    void readsLdtkByTheNamesOfValuesAndEntities() {
        Read read = read("a.ldtk", LDTK);

        assertThat(read.boards().get(0)).isEqualTo(Read.ROWS);
        assertThat(read.titles().get(0)).isEqualTo("Hall");
        assertThat(read.faults()).containsExactly("", "unreadable-file");
    }

    @Test
    void readsAnLdtkLevelFromItsOwnFileOnce() throws IOException {
        String level =
                LDTK.substring(LDTK.indexOf("{\"identifier\": \"Hall"), LDTK.indexOf(",\n  {\"identifier\": \"Away"));
        Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("Away.ldtkl"), level);

        assertThat(read("a.ldtk", LDTK.replace("../secret.txt", "a/Away.ldtkl")).boards())
                .containsExactly(Read.ROWS, Read.ROWS);
        assertThat(Read.paths(folder).levels()).hasSize(2);
    }

    @Test
    void readsPuzzleScriptWithItsOwnEdgeAndWin() {
        Read read = Read.text(PUZZLE_SCRIPT);

        assertThat(read.boards()).containsExactly(Read.ROWS, List.of("@$.*$"));
        assertThat(read.notes("Edge")).containsExactly(null, "wall");
        assertThat(read.notes("Win")).containsExactly(null, "goals");
        assertThat(read.faults()).containsOnly("");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
        [> Player|Crate] -> [ > Player | > Crate ] ¦ [ < Player | Crate ] -> [ < Player | < Crate ]
        sfx0                                       ¦ again
        All Spot on Crate                          ¦ Some Spot on Crate
        Player, Hedge, Crate                       ¦ Player, Hedge/Crate
        """)
    void anyOtherPuzzleScriptGameIsPlayedByItsOwnRules(String classic, String other) {
        assertThat(Read.text(PUZZLE_SCRIPT.replace(classic, other.replace('/', '\n')))
                        .levels())
                .extracting(Level::game, Level::faults)
                .containsExactly(tuple(Game.PUZZLESCRIPT, List.of()), tuple(Game.PUZZLESCRIPT, List.of()));
    }
}
