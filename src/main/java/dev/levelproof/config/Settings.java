package dev.levelproof.config;

import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.judge.Shard;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.pack.ReadOptions;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a run was asked to do, once flags, levelproof.toml and the defaults have been put together.
 *
 * @param paths empty if neither the command line nor levelproof.toml names any
 * @param certificates null unless lost levels are to be certified
 */
public record Settings(
        List<String> paths,
        ReadOptions read,
        Budget budget,
        Optimize optimize,
        int threads,
        FailOn failOn,
        Policy policy,
        Shard shard,
        @Nullable CertificateFolder certificates) {

    /** The paths and the search settings are the flags', and are laid over the file's. */
    public static Settings of(
            List<String> paths,
            Config config,
            ReadOptions read,
            SearchSettings flags,
            FailOn failOn,
            Policy policy,
            Shard shard) {
        SearchSettings search = flags.over(config.search());
        return new Settings(
                config.pathsUnless(paths),
                read,
                search.budget(Runtime.getRuntime().maxMemory()),
                Objects.requireNonNullElse(search.optimize(), Optimize.AUTO),
                SearchSettings.threadsOrAll(search.threads()),
                failOn,
                policy,
                shard,
                null);
    }

    public Settings withRead(ReadOptions other) {
        return new Settings(paths, other, budget, optimize, threads, failOn, policy, shard, certificates);
    }

    public Settings withCertificates(CertificateFolder folder) {
        return new Settings(paths, read, budget, optimize, threads, failOn, policy, shard, folder);
    }

    /** Whether a command that stores nothing works out difficulties and explanations. */
    public boolean rates() {
        return optimize != Optimize.NONE;
    }

    /** These settings without the rules that hold a result back until later levels are judged. */
    public Settings levelByLevel() {
        return new Settings(
                paths, read, budget, optimize, threads, failOn, policy.withoutLookingAhead(), shard, certificates);
    }
}
