package dev.levelproof.cli;

import dev.levelproof.judge.Policy;
import dev.levelproof.judge.Shard;
import dev.levelproof.level.Budget;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Optimize;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import java.util.List;

/**
 * What a run was asked to do, once flags, levelproof.toml and the defaults have been put together.
 *
 * @param paths empty if neither the command line nor levelproof.toml names any
 */
record Settings(
        List<String> paths,
        ReadOptions read,
        Budget budget,
        Optimize optimize,
        int threads,
        FailOn failOn,
        Policy policy,
        Shard shard) {

    LevelStream open(List<String> input, Console console) {
        return Packs.open(input, read, console.in(), console::message);
    }
}
