package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.bench.LevelGenerator;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MergeCommandTest extends StoreFixture {
    private static final String EFFORT = "--effort=1000000";

    @Test
    void mergedShardsEqualTheWholeRun() {
        List<String> levels = new ArrayList<>(
                Stream.generate(new LevelGenerator(2)::next).limit(40).toList());
        levels.addAll(List.of(EASY, LOST, "######\n#.$ @#\n######\n"));
        Path pack = pack("a.xsb", levels.toArray(String[]::new));
        Invocation whole = validate(pack, EFFORT, "--out", folder.resolve("whole"));
        assertThat(whole.out()).contains("duplicate");

        Invocation merged =
                run("merge", shard(pack, "3/3"), shard(pack, "1/3"), shard(pack, "2/3"), "--format", "jsonl");
        assertThat(merged.exitCode()).as(merged.err()).isEqualTo(ExitCode.FAILED);
        assertThat(withoutTimes(merged)).isEqualTo(withoutTimes(whole));
        assertThat(query("select count(*), max(ordinal) from results where ordinal = level_index"))
                .containsExactly("43,43");
        assertThat(out().resolve("index.html")).exists();
        assertThat(field(validate(pack, EFFORT), "cached")).containsOnly("true");
    }

    @Test
    void shardsMayShareADatabaseAndBeEmpty() {
        Path pack = pack("a.xsb", EASY);
        assertThat(List.of(validate(pack, "--shard", "1/2"), validate(pack, "--shard", "2/2")))
                .allMatch(ran -> ran.exitCode() == 0);
        assertThat(run("merge", out()).exitCode()).isZero();
        assertThat(query("select run_id, levels from runs where shard is null")).containsExactly("3,1");
    }

    @Test
    void refusesWhatIsNotEveryShardOfOneRun() {
        Path first = shard(pack("a.xsb", EASY, SHORT), "1/2");
        assertRefused(run("merge", first), "shard 2/2 is missing");
        assertRefused(run("merge", first, folder.resolve("absent")), "there is no database");

        Path twin = folder.resolve("twin");
        validate(folder.resolve("a.xsb"), EFFORT, "--shard", "1/2", "--out", twin);
        assertRefused(run("merge", first, twin), "give it once");
        assertRefused(run("merge", first, shard(pack("a.xsb", EASY, LOST), "2/2")), "are not of one run");
    }

    private Path shard(Path pack, String shard) {
        Path own = folder.resolve("shard-" + shard.charAt(0));
        validate(pack, EFFORT, "--shard", shard, "--out", own);
        return own;
    }

    private static String withoutTimes(Invocation ran) {
        return ran.out().replaceAll("\"(seconds|totalSeconds)\": ?[0-9.E-]+", "");
    }
}
