package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.cli.console.Console;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class WatchTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private Thread watcher;

    @TempDir
    Path folder;

    @AfterEach
    void end() throws InterruptedException {
        if (watcher != null) {
            watcher.interrupt();
            watcher.join();
        }
    }

    @Test
    void onlyWhatChangedIsJudgedAgainHoweverItIsSaved() throws Exception {
        Path pack = folder.resolve("a.sok");
        saveByRename(pack, "Hall\n", corridor(1), "Attic\n", corridor(2));
        watch(pack);
        assertThat(nextRound()).contains("Hall", "Attic");

        saveByRename(pack, "Porch\n", corridor(3), "Hall\n", corridor(1), "Attic\n", CORNER);
        assertThat(nextRound()).contains("Porch", "DEAD_START").doesNotContain("Hall");

        Files.move(pack, folder.resolve("a.sok~"));
        Child.await(() -> err.toString(UTF_8).contains("Watching"));
        assertThat(err.toString(UTF_8)).contains("no such file", "Failing in all: 1 level");
        assertThat(nextRound()).isEmpty();
        saveByRename(pack, "Porch\n", corridor(3), "Hall\n", corridor(1), "Attic\n", corridor(2));
        assertThat(nextRound()).contains("SOLVED", "Attic").doesNotContain("Porch");

        save(pack, "Porch\n", corridor(4));
        Child.await(() -> out.toString(UTF_8).contains("4 pushes"));
    }

    @Test
    void aNewFileInAFolderIsSeenAndASaveEndsALongSearch() throws Exception {
        saveByRename(folder.resolve("b.bomb"), "Yard\n\n#####\n#@.G#\n#####\n", RetriesTest.tightMap(20, 61, 150, 118));
        watch(folder, "--time-limit", "1h");
        Child.await(() -> out.toString(UTF_8).contains("Yard"));

        saveByRename(folder.resolve("a.sok"), "Hall\n", corridor(1));
        Child.await(() -> out.toString(UTF_8).contains("Hall"));
        assertThat(out.toString(UTF_8)).containsOnlyOnce("Yard");
        assertThat(err.toString(UTF_8)).doesNotContain("Watching");
    }

    @Test
    void whatCannotBeWatchedIsRefused() {
        Path pack = save(folder.resolve("a.sok"), corridor(1));
        StoreFixture.assertRefused(Invocation.of("solve", "-", "--watch"), "read only once");
        StoreFixture.assertRefused(Invocation.of("solve", folder.resolve("none"), "--watch"), "no such file");
        StoreFixture.assertRefused(
                Invocation.of("solve", pack, "--watch", "--format", "sarif"), "only what has changed");
    }

    private void saveByRename(Path file, String... parts) throws Exception {
        Files.move(save(folder.resolve(".draft"), parts), file, REPLACE_EXISTING);
    }

    private void watch(Path path, String... options) {
        String[] arguments = Stream.concat(Stream.of("solve", path.toString(), "--watch"), Stream.of(options))
                .toArray(String[]::new);
        watcher = new Thread(() -> Main.run(new Console(InputStream.nullInputStream(), out, err), arguments));
        watcher.start();
    }

    private String nextRound() throws Exception {
        Child.await(() -> err.toString(UTF_8).contains("Watching"));
        String shown = out.toString(UTF_8);
        out.reset();
        err.reset();
        return shown;
    }
}
