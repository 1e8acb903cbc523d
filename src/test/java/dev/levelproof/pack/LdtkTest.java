package dev.levelproof.pack;

import static dev.levelproof.pack.TiledTest.ignoring;
import static dev.levelproof.pack.TiledTest.inside;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Note;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where the things of an LDtk level fall, and what is reported of it. */
final class LdtkTest {
    private static final String ROOM = """
            {"__identifier": "Room", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": 5, "__cHei": 5,
             "intGridCsv": [1,1,1,1,1, 1,0,0,0,1, 1,0,0,0,1, 1,0,0,0,1, 1,1,1,1,1]}""";

    @TempDir
    Path folder;

    static String project(String levels) {
        return """
                {"jsonVersion": "1.5.3", "defs": {
                 "layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "wall"}]}],
                 "tilesets": [{"uid": 5, "enumTags": [{"enumValueId": "Goal", "tileIds": [9]}]}]},
                 %s}""".formatted(levels);
    }

    /** A room with three rows of three cells, under another layer. */
    static String level(String name, String layer) {
        return "{\"identifier\": \"%s\", \"layerInstances\": [%s, %s]}".formatted(name, layer, ROOM);
    }

    private static String entities(String attributes, String entity) {
        return "{'__identifier': 'Things', '__gridSize': 16, %s 'entityInstances': [{%s}]}"
                .formatted(attributes, entity);
    }

    private static String values(int size, int side, String cells) {
        return ("{'__identifier': 'Marks', 'layerDefUid': 2, '__gridSize': %d,"
                        + " '__cWid': %d, '__cHei': %d, 'intGridCsv': [%s]}")
                .formatted(size, side, cells.split(",", -1).length / side, cells);
    }

    private static String tile(int x, int y, int id) {
        return ("{'__identifier': 'Decor', '__gridSize': 16, '__tilesetDefUid': 5,"
                        + " 'gridTiles': [{'px': [%d, %d], 't': %d}]}")
                .formatted(x, y, id);
    }

    private Read read(String layer, String legend, String... ignored) {
        String text = project("\"levels\": [" + level("One", layer) + "]");
        return Read.file(folder, "a.ldtk", text, ignoring(legend, ignored));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Box    | 32, 32 | 0, 0     | 16 | 16 | 2, 2 | ---/-$-/---
        Box    | 40, 40 | 0.5, 0.5 | 16 | 16 | 2, 2 | ---/-$-/---
        Box    | 48, 48 | 1, 1     | 16 | 16 | 2, 2 | ---/-$-/---
        Box    | 40, 48 | 0.5, 1   | 20 | 32 | 2, 2 | ---/-$-/---
        Player | 40, 48 | 0.5, 1   | 48 | 48 | 2, 2 | ---/-@-/---
        Wall   | 16, 16 | 0, 0     | 16 | 48 | 1, 1 | #--/#--/#--
        Wall   | 16, 16 | 0, 0     | 16 | 24 | 1, 1 | unread-field
        Box    | 16, 16 | 0, 0     | 32 | 32 | 1, 1 | unread-field
        Box    | 24, 32 | 0, 0     | 16 | 16 | 1, 2 | unread-field
        Box    | 31, 32 | 0, 0     | 16 | 16 | 1, 2 | unread-field
        """)
    void anEntityStandsOnTheCellOfItsPivot(
            String name, String px, String pivot, int width, int height, String grid, String expected) {
        String entity = "'__identifier': '%s', 'px': [%s], '__pivot': [%s], 'width': %d, 'height': %d, '__grid': [%s]"
                .formatted(name, px, pivot, width, height, grid);

        assertThat(inside(read(entities("", entity), ""))).isEqualTo(expected);
    }

    @Test
    void layersAreOffsetAndTheFieldsOfEntitiesAreReported() {
        String box = "'__identifier': 'Box', 'px': [16, 16], 'width': 16, 'height': 16,"
                + " 'fieldInstances': [{'__identifier': 'Colour', '__value': %s}]";

        assertThat(inside(read(entities("'__pxTotalOffsetX': 32,", box.formatted("null")), "")))
                .isEqualTo("--$/---/---");
        assertThat(inside(read(entities("'__pxTotalOffsetX': 8,", box.formatted("null")), "")))
                .isEqualTo("unread-field");
        assertThat(read(entities("", box.formatted("'Red'")), "").fault()).contains("'Colour'", "the entity 'Box'");
    }

    @Test
    void eachLayerNumbersItsOwnValues() {
        String marks = values(16, 2, "0,0,0,1");

        assertThat(inside(read(marks, "Marks:1=goal"))).isEqualTo(".--/---/---");
        assertThat(inside(read(marks, "1=goal"))).isEqualTo(".--/---/---");
        String unnamed = project("\"levels\": [" + level("One", marks) + "]").replace("\"wall\"", "null");
        assertThat(Read.file(folder, "a.ldtk", unnamed, Read.options("1=wall")).fault())
                .contains("'room:1'", "'marks:1'");
    }

    @Test
    void aLayerWithAnotherGridMustFillWholeCells() {
        String box = entities("", "'__identifier': 'Box', 'px': [16, 48], 'width': 16, 'height': 16") + ", ";
        String fine = "0,0,0,0, 0,0,0,0, 0,0,2,2, 0,0,2,%d";

        assertThat(inside(read(box + values(32, 2, "0,0,0,2"), "2=goal"))).isEqualTo("---/-../$..");
        assertThat(inside(read(box + values(8, 4, fine.formatted(2)), "2=goal")))
                .isEqualTo(".--/---/$--");
        assertThat(read(box + values(8, 4, fine.formatted(0)), "2=goal").fault())
                .contains("the layer 'Marks'");
    }

    @Test
    void tilesBesideAnIntGridCountUnlessTheyOnlyPictureIt() {
        assertThat(inside(read(tile(16, 16, 7), "tile7=wall"))).isEqualTo("#--/---/---");
        assertThat(inside(read(tile(16, 16, 9), ""))).isEqualTo(".--/---/---");
        assertThat(inside(read(tile(0, 16, 7), ""))).isEqualTo("---/---/---");
        assertThat(read(tile(16, 16, 7), "").fault()).contains("'tile7'", "[\"Decor\"]");
        assertThat(inside(read(tile(16, 16, 7), "", "Decor"))).isEqualTo("---/---/---");
    }

    @Test
    void readsEveryWorldAndNoBackup() throws IOException {
        String worlds = project("\"levels\": [], \"worlds\": [{\"levels\": [%s]}, {\"levels\": [%s]}]"
                .formatted(level("One", tile(0, 0, 7)), level("Two", tile(0, 0, 7))));
        Files.writeString(folder.resolve("a.ldtk"), worlds);
        Path backup = Files.createDirectories(folder.resolve("a/backups/0a1b_2026-03-01_10-00-00"));
        Files.writeString(backup.resolve("a.ldtk"), worlds);

        assertThat(Read.paths(folder).titles()).containsExactly("One", "Two");
    }

    @Test
    void aFieldInASeparateFileIsPlacedWhereTheProjectRefersToIt() throws IOException {
        String level = level("One", tile(0, 0, 7))
                .replace(
                        "{\"identifier",
                        "{\"fieldInstances\": [{\"__identifier\": \"Par\", \"__value\": 3}], \"identifier");
        Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("One.ldtkl"), level);
        String project = project("\"levels\": [{\"layerInstances\": null, \"externalRelPath\": \"a/One.ldtkl\"}]");

        assertThat(Read.file(folder, "a.ldtk", project, Read.DEFAULT).only().notes())
                .containsExactly(new Note("Par", "3", 4));
    }
}
