package dev.levelproof.pack;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Boards that are values in JSON, YAML and source code. */
final class LiteralsTest {
    private static final String QUOTED = "[\"#####\", \"#@$.#\", \"#####\"]";

    @TempDir
    Path folder;

    private Read read(String name, String text) {
        return Read.file(folder, name, text, Read.options(Read.DIGITS + ",crate=box,W=wall"));
    }

    /** In the text, {@code ~} ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        a.json ¦ 1 ¦ {"a": {"b": [{"rows": ["#####", "#@$.#", "#####"], "moves": [1, 2]}]}}
        a.json ¦ 2 ¦ // typed~{rows: [[1,1,1,1,1], [1,4,2,3,1], [1,1,1,1,1],],}
        a.json ¦ 1 ¦ {"board": "#####\\n#@$.#\\n#####"}
        a.json ¦ 1 ¦ {"cells": [1,1,1,1,1,1,4,2,3,1,1,1,1,1,1], "width": 5}
        a.json ¦ 1 ¦ [["wall","W","W","W","W"], ["W","player","crate","goal","W"], ["W","W","W","W","W"]]
        a.json ¦ 1 ¦ ["First steps", "#####", "#@$.#", "#####"]
        a.yaml ¦ 2 ¦ rows:~- "#####"~- '#@$.#'~- "#####"
        a.yml  ¦ 2 ¦ rows:~- &top [1,1,1,1,1]~- [1,4,2,3,1]~- *top
        a.yaml ¦ 2 ¦ map: |~  #####~  #@$.#~  #####
        a.c    ¦ 2 ¦ int map[3][5] = {~1,1,1,1,1,~1,4,2,3,1, // it's "odd~1,1,1,1,1};
        a.c    ¦ 2 ¦ char *map = "\\~#####\\~#@$.#\\~#####";
        a.c    ¦ 2 ¦ /* {"#####", "#@ $.#", "#####"} */ char *map =~"#####\\n"~"#@$.#\\n"~"#####\\n";
        a.cpp  ¦ 2 ¦ auto map = R"(~#####~#@$.#~#####)";
        a.cpp  ¦ 1 ¦ Tile m[3][5] = {{W,W,W,W,W}, {W,Tile::Player,Tile::Crate,Tile::Goal,W}, {W,W,W,W,W}};
        a.cs   ¦ 1 ¦ var map = @"#####~#@$.#~#####";
        a.cs   ¦ 1 ¦ var map = new[] {new int[] {1,1,1,1,1}, new int[] {1,4,2,3,1}, new int[] {1,1,1,1,1}};
        a.java ¦ 1 ¦ String map = "#####\\n" +~"#@$.#\\n" +~"#####";
        a.java ¦ 2 ¦ void load() {~rows.add("#####");~rows.add("#@$.#");~rows.add("#####"); }
        a.js   ¦ 1 ¦ map[0] = [1,1,1,1,1];~map[1] = [1,4,2,3,1];~map[2] = [1,1,1,1,1];
        a.js   ¦ 1 ¦ m = ["#####".split(""), "#@$.#".split(""), "#####".split("")]; s.test(/["(]/);
        a.js   ¦ 1 ¦ const map = '#####;#@$.#;#####';
        a.py   ¦ 1 ¦ MAP = (list("#####"), # don't~list("#@$.#"),~list("#####"))
        a.py   ¦ 2 ¦ MAP = \"""~    #####~    #@$.#~    #####~\"""
        a.lua  ¦ 2 ¦ map = { -- it's~{1,1,1,1,1},~{1,4,2,3,1},~{1,1,1,1,1}}
        a.lua  ¦ 2 ¦ maps = {[1] = [[~#####~#@$.#~#####]]}
        a.go   ¦ 1 ¦ var m = [][]int{{1,1,1,1,1}, {1,4,2,3,1}, {1,1,1,1,1}}
        a.c    ¦ 1 ¦ const char *all[] = {"#####\\n#@$.#\\n#####", NULL};
        a.cpp  ¦ 2 ¦ auto map = R"x(~#####~#@$.#~#####)x";
        a.js   ¦ 1 ¦ s.split(/[/*]/g); const m = ["#####", "#@$.#", "#####"], all = [m];
        a.json ¦ 1 ¦ {"row1": "#####", "row2": "#@$.#", "row3": "#####"}
        a.rb   ¦ 2 ¦ map = <<-END~#####~#@$.#~#####~END
        a.txt  ¦ 2 ¦ [~"#####",~"#@$.#",~"#####"]
        """)
    void readsABoardHoweverItIsWritten(String name, int line, String text) {
        Read read = read(name, text.replace('~', '\n'));

        assertThat(read.boards()).containsExactly(Read.ROWS);
        assertThat(read.faults()).containsExactly("");
        assertThat(read.lines()).containsExactly(line);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.yaml", "a.js"})
    void aNameOnEitherSideOfABoardIsItsTitle(String name) {
        Read read = read(
                name,
                ("{\"name\": \"Pack\", \"levels\": [{\"name\": \"One\", \"rows\": %s}, "
                                + "{\"rows\": %s, \"title\": \"Two\", \"id\": 7, \"solution\": \"R\"},"
                                + " {\"rows\": %s}]}")
                        .replace("%s", QUOTED));

        assertThat(read.titles().subList(0, 2)).containsExactly("One", "Two");
        assertThat(read.titles().get(2)).isNull();
        assertThat(read.notes("Id")).containsExactly(null, "7", null);
        assertThat(read.levels().get(1).solutions())
                .extracting(StoredSolution::moves)
                .containsExactly("R");
    }

    @Test
    void aStringMayHoldAWholePackWhoseLinesAreThoseOfTheFile() {
        Read read = read("a.js", "// pack\nconst all = `\n; A\n" + Read.BOARD + "Par: 1\n\n; B\n" + Read.BOARD + "`;");

        assertThat(read.titles()).containsExactly("A", "B");
        assertThat(read.lines()).containsExactly(4, 10);
        assertThat(read.levels().get(0).notes()).containsExactly(new Note("Par", "1", 7));
    }

    @Test
    void whatStandsWhereBoardsStandIsALevelHoweverOdd() {
        assertThat(read("a.json", "[" + QUOTED + ", [\"xyz\", \"qr\"], " + QUOTED + "]")
                        .faults())
                .hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        a.json ¦ {"versions": ["1.0.3", "1.0.5", "1.0.5"], "dirs": [[0,1],[1,0],[0,-1],[-1,0]]}
        a.json ¦ {"broken": [true,
        a.yaml ¦ key: {{ template
        a.js   ¦ const letter = ["###", "# #", "###"], kernel = [[1,2,1],[2,5,2],[1,2,1]];
        a.py   ¦ words = ["floor", "floor", "floor", "floor", "flour"]
        """)
    void codeAndDataWithoutAGridArePassedOver(String name, String text) {
        assertThat(Read.file(folder, name, text, Read.DEFAULT).faults()).containsExactly("unreadable-file");
        Read read = Read.paths(folder);

        assertThat(read.levels()).isEmpty();
        assertThat(read.filesPassedOver()).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        a.yaml ¦ line 2 starts a board ¦ rows:~- #####~- #@$.#~- #####
        a.json ¦ JSON is damaged ¦ [["#####", "#@$.#" "#####"]]
        a.json ¦ coordinates ¦ {"player": [1, 1], "boxes": [[1, 2]]}
        a.json ¦ code fence ¦ ```json~{"board": 1}~```
        a.js   ¦ never ends ¦ /* old~m = ["#####", "#@$.#", "#####"];
        a.yaml ¦ *top follows no ¦ rows: [*top, "#@$.#", "#####"]
        a.conf ¦ line 1 starts a board ¦ level = #####\\n#@$.#\\n#####
        a.tscn ¦ Godot ¦ [gd_scene format=3]~tile_data = PackedInt32Array(0, 0, 0)
        a.pddl ¦ PDDL ¦ ;; #####~(define (problem p) (:domain sokoban))
        """)
    void gridsThatCannotBeReadAreAnErrorThatNamesTheCause(String name, String cause, String text) {
        assertThat(read(name, text.replace('~', '\n')).fault()).contains(cause).doesNotContain("--legend");
    }

    @Test
    void damageCostsJsonWhatFollowsAndJsonLinesOnlyItsLine() {
        assertThat(read("a.json", "[" + QUOTED + ", [\"#####\", \"#@$.#\",").faults())
                .containsExactly("", "unreadable-file");
        String line = "{\"rows\": " + QUOTED + "}\n";
        Read lines = read("a.jsonl", "{\"version\": 1}\n" + line + "{\"rows\": [\n{}\n" + line);

        assertThat(lines.faults()).containsExactly("", "unreadable-file", "no-board", "");
        assertThat(lines.lines()).containsExactly(2, 3, 4, 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.yaml", "a.js"})
    void aBoardPastTheLimitsIsRefusedAlone(String name) {
        String tall = "[\"#####\", \"#@$.#\", " + "\"#   #\", ".repeat(2000) + "\"#####\"]";
        String wall = "\"" + "#".repeat(3000) + "\"";
        String wide = "[" + wall + ", \"#@$." + " ".repeat(2995) + "#\", " + wall + "]";

        assertThat(read(name, "[" + tall + ", " + wide + ", " + QUOTED + "]").faults())
                .containsExactly("too-large", "too-large", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.json", "a.yaml"})
    void dataMayNotNestWithoutEnd(String name) {
        assertThat(read(name, "[".repeat(10_000)).faults()).containsExactly("too-large");
    }

    @Test
    void aStringMayBeInRunLengthCode() {
        assertThat(Read.text("[\"5#|#@$.#|5#\"]").boards()).containsExactly(Read.ROWS);
    }

    @Test
    void aGridThatTheLegendDoesNotFitIsAnErrorOnlyIfNoOtherIsRead() {
        String picture = "[[7,7,7,7], [7,8,9,7], [7,7,7,7]]";
        Read beside = read("a.json", "{\"picture\": " + picture + ", \"levels\": [" + QUOTED + "]}");

        assertThat(beside.boards()).containsExactly(Read.ROWS);
        assertThat(beside.messages()).hasSize(1);
        assertThat(read("a.json", picture).faults()).containsExactly("unknown-symbol");
    }
}
