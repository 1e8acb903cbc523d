package dev.levelproof.cli.options;

import dev.levelproof.cli.console.Console;
import dev.levelproof.config.Config;
import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.judge.Shard;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.report.Baseline;
import dev.levelproof.workflow.output.OutputFiles;
import dev.levelproof.workflow.output.OutputFormat;
import dev.levelproof.workflow.output.Reporter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** All the flags that {@code solve} and {@code validate} share. */
public final class CheckOptions {
    @Mixin
    final SearchOptions search = new SearchOptions();

    @Mixin
    final PolicyOptions.ForSolving policy = new PolicyOptions.ForSolving();

    @Mixin
    final InputOptions input = new InputOptions();

    @Mixin
    final OutputOptions output = new OutputOptions();

    @Option(
            names = "--write-baseline",
            paramLabel = "FILE",
            order = 204,
            description = "Accept all findings, and list them in this file.")
    @Nullable
    Path newBaseline;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            order = 320,
            description = "Judge only the I-th of N shares of the levels.")
    Shard shard = Shard.WHOLE;

    @Option(
            names = "--certificates",
            paramLabel = "DIR",
            order = 410,
            description = "Write a proof of each lost Sokoban level to this folder, for 'levelproof verify' to check.")
    @Nullable
    Path certificates;

    /** The baseline of the latest {@link #settings}. */
    private @Nullable Baseline accepted;

    /** The flags laid over levelproof.toml and the defaults. */
    public Settings settings(List<String> paths) {
        if (newBaseline != null && shard.count() > 1) {
            throw new UsageException("a baseline must list every shard's findings; write it without --shard");
        }
        Config config = input.config();
        accepted = newBaseline == null ? policy.baseline(config) : null;
        Policy chosen = newBaseline == null ? policy.policy(config, accepted) : policy.acceptingAll(config);
        Settings settings = Settings.of(
                paths, config, input.readOptions(config), search.settings(), policy.failOn(config), chosen, shard);
        Path folder = certificates == null ? config.certificates() : certificates;
        return folder == null ? settings : settings.withCertificates(new CertificateFolder(folder));
    }

    /** Opens every output, so that one that cannot be written is refused before any work is done. */
    public Reporter reporter(Settings settings, Console console) {
        return reporter(settings, console, new OutputFiles(settings.paths(), settings.read()));
    }

    /** The same for a command that writes other files too. */
    public Reporter reporter(Settings settings, Console console, OutputFiles outputs) {
        Reporter reporter = output.reporter(settings.failOn(), console, outputs, newBaseline);
        if (accepted != null) {
            reporter.auditWith(accepted.unusedLines(settings.policy()::mayBeOn, console::message));
        }
        return reporter;
    }

    /** For an output that is given only the levels that changed, and so cannot tell what the baseline still covers. */
    public Reporter reporterOfChanges(Settings settings, Console console) {
        return output.reporter(settings.failOn(), console, new OutputFiles(settings.paths(), settings.read()));
    }

    /** Refuses the outputs that are one document about a whole run. */
    public void requireOnlyLines(String asker) {
        if (newBaseline != null
                || !output.files.isEmpty()
                || output.format == OutputFormat.JUNIT
                || output.format == OutputFormat.SARIF) {
            throw new UsageException(asker + " shows only what has changed, so it cannot write files, junit or sarif");
        }
    }
}
