package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Level;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.layered.LayeredReader;
import dev.levelproof.pack.read.tiled.TiledFormat;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the things of a Tiled map fall, and what is reported of it. */
final class TiledTest {
    private static final String TILES = """
            <tile id="0" type="wall"/><tile id="1" type="box"/><tile id="2" type="floor"/>
            <tile id="3" type="floor"><properties><property name="slippery" value="true"/></properties></tile>
            <tile id="4" type="box"><image width="16" height="32"/></tile>
            <tile id="5" type="wall"><image width="16" height="32"/></tile>""";
    private static final String BOX =
            "<objectgroup><object gid='2' x='32' y='32' width='16' height='16'/></objectgroup>";

    @TempDir
    Path folder;

    /** A room with three rows of three cells. The layers start on line 5. */
    static String map(String tileset, String layers) {
        return """
                <map orientation="orthogonal" width="5" height="5" tilewidth="16" tileheight="16">
                <tileset firstgid="1" name="set" tilewidth="16" tileheight="16" %s%s</tileset>
                <layer name="room" width="5" height="5"><data encoding="csv">
                1,1,1,1,1, 1,0,0,0,1, 1,0,0,0,1, 1,0,0,0,1, 1,1,1,1,1</data></layer>
                %s
                </map>""".formatted(tileset, TILES.replace("\n", ""), layers);
    }

    private static String objects(String objects) {
        return map(">", "<objectgroup name='things'>" + objects + "</objectgroup>");
    }

    /** A layer with one tile, on the middle of the room. */
    private static String layer(String attributes, int gid) {
        return "<layer name='top' width='5' height='5' %s><data encoding='csv'>%s%d%s</data></layer>"
                .formatted(attributes, "0,".repeat(12), gid, ",0".repeat(12));
    }

    static ReadOptions ignoring(String legend, String... names) {
        return Read.options(legend).withLayout(new Layout(null, Map.of(), List.of(names), null, null));
    }

    /** The inside of the room with {@code /} between rows, or else the rules of the level's faults. */
    static String inside(Read read) {
        if (!read.only().faults().isEmpty()) {
            return read.faults().get(0);
        }
        return read.only().rows().subList(1, 4).stream()
                .map(row -> row.substring(1, 4).replace(' ', '-'))
                .collect(Collectors.joining("/"));
    }

    private Read read(String text, String... ignored) {
        return Read.file(folder, "a.tmx", text, ignoring("", ignored));
    }

