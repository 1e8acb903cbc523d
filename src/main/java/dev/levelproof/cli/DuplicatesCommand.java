package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.cli.options.InputOptions;
import dev.levelproof.cli.options.PolicyOptions;
import dev.levelproof.config.Config;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.DuplicatesWriter;
import dev.levelproof.workflow.DuplicateSearch;
import dev.levelproof.workflow.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "duplicates",
        description = {
            "Find the same level twice, without solving.",
            "Two levels are the same after any rotation, reflection or shift, with the player in the same region. A"
                    + " repeat is a warning, so --fail-on warning makes it fail the command."
        },
        footer = {"", "Example:", "  levelproof duplicates train test --fail-on warning"})
final class DuplicatesCommand extends Subcommand {
    enum ListFormat {
        TEXT,
        JSONL
    }

    @Parameters(paramLabel = "PATH", description = InputOptions.PATHS_HELP)
    List<String> paths = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", order = 400, description = "text (default) or jsonl.")
    ListFormat format = ListFormat.TEXT;

    @Option(
            names = "--near",
            order = 0,
            description = "Also list the levels that differ from an earlier one in a few cells.")
    boolean near;

    @Mixin
    final InputOptions input = new InputOptions();

    @Mixin
    final PolicyOptions policyOptions = new PolicyOptions();

    @Override
    int run(Console console) throws IOException {
        Config config = input.config();
        List<String> chosen = config.pathsUnless(paths);
        InputOptions.require(chosen);
        DuplicatesWriter writer = format == ListFormat.JSONL
                ? DuplicatesWriter.jsonl(console.out())
                : DuplicatesWriter.text(console.out(), console.style());
        try (LevelStream levels = new Input(chosen, input.readOptions(config)).open(console)) {
            Policy policy = policyOptions.policy(config);
            return ExitCode.of(
                    DuplicateSearch.run(levels, near, policy, policyOptions.failOn(config), writer, console));
        }
    }
}
