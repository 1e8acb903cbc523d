package dev.levelproof.store.query;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.store.Samples;
import dev.levelproof.store.database.Location;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class H2QueryTest extends ReadOnlyQueryContract {
    @Override
    Location location() {
        return Location.in(folder);
    }

    @Override
    List<String> harmful() {
        return List.of(
                "select * from result",
                "select * from old table (delete from run_section)",
                "call csvwrite('FOLDER/made', 'select 1')",
                "select file_write('x', 'FOLDER/made')",
                "select file_read('FOLDER/levelproof.mv.db')",
                "script to 'FOLDER/made'");
    }

    @Test
    void endsAQueryThatWouldRunForEver(@TempDir Path own) {
        Samples.withDatabase(own, database -> {});
        String endless = "select sum(x) from system_range(1, 1000000000000000)";
        assertThatThrownBy(() ->
                        ReadOnlyQuery.run(Location.in(own), endless, Duration.ofMillis(100), names -> {}, row -> {}))
                .hasMessageContaining("ran out of time");
    }
}
