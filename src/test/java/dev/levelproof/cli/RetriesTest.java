package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bomb.RandomMaps;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class RetriesTest extends StoreFixture {
    /** A bomb map with so few bombs that it takes a search to tell whether they are enough. */
    static String tightMap(long seed, int side, int enemies, int bombs) {
        return String.join(
                        "\n", RandomMaps.pillars(seed, side, side, 0.3, enemies).rows())
                + "\nGame: bomb\nRange: 2\nBombs: " + bombs + "\n";
    }

    /** The hour is never used: the retries end when the level is decided. */
    @Test
    void aRetryDecidesALevelForThisRunAndTheNext() {
        Path pack = pack("a.sok", LOST, tightMap(1, 15, 12, 11), tightMap(1, 15, 12, 11));
        assertThat(field(validate(pack, "--effort", 1), "verdict")).containsExactly("DEAD_START", "UNKNOWN", "UNKNOWN");

        Invocation night = validate(pack, "--effort", 1, "--retry-for", "1h", "--threads", 1);
        assertThat(night.err()).contains("Retrying 1 unknown level", "Decided 1 of 1");
        assertThat(field(night, "verdict")).containsExactly("DEAD_START", "SOLVED", "SOLVED");
        assertThat(field(night, "cached")).containsExactly("true", "false", "false");
        assertThat(field(night, "tries")).containsExactly("1", "2", "2");
        assertThat(query("select verdict from results order by ordinal"))
                .containsExactly("DEAD_START", "SOLVED", "SOLVED");

        Invocation morning = validate(pack, "--effort", 1);
        assertThat(field(morning, "verdict")).isEqualTo(field(night, "verdict"));
        assertThat(field(morning, "totalSeconds")).isEqualTo(field(night, "totalSeconds"));
        assertThat(field(morning, "cached")).containsOnly("true");
    }

    @Test
    void anUnknownLevelShowsItsTriesAndHowNearItCame() {
        Path pack = pack("a.sok", tightMap(1, 31, 40, 33));
        validate(pack, "--effort", 3000);
        assertThat(run("validate", pack, "--effort", 3001).out())
                .containsPattern("UNKNOWN +3\\d of 40 enemies killed")
                .contains("tried: 2 times");
        assertThat(validate(pack, "--effort", 3001).out())
                .contains("\"needed\":40,\"measure\":\"enemies killed\"},\"tries\":2");
    }

    @Test
    void inputThatCanBeReadOnlyOnceIsRefused() {
        assertRefused(run("validate", "-", "--retry-for", "1s"), "save it to a file first");
    }
}
