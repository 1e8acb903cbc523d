package dev.levelproof.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.pack.io.Limits;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class LimitsTest {

    private static void assertRefusesOnly(String level) {
        Read read = Read.text(Read.BOARD + "\n" + level + "\n\n" + Read.BOARD);

        assertThat(read.faults()).containsExactly("", "too-large", "");
    }

    private static String room(int rows, int cols) {
        String wall = "#".repeat(cols) + "\n";
        return wall + "#@$." + " ".repeat(cols - 5) + "#\n" + ("#" + " ".repeat(cols - 2) + "#\n").repeat(rows - 3)
                + wall;
    }

    @Test
    void readsTheLargestBoard() {
        assertThat(Read.text(room(255, 255).indent(4)).only().rows())
                .isEqualTo(room(255, 255).lines().toList());
    }

    @ParameterizedTest
    @CsvSource({"256, 5", "3, 256", "5000, 5", "3, 1000000", "1000, 1000"})
    void refusesALargerOne(int rows, int cols) {
        assertRefusesOnly(room(rows, cols));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "99999999999999999999#|#@$.#|5#",
                "999(999(999(#)))",
                "5#|#@$.#|999(5#|)",
                "5#\n#@$.#\n999999#",
                "#####\n#@$.999999999-#\n#####"
            })
    void refusesRunLengthsThatExpandTooFar(String board) {
        assertRefusesOnly(board);
    }

    @Test
    void refusesGroupsThatNestTooDeep() {
        assertRefusesOnly("(".repeat(33) + "5#" + ")".repeat(33) + "|#@$.#|5#");
        assertThat(Read.text("(".repeat(32) + "5#" + ")".repeat(32) + "|#@$.#|5#")
                        .only()
                        .rows())
                .isEqualTo(Read.ROWS);
    }

    @Test
    void refusesSolutionsThatAreTooLongTogether() {
        assertRefusesOnly(Read.BOARD + "Solution\n9999(9999(lr))");
        assertRefusesOnly(Read.BOARD + "Solution\n3000000r\n\nSolution\n3000000r");
        assertThat(Read.sketch("%/Solution/2500000(lr)")
                        .only()
                        .solutions()
                        .get(0)
                        .moves())
                .hasSize(Limits.MOVES);
    }

    @Test
    void refusesALevelWithEndlessNotes() {
        assertRefusesOnly(Read.BOARD + "word\n".repeat(Limits.LINES_BETWEEN_BOARDS + 1));
    }

    @Test
    void stopsAtAnEndlessLineAndKeepsWhatCameBefore() {
        Read read = Read.of(List.of("-"), Read.DEFAULT, endless(Read.BOARD + "\n", "x"));

        assertThat(read.faults()).containsExactly("", "too-large");
        assertThat(read.levels().get(1).source().line()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {Read.BOARD + "\n; 1\n\n", "<Level Id='&amp;'><L>#@$.#</L></Level>"})
    void streamsAPackThatNeverEnds(String level) {
        InputStream pack = endless(level.startsWith("<") ? "<SokobanLevels>" : "", level);
        try (LevelStream stream = Packs.open(List.of("-"), Read.DEFAULT, pack, message -> {})) {
            for (int index = 1; index <= 5000; index++) {
                assertThat(stream.next().rows()).contains("#@$.#");
            }
        }
    }

    private static InputStream endless(String start, String repeated) {
        byte[] first = start.getBytes(UTF_8);
        byte[] again = repeated.getBytes(UTF_8);
        return new InputStream() {
            private int position;

            @Override
            public int read() {
                int at = position++;
                return at < first.length ? first[at] : again[(at - first.length) % again.length];
            }
        };
    }
}
