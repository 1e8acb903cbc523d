package dev.levelproof.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.levelproof.bench.LevelGenerator;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Ends real processes in mid-run. One that is to be signalled also reads a pipe that stays open, so it cannot end. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CrashTest extends StoreFixture {
    private static final int LEVELS = 300;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void leaveNothingRunning() {
        started.forEach(Process::destroyForcibly);
    }

    @ParameterizedTest
    @CsvSource({"KILL, 137", "TERM, 143", "INT, 130"})
    void theSameCommandResumes(String signal, int exitCode) throws IOException, InterruptedException {
        assumeTrue(shell("kill -" + signal + " $$") != 0, "this process inherits an ignored " + signal);
        List<String> levels = new ArrayList<>(
                Stream.generate(new LevelGenerator(3)::next).limit(LEVELS).toList());
        Path pack = pack("a.xsb", levels.toArray(String[]::new));
        Process job = start("", pack, "-", "--no-cache");
        BufferedReader out = job.inputReader(UTF_8);
        assertThat(out.readLine()).contains("SOLVED");

        assertRefused(run("validate", pack), "in use by another process");
        assertRefused(run("query", "select 1"), "in use by another process");
        shell("kill -" + signal + " " + job.pid());
        long shown = 1 + out.lines().count();
        assertThat(job.waitFor()).isEqualTo(exitCode);
        assertThat(messages()).isEqualTo(signal.equals("KILL") ? "" : "Stopped; the same command goes on from here.\n");
        assertThat(query("select * from results")).isEmpty();

        levels.add(0, LOST);
        Invocation resumed = validate(pack("a.xsb", levels.toArray(String[]::new)), "-", "--no-cache");
        assertThat(resumed.err()).contains("Resuming run 1.");
        assertThat(field(resumed, "cached").subList(1, 1 + (int) shown)).containsOnly("true");
        assertThat(query("select run_id, count(*), count(distinct level_index) from all_results group by run_id"))
                .containsExactly("1," + (LEVELS + 1) + "," + (LEVELS + 1));
        assertThat(query("select level_index from results where verdict <> 'SOLVED'"))
                .containsExactly("1");
    }

    /** A limit on the size of files stands in for the full disk: both make a write fail part of the way through. */
    @Test
    void aFullDiskDestroysNothing() throws IOException, InterruptedException {
        validate(pack("small.xsb", EASY));
        String report = Files.readString(out().resolve("index.html"));
        Path packs = folder.resolve("packs");
        new LevelGenerator(4).writePacks(packs, 2 * LEVELS);

        long blocks = Files.size(out().resolve("levelproof.mv.db")) / 512 + 400;
        Process job = start("ulimit -f " + blocks + ";", packs);
        job.getInputStream().readAllBytes();
        assertThat(job.waitFor()).as(messages()).isEqualTo(ExitCode.USAGE);
        assertThat(messages()).contains("make room on its disk").hasLineCount(1);
        assertThat(out().resolve("index.html")).hasContent(report);
        assertThat(query("select run_id, verdict from all_results")).containsExactly("1,SOLVED");

        assertThat(field(validate(packs), "verdict")).hasSize(2 * LEVELS).containsOnly("SOLVED");
        assertThat(query("select run_id, levels from runs order by 1")).containsExactly("1,1", "2," + 2 * LEVELS);
    }

    private Process start(String shellPrefix, Object... arguments) throws IOException {
        List<Object> command = new ArrayList<>(List.of("validate", "--format", "jsonl", "--out", out()));
        command.addAll(List.of(arguments));
        Process process = Child.builder(List.of("sh", "-c", shellPrefix + " exec \"$@\"", "sh"), command.toArray())
                .redirectError(folder.resolve("stderr").toFile())
                .start();
        started.add(process);
        return process;
    }

    private String messages() throws IOException {
        return Files.readString(folder.resolve("stderr"));
    }

    private static int shell(String command) throws IOException, InterruptedException {
        return new ProcessBuilder("sh", "-c", command).start().waitFor();
    }
}
