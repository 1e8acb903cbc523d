package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Runs the fuzz targets on a few seeded mutations, so that they keep working between real runs. */
final class FuzzTargetsTest {
    private static final int TRIES = Integer.getInteger("levelproof.fuzz.tries", 500);
    private static final byte[] TELLING_BYTES = "#@$.*G-|()09;:>\n\n\r\t <&?/\0".getBytes(UTF_8);
    private static final byte[] TEXT = """
            Game: sokoban

            ; 1 Café
            > ###
            > -
            > #####
            > #pb.#
            > #####
            Comment:
            a
            Comment-End:
            Solution
            2(rR)

            5#|#@$.#|5#
            Title: 仓库

            2 3 0 0
            .G.
            \t@B.
            Game: bomb
            """.getBytes(UTF_8);
    private static final byte[] SLC = """
            <?xml version="1.0" encoding="GBK"?><!DOCTYPE a [<!ENTITY x "y"><!-- c -->]>
            <SokobanLevels><LevelCollection Copyright="é"><Level Id="&#x26;">
            <L>5#</L><L>#@$.#&x;</L><L><![CDATA[#####]]></L>
            <?levelproof-note Par: 1?><?levelproof-solution R a%0A?></Level></LevelCollection></SokobanLevels>
            """.getBytes(UTF_8);

    @Test
    void text() {
        assertSurvivesMutations(TEXT, TextFuzzer::fuzzerTestOneInput);
    }

    @Test
    void slc() {
        assertSurvivesMutations(SLC, SlcFuzzer::fuzzerTestOneInput);
    }

    @Test
    void code() {
        byte[] code =
                "const a = [{name: 'x', rows: [\"#####\", // c\n\"#@$.#\" + `\n#####`]}, [[1,1,1],[1,4,1],[1,1,1]]];"
                        .getBytes(UTF_8);
        assertSurvivesMutations(code, LiteralFuzzer::fuzzerTestOneInput);
    }

    @Test
    void tomlAndTables() {
        for (String sample : List.of(
                "[[level]]\npar = 1\nrows = [\"#####\", \"#@$.#\", \"#####\"]\n[level.meta]\nname = 'x'\n",
                "name,par,board\nx,1,\"#####\n#@$.#\n#####\"\ny,2,#####|#@$.#|#####\n")) {
            assertSurvivesMutations(sample.getBytes(UTF_8), LiteralFuzzer::fuzzerTestOneInput);
        }
    }

    @Test
    void dataAndEditors() {
        String json = "{\"a\": [{\"name\": \"x\", \"rows\": [\"#####\", \"#@$.#\", \"#####\"]}]}\n";
        String yaml =
                "%YAML 1.2\n---\na:\n- - &r [1,1,1,1,1]\n  - [1,4,2,3,1]\n  - *r\n- |\n  #####\n  #@$.#\n  #####\n";
        String tmx = EditorsTest.tmx("<data encoding='csv'>" + EditorsTest.csv() + "</data>");
        String cells = "1,1,1,1\n1,\"4\",2,1\n1,1,1,1\n\nr1=####\nr2=#@$#\nr3=####\n";
        for (String sample :
                List.of(json, json + json, yaml, tmx, cells, EditorsTest.LDTK, EditorsTest.PUZZLE_SCRIPT)) {
            assertSurvivesMutations(sample.getBytes(UTF_8), TextFuzzer::fuzzerTestOneInput);
        }
    }

    @Test
    void archives() throws IOException {
        assertSurvivesMutations(FilesAndArchivesTest.gzip(TEXT), ArchiveFuzzer::fuzzerTestOneInput);
        assertSurvivesMutations(FilesAndArchivesTest.zip(Map.of("é", TEXT)), ArchiveFuzzer::fuzzerTestOneInput);
    }

    private static void assertSurvivesMutations(byte[] sample, Consumer<byte[]> target) {
        assertThat(FuzzChecks.read(sample, Read.DEFAULT)).isPositive();
        Random random = new Random(1);
        for (int i = 0; i < TRIES; i++) {
            byte[] input = mutated(sample, random);

            assertThatCode(() -> target.accept(input))
                    .as(() -> HexFormat.of().formatHex(input))
                    .doesNotThrowAnyException();
        }
    }

    private static byte[] mutated(byte[] sample, Random random) {
        byte[] input = sample.clone();
        for (int edits = 1 + random.nextInt(8); edits > 0; edits--) {
            int at = random.nextInt(input.length);
            int from = random.nextInt(input.length);
            switch (random.nextInt(4)) {
                case 0 -> input[at] = (byte) random.nextInt();
                case 1 -> System.arraycopy(input, from, input, at, Math.min(9, input.length - Math.max(from, at)));
                default -> input[at] = TELLING_BYTES[random.nextInt(TELLING_BYTES.length)];
            }
        }
        return random.nextInt(4) == 0 ? Arrays.copyOf(input, random.nextInt(input.length)) : input;
    }
}
