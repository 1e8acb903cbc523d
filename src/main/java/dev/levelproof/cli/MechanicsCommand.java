package dev.levelproof.cli;

import dev.levelproof.cli.console.Console;
import dev.levelproof.config.Spelling;
import dev.levelproof.config.UsageException;
import dev.levelproof.pack.mechanics.ShippedMechanics;
import java.io.IOException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "mechanics",
        description = "List the files of rules that --mechanics knows by name, or print one to copy and change.",
        footer = {"", "Example:", "  levelproof mechanics ice > rules.txt"})
final class MechanicsCommand extends Subcommand {
    @Parameters(paramLabel = "NAME", arity = "0..1", description = "The file to print.")
    @Nullable
    String name;

    @Override
    int run(Console console) throws IOException {
        console.out().append(name == null ? list() : text(name)).flush();
        return ExitCode.PASSED;
    }

    private static String list() {
        return ShippedMechanics.NAMES.stream()
                .map(each -> "%-11s%s\n".formatted(each, ShippedMechanics.title(each)))
                .collect(Collectors.joining());
    }

    private static String text(String name) {
        return ShippedMechanics.text(name)
                .orElseThrow(() -> new UsageException(Spelling.complaint("mechanics", name, ShippedMechanics.NAMES)));
    }
}
