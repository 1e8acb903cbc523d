package dev.levelproof.cli;

import dev.levelproof.judge.Duplicates;
import dev.levelproof.judge.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.report.DuplicatesWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "duplicates",
        description = {
            "Find the same level twice, without solving.",
            "Two levels are the same after any rotation, reflection or shift, with the player in the same region. A"
                    + " repeat is a warning, so --fail-on warning makes it fail the command."
        },
        footer = {"", "Example:", "  levelproof duplicates train test --fail-on warning"})
@SuppressWarnings("NullAway.Init")
final class DuplicatesCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSONL
    }

    @ParentCommand
    Main main;

    @Parameters(paramLabel = "PATH", description = InputOptions.PATHS_HELP)
    List<String> paths = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", order = 400, description = "text (default) or jsonl.")
    Format format = Format.TEXT;

    @Mixin
    final InputOptions input = new InputOptions();

    @Mixin
    final PolicyOptions policyOptions = new PolicyOptions();

    @Override
    public Integer call() throws IOException {
        Console console = main.console();
        Config config = input.config();
        List<String> chosen = InputOptions.paths(paths, config);
        InputOptions.require(chosen);
        DuplicatesWriter writer = format == Format.JSONL
                ? DuplicatesWriter.jsonl(console.out())
                : DuplicatesWriter.text(console.out(), console.style());
        try (LevelStream levels = Packs.open(chosen, input.readOptions(config), console.in(), console::message)) {
            boolean fails = search(levels, policyOptions.policy(config), policyOptions.failOn(config), writer);
            return fails ? ExitCode.FAILED : ExitCode.PASSED;
        }
    }

    /**
     * Returns whether a repeat, or a level that could not be read, fails the command. A repeat whose rule is off is
     * listed all the same, since that is what was asked for.
     */
    private boolean search(LevelStream levels, Policy policy, FailOn failOn, DuplicatesWriter writer)
            throws IOException {
        Console console = main.console();
        Duplicates duplicates = new Duplicates();
        long count = 0;
        boolean fails = false;
        for (Level level = levels.next(); level != null; level = levels.next()) {
            count++;
            console.progress().advance(1);
            console.mentionFaults(level, "not compared");
            if (!ReadFaults.areExpected(level)) {
                for (Finding fault : level.faults()) {
                    fails |= policy.weigh(level, fault)
                            .filter(failOn::isReachedBy)
                            .isPresent();
                }
            }
            Source first = duplicates.earlierCopyOf(level).orElse(null);
            if (first != null) {
                Finding finding = Duplicates.finding(first);
                Optional<Finding> weighed = policy.weigh(level, finding);
                writer.write(level, first, weighed.orElse(finding));
                fails |= weighed.filter(failOn::isReachedBy).isPresent();
            }
        }
        console.progress().close();
        if (count == 0) {
            throw Reporter.noLevelFound(levels.filesPassedOver());
        }
        writer.finish(count, levels.filesRead());
        return fails;
    }
}
