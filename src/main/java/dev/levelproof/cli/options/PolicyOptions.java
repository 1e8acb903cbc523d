package dev.levelproof.cli.options;

import dev.levelproof.config.Config;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.report.Baseline;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say what fails a run. */
public class PolicyOptions {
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

    public FailOn failOn(Config config) {
        return failOn != null ? failOn : config.failOn();
    }

    public Policy policy(Config config) {
        return policy(config, baseline(config));
    }

    Policy policy(Config config, @Nullable Baseline accepted) {
        return config.policy(accepted, deniesUnknown(config)).withOptIns(optIns(config));
    }

    @Nullable
    Baseline baseline(Config config) {
        Path file = baseline != null ? baseline : config.baseline();
        return noBaseline || file == null ? null : Config.readBaseline(file);
    }

    /** The policy of a run that writes its findings to a baseline. */
    Policy acceptingAll(Config config) {
        return config.acceptingAll(deniesUnknown(config)).withOptIns(optIns(config));
    }

    Set<OptIn> optIns(Config config) {
        return config.optIns();
    }

    public boolean deniesRegression(Config config) {
        return optIns(config).contains(OptIn.DENY_REGRESSION);
    }

    boolean deniesUnknown(Config config) {
        return config.denyUnknown();
    }

    /** With the flags that mean something only to a command that solves. */
    public static final class ForSolving extends PolicyOptions {
        @Option(
                names = "--deny-unknown",
                order = 201,
                description = "Fail on every UNKNOWN level, even one that a note or the baseline accepts.")
        boolean denyUnknown;

        @Option(
                names = "--deny-regression",
                order = 201,
                description = "Make an UNKNOWN level an error if an earlier version of it was solved.")
        boolean denyRegression;

        @Option(
                names = "--review",
                order = 205,
                description = "Also check the design: shortcuts, unused floor, idle boxes, near-duplicates and more.")
        boolean review;

        @Override
        Set<OptIn> optIns(Config config) {
            Set<OptIn> given = new HashSet<>(super.optIns(config));
            if (review) {
                given.add(OptIn.REVIEW);
            }
            if (denyRegression) {
                given.add(OptIn.DENY_REGRESSION);
            }
            return given;
        }

        @Override
        boolean deniesUnknown(Config config) {
            return denyUnknown || super.deniesUnknown(config);
        }
    }
}
