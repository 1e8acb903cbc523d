package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A limit on the size of files stands in for the full disk. */
@DisabledOnOs(OS.WINDOWS)
class FullDiskAtCreationTest extends StoreFixture {
    /** In blocks of 512 bytes: within H2's header, and within the second migration. */
    @ParameterizedTest
    @ValueSource(ints = {8, 296})
    void theCommandSaysSoAndWorksOnceThereIsRoom(int blocks) throws Exception {
        Path pack = pack("a.sok", EASY);
        List<String> limited = List.of("sh", "-c", "ulimit -f " + blocks + "; exec \"$@\"", "sh");
        Process job = Child.builder(limited, "validate", pack, "--out", out()).start();
        String said = new String(job.getErrorStream().readAllBytes(), UTF_8);
        assertRefused(new Invocation(job.waitFor(), "", said), "make room on its disk");

        assertThat(field(validate(pack), "verdict")).containsExactly("SOLVED");
    }
}
