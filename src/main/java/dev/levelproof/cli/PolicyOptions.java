package dev.levelproof.cli;

import dev.levelproof.judge.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.report.Baseline;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what fails a run. */
class PolicyOptions {
    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            order = 200,
            description = "error (default), warning, note or never.")
    @Nullable
    FailOn failOn;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            order = 202,
            description = "Accept the findings that this file lists.")
    @Nullable
    Path baseline;

    @Option(names = "--no-baseline", order = 203, description = "Ignore the baseline of levelproof.toml.")
    boolean noBaseline;

    FailOn failOn(Config config) {
        return failOn != null ? failOn : config.failOn();
    }

    /** A policy for one pass over the results: each line of its baseline accepts one finding. */
    Policy policy(Config config) {
        Path file = baseline != null ? baseline : config.baseline();
        boolean deny = deniesUnknown(config);
        if (file == null || noBaseline) {
            return new Policy(config.scopes(), Policy.DEFAULT.baseline(), deny);
        }
        try {
            return new Policy(config.scopes(), Baseline.read(file)::accepts, deny);
        } catch (NoSuchFileException e) {
            throw new UsageException("the baseline " + file + " does not exist; make it by giving solve or validate"
                    + " --write-baseline " + file + ", or pass --no-baseline");
        } catch (IOException e) {
            throw new UsageException("cannot read the baseline " + file, e);
        }
    }

    /** A policy that accepts every finding, for the run that writes them to a baseline. */
    Policy acceptingAll(Config config) {
        return new Policy(config.scopes(), (level, finding) -> true, deniesUnknown(config));
    }

    boolean deniesUnknown(Config config) {
        return config.denyUnknown();
    }

    /** With the flag that means something only to a command that solves. */
    static final class ForSolving extends PolicyOptions {
        @Option(names = "--deny-unknown", order = 201, description = "Make every UNKNOWN level an error.")
        boolean denyUnknown;

        @Override
        boolean deniesUnknown(Config config) {
            return denyUnknown || super.deniesUnknown(config);
        }
    }
}