    @ParameterizedTest
    @CsvSource({
        "unspecified, 32, 48", "topleft, 32, 32", "top, 40, 32", "topright, 48, 32", "left, 32, 40",
        "center, 40, 40", "right, 48, 40", "bottomleft, 32, 48", "bottom, 40, 48", "bottomright, 48, 48"
    })
    void aTileObjectHangsFromItsAlignment(String alignment, int x, int y) {
        String object = "<objectgroup><object gid='2' x='%d' y='%d'/></objectgroup>".formatted(x, y);

        assertThat(inside(read(map("objectalignment='" + alignment + "'>", object))))
                .isEqualTo("---/-$-/---");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        gid='2' x='16' y='32' width='16' height='16'>                        | $--/---/---
        gid='2147483650' x='17.5' y='31' width='16' height='16'>             | $--/---/---
        gid='2' x='16' y='32' width='16' height='16' rotation='90'>          | ---/$--/---
        gid='2' x='32' y='32' width='16' height='16' rotation='180'>         | ---/$--/---
        gid='2' x='24' y='32' width='16' height='16'>                        | unread-field
        gid='2' x='32' y='32' width='16' height='16' rotation='45'>          | unread-field
        gid='2' x='16' y='48' width='32' height='32'>                        | unread-field
        gid='2' x='16' y='48' width='16' height='32'>                        | unread-field
        gid='5' x='16' y='48'>                                               | ---/$--/---
        gid='1' x='16' y='48' width='16' height='32'>                        | #--/#--/---
        gid='6' x='16' y='48' width='16' height='32'>                        | unread-field
        type='wall' x='16' y='16' width='48' height='16'>                    | ###/---/---
        type='wall' x='32' y='16' width='32' height='16' rotation='90'>      | #--/#--/---
        type='wall' x='16' y='16' width='24' height='16'>                    | unread-field
        type='wall' x='16' y='16' width='48' height='48'><ellipse/>          | unread-field
        type='wall' x='16' y='16'><polygon points='0,0 32,0 32,16 16,16 16,32 0,32'/> | ##-/#--/---
        type='wall' x='16' y='16'><polygon points='0,0 32,0 0,32'/>          | unread-field
        type='wall' x='24' y='24'><polyline points='0,0 32,0'/>              | unread-field
        type='box' x='34' y='18' width='12' height='12'><ellipse/>           | -$-/---/---
        type='box' x='32' y='16'><point/>                                    | -$-/---/---
        type='box' x='16' y='16' width='32' height='16'>                     | unread-field
        type='player' x='16' y='24' width='16' height='24'>                  | ---/@--/---
        type='floor' x='20' y='20' width='30' height='30'>                   | ---/---/---
        type='door' x='20' y='20' width='30' height='30'>                    | unknown-symbol
        x='20' y='20' width='30' height='30'><text>Push</text>               | ---/---/---
        type='box' x='1,5' y='16'>                                           | unreadable-file
        type='wall' x='0' y='0' width='1e9' height='1e9'>                    | too-large
        """)
    void anObjectTakesTheCellsOnWhichItIsDrawnOrIsRefused(String object, String expected) {
        assertThat(inside(read(objects("<object " + object + "</object>")))).isEqualTo(expected);
    }

    @Test
    void aRefusedObjectIsNamedAndMayBeRoundedOnRequest() {
        String map = objects("<object id='7' name='Heavy' gid='2' x='27' y='32'/>");

        assertThat(read(map).fault()).contains("the object 7 'Heavy' on the layer 'things'", "[\"shape\"]");
        assertThat(read(map).only().faults().get(0).line()).isEqualTo(5);
        assertThat(inside(read(map, "shape"))).isEqualTo("-$-/---/---");
        assertThat(inside(read(map, "*"))).isEqualTo("unread-field");
    }

    @Test
    void twoBoxesOnACellAreRefusedButTwoGoalsAreOne() {
        assertThat(read(objects("<object gid='2' x='16' y='32'/>".repeat(2))).fault())
                .contains("same cell");
        assertThat(inside(read(objects("<object type='goal' x='16' y='16'/>".repeat(2)))))
                .isEqualTo(".--/---/---");
    }

    @Test
    void aNameThatIsAUsualSymbolHidesNothing() {
        String goal = "<object type='goal' x='16' y='16'/>";

        assertThat(inside(read(objects(goal + "<object type='$' x='16' y='16'/>"))))
                .isEqualTo("unknown-symbol");
    }

    @Test
    void offsetsOfGroupsLayersAndTilesetsAddUp() {
        String grouped = "<group offsetx='-8'><group offsetx='-8' offsety='8'>%s</group></group>";

        assertThat(inside(read(map(">", grouped.formatted(layer("offsety='8'", 2))))))
                .isEqualTo("---/---/$--");
        assertThat(inside(read(map(">", grouped.formatted(BOX.replace("y='32'", "y='40'"))))))
                .isEqualTo("---/$--/---");
        assertThat(inside(read(map("><tileoffset x='0' y='-4'/>", BOX)))).isEqualTo("-$-/---/---");
        assertThat(read(map("><tileoffset x='16' y='0'/>", BOX)).only().rows().get(1))
                .isEqualTo("# $ #");
    }

    @Test
    void aLayerBetweenCellsIsRefusedOnlyIfItChangesTheBoard() {
        assertThat(read(map(">", layer("offsetx='8'", 2))).fault()).contains("the layer 'top'", "[\"offset\"]");
        assertThat(inside(read(map(">", layer("offsetx='8'", 2)), "offset"))).isEqualTo("---/-$-/---");
        assertThat(inside(read(map(">", layer("offsetx='8'", 3))))).isEqualTo("---/---/---");

        Read lifted = read(map(">", layer("offsety='-4'", 2)));
        assertThat(inside(lifted)).isEqualTo("---/-$-/---");
        assertThat(lifted.messages()).singleElement().asString().contains("part of a cell");
    }

    @Test
    void aHiddenLayerCountsUntilItIsIgnored() {
        String map = map(">", "<group visible='0'>" + layer("", 1) + "</group>");

        assertThat(inside(read(map))).isEqualTo("---/-#-/---");
        assertThat(read(map).messages()).singleElement().asString().contains("hidden on the layer 'top'");
        assertThat(inside(read(map, "top"))).isEqualTo("---/---/---");
        assertThat(read(map(">", layer("visible='0'", 3))).messages()).isEmpty();
    }

    @Test
    void anIsometricMapMeasuresObjectsInTileHeights() {
        String objects = "<objectgroup %s><object gid='2' x='48' y='32'/>"
                + "<object type='wall' x='16' y='48' width='32' height='16'/></objectgroup>";
        String map = map(">", objects).replace("orthogonal", "isometric").replace("tilewidth=\"16", "tilewidth=\"32");

        assertThat(inside(read(map.formatted("")))).isEqualTo("-$-/---/##-");
        assertThat(inside(read(map.formatted("offsetx='16' offsety='8'")))).isEqualTo("--$/---/-##");
        assertThat(read(map.formatted("offsety='-16'")).fault()).contains("may mean height");
    }

    @Test
    void everyPropertyIsReadIgnoredOrReported() {
        String property = "<properties><property name='%s' value='%s'/></properties>";
        String crate = objects("<object gid='2' x='16' y='32'>" + property.formatted("colour", "red") + "</object>");
        String icy = map(">", layer("", 3).replace("<data", property.formatted("ice", "1") + "<data"));
        Level level = read(map(
                        ">",
                        property.formatted("par", "4") + property.formatted("music", "rain")
                                + "<properties><property name='solution'>r\nr</property></properties>"))
                .only();

        assertThat(read(crate).fault()).contains("'colour' is a property of the object");
        assertThat(inside(read(crate, "colour"))).isEqualTo("$--/---/---");
        assertThat(read(map(">", layer("", 4))).fault()).contains("'slippery' is a property of the tile");
        assertThat(read(icy).fault()).contains("'ice' is a property of the layer 'top'");
        assertThat(level.note("Par").orElseThrow().value()).isEqualTo("4");
        assertThat(level.solutions()).extracting(StoredSolution::moves).containsExactly("rr");
        assertThat(level.remarks()).singleElement().asString().contains("ignored-field", "music");
    }

    @Test
    void aTemplateLendsItsTileSizeAndPropertiesAndMustBeThere() throws IOException {
        Path parts = Files.createDirectory(folder.resolve("parts"));
        Files.writeString(parts.resolve("t.tsx"), "<tileset tilewidth='16' tileheight='16'>" + TILES + "</tileset>");
        Files.writeString(parts.resolve("post.tj"), """
                {"type": "template", "tileset": {"firstgid": 9, "source": "t.tsx"},
                 "object": {"gid": 9, "width": 16, "height": 32, "properties": [{"name": "hp", "value": 2}]}}""");
        String map = objects("<object template='parts/post.tj' x='16' y='48'/>"
                + "<object template='parts/post.tj' x='32' y='64' width='32' height='16'/>");

        assertThat(read(map).fault()).contains("'hp'");
        assertThat(inside(read(map, "hp"))).isEqualTo("#--/#--/-##");
        assertThat(Read.paths(parts).levels()).isEmpty();

        Files.delete(parts.resolve("post.tj"));
        assertThat(read(map).fault()).contains("template 'parts/post.tj'", "restore it");
        assertThat(read(map).only().faults().get(0).line()).isEqualTo(5);
    }

    @Test
    void readsShapesAndOldPropertiesInJson() {
        String json = """
                {"width": 5, "height": 5, "tilewidth": 16, "tileheight": 16, "properties": {"title": "Old"},
                 "tilesets": [{"firstgid": 1, "name": "set", "tileproperties": {"0": {"type": "wall"}}}],
                 "layers": [{"width": 5, "height": 5, "data": [1,1,1,1,1, 1,0,0,0,1, 1,0,0,0,1, 1,0,0,2,1, 1,1,1,1,1]},
                  {"layers": [{"offsetx": 16, "objects": [{"type": "wall", "x": 0, "y": 16, "ellipse": false,
                   "polygon": [{"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 32, "y": 16}, {"x": 0, "y": 16}]}]}]}]}""";
        Read read = Read.file(folder, "a.tmj", json, Read.options("set:1=goal"));

        assertThat(inside(read)).isEqualTo("##-/---/--.");
        assertThat(read.titles()).containsExactly("Old");
    }

    @Test
    void findsATilesetInTheArchiveOfItsMap() throws IOException {
        String map = map(">", BOX).replaceAll("<tileset.*</tileset>", "<tileset firstgid='1' source='../z/t.tsx'/>");
        String tileset = "<tileset tilewidth='16' objectalignment='topleft'>" + TILES + "</tileset>";
        byte[] zip =
                FilesAndArchivesTest.zip(Map.of("a/a.tmx", map.getBytes(UTF_8), "z/t.tsx", tileset.getBytes(UTF_8)));
        byte[] nested = FilesAndArchivesTest.gzip(FilesAndArchivesTest.zip(Map.of("in.zip", zip)));

        for (byte[] archive : List.of(zip, nested)) {
            assertThat(inside(Read.paths(Files.write(folder.resolve("a.zip"), archive))))
                    .isEqualTo("---/-$-/---");
        }
    }

    @Test
    void showsThePlacesOfItsFields() throws IOException {
        String json = """
                {"tiledversion": "1.10", "width": 3, "height": 1, "properties": [{"name": "par", "value": 12}],
                 "tilesets": [{"firstgid": 1, "name": "set", "tiles": [{"id": 0, "type": "rock"}]}],
                 "layers": [{"width": 3, "height": 1, "data": [1, 2, 1]}]}""";
        PackSettings settings = Read.DEFAULT.settingsFor("a.tmj");
        try (TextInput input = TextInput.open(Files.writeString(folder.resolve("a.tmj"), json))) {
            LayeredReader reader =
                    new TiledFormat().open(input, new PackContext(input.head(), null, settings, (line, text) -> {}));
            reader.next();
            Value par = reader.fields().read().get(0).value();

            assertThat(json.substring((int) par.start(), (int) par.end())).isEqualTo("12");
        }
    }
}
