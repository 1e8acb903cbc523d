package dev.levelproof.puzzlescript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Scene;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Plays that were recorded from PuzzleScript's own engine, on games made for this project. A trace has the CRC-32 of
 * the board at the start and after each move.
 */
final class ReferencePlaysTest {

    @ParameterizedTest
    @ValueSource(strings = {"quirks.jsonl", "generated.jsonl"})
    void everyBoardIsTheRecordedOne(String file) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src/test/resources/puzzlescript", file));
        assertThat(lines).hasSizeGreaterThan(20);
        for (String line : lines) {
            JsonNode play = JsonMapper.shared().readTree(line);
            PuzzleScript.Compiled compiled =
                    TestGames.compile(play.get("source").asString());
            Scene level =
                    TestGames.scene(compiled.levels().get(play.get("level").asInt() - 1));

            Playback playback =
                    compiled.game().replay(level, play.get("moves").asString(), new Meter(Budget.ofEffort(1_000_000)));

            String name = play.get("name").asString();
            assertThat(playback.frames().stream()
                            .map(frame -> checksum(compiled.game().cast(), frame.scene())))
                    .as(name)
                    .containsExactlyElementsOf(play.get("trace")
                            .valueStream()
                            .map(JsonNode::asString)
                            .toList());
            assertThat(playback.ending() == Playback.Ending.WON)
                    .as(name)
                    .isEqualTo(play.get("won").asBoolean());
        }
    }

    private static String checksum(Cast cast, Scene scene) {
        StringJoiner rows = new StringJoiner("\n");
        for (int row = 0; row < scene.height(); row++) {
            StringJoiner cells = new StringJoiner(",");
            for (int column = 0; column < scene.width(); column++) {
                cells.add(cast.namesOf(scene.at(row, column)).stream()
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .sorted()
                        .collect(Collectors.joining(" ")));
            }
            rows.add(cells.toString());
        }
        CRC32 crc = new CRC32();
        crc.update(rows.toString().getBytes(StandardCharsets.UTF_8));
        return String.format("%08x", crc.getValue());
    }
}
