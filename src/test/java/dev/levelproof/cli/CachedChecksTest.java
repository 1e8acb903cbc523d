package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reviews and certificates come from the cache. Work that is done again shows as another entry. */
class CachedChecksTest extends StoreFixture {
    private static final String LOST_MAP = "#####\n#@#G#\n#####\nGame: bomb\n";

    @Test
    void aReviewIsMadeAgainOnlyWhenItsInputsChange() throws SQLException {
        Path pack = pack("a.sok", ReviewTest.HALL);
        List<Finding> cold = reviewed(pack);
        assertThat(cold).map(Finding::rule).contains("shortcut", "idle-box");
        assertThat(reviewed(pack)).isEqualTo(cold);
        run("prune", "--keep", 1);
        assertThat(reviewed(pack)).isEqualTo(cold);
        assertThat(entries()).isEqualTo(2);

        Path fewerRules = pack("fewer.toml", "[rules]\nidle-box = 'off'");
        assertThat(reviewed(pack, "--config", fewerRules)).map(Finding::rule).contains("shortcut");
        assertThat(entries()).isEqualTo(3);

        pack("a.sok", ReviewTest.HALL.replace("drUluRRurD", "RR"));
        assertThat(reviewed(pack)).map(Finding::rule).contains("idle-box").doesNotContain("shortcut");
        assertThat(entries()).isEqualTo(4);
        reviewed(pack, "--no-cache");
        assertThat(entries()).isEqualTo(6);

        validate(pack("a.sok", EASY));
        assertThat(run("prune", "--keep", 1, "--hard-won", "1h").err()).contains("on 1 level that no run has");
        assertThat(entries()).isOne();
    }

    @Test
    void aCertificateIsBelievedOnlyWhileItsFileIsUnchanged() throws IOException, SQLException {
        Path pack = pack("a.sok", LOST);
        Path file = Path.of(certified(pack, 1000));
        String sound = Files.readString(file);
        assertThat(certified(pack, 1000)).isEqualTo(file.toString().replace('\\', '/'));
        assertThat(entries()).isEqualTo(2);

        Files.writeString(file, sound.substring(0, sound.length() / 2));
        assertThat(Path.of(certified(pack, 1000))).hasContent(sound);
        Files.delete(file);
        assertThat(Path.of(certified(pack, 1000))).hasContent(sound);
    }

    @Test
    void aFailureToCertifyStandsUntilTheBudgetGrows() throws SQLException {
        Path pack = pack("a.sok", LOST_MAP);
        assertThat(certified(pack, 1000)).isEqualTo("null");
        assertThat(certified(pack, 1000)).isEqualTo("null");
        assertThat(entries()).isEqualTo(2);

        certified(pack, 2000);
        assertThat(entries()).isEqualTo(3);
    }

    private List<Finding> reviewed(Object... arguments) {
        Object[] all =
                Stream.concat(Stream.of("--review"), Stream.of(arguments)).toArray();
        return validate(all).results().get(0).findings();
    }

    private String certified(Path pack, int effort) {
        return field(validate(pack, "--certificates", folder.resolve("proofs"), "--effort", effort), "certificate")
                .get(0);
    }

    private int entries() throws SQLException {
        try (Connection h2 = DriverManager.getConnection("jdbc:h2:" + out().resolve("levelproof"), "sa", "");
                ResultSet count = h2.createStatement().executeQuery("select count(*) from outcome")) {
            count.next();
            return count.getInt(1);
        }
    }
}
